package dev.spriteatlas.layout;

import java.util.ArrayList;
import java.util.List;
/** One page while the tight packer fills it. */
final class Sheet {
    private final PageRules rules;
    private final FreeSpace space;
    private final List<Placement> placements = new ArrayList<>();
    private int usedWidth;
    private int usedHeight;

    Sheet(PageRules rules, int width) {
        this.rules = rules;
        this.space = new FreeSpace(width, rules.height());
    }

    /** Places a slot as high as it goes, if there is room. No later slot is smaller than the least width and height. */
    boolean place(Slot slot, boolean mayRotate, int leastWidth, int leastHeight) {
        int width = rules.aligned(slot.width());
        int height = rules.aligned(slot.height());
        FreeSpace.Rectangle upright = space.find(width, height);
        FreeSpace.Rectangle turned = mayRotate && width != height ? space.find(/* width= */ height, /* height= */ width) : null;
        boolean rotated = turned != null && (upright == null || turned.bottom() < upright.bottom());
        FreeSpace.Rectangle place = rotated ? turned : upright;
        if (place == null) {
            return false;
        }
        space.take(place, leastWidth, leastHeight);
        placements.add(new Placement(slot, place.left(), place.top(), rotated));
        usedWidth = Math.max(usedWidth, place.right());
        usedHeight = Math.max(usedHeight, place.bottom());
        return true;
    }

    long work() {
        return space.work();
    }

    PageLayout toPage() {
        return rules.page(usedWidth, usedHeight, placements);
    }
}
