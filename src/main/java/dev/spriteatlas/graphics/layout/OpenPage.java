package dev.spriteatlas.graphics.layout;

import static dev.spriteatlas.graphics.layout.FreeSpace.NONE;

import java.util.ArrayList;
import java.util.List;

/** One page while MaxRects fills it. */
final class OpenPage {
    private final PageRules rules;
    private final FreeSpace space;
    private final Fit fit;
    private final List<Placement> placements = new ArrayList<>();
    private int usedWidth;
    private int usedHeight;

    OpenPage(PageRules rules, FreeSpace space, Fit fit) {
        this.rules = rules;
        this.space = space;
        this.fit = fit;
    }

    /** Returns whether there was room. */
    boolean place(Slot slot, boolean mayRotate) {
        int across = rules.aligned(slot.width());
        int down = rules.aligned(slot.height());
        long upright = space.find(across, down, fit);
        long turned = mayRotate && across != down ? space.find(down, across, fit) : NONE;
        boolean rotated = turned != NONE
                && (upright == NONE || fit.score(turned, down, across) < fit.score(upright, across, down));
        long room = rotated ? turned : upright;
        if (room == NONE) {
            return false;
        }
        int left = Rectangle.left(room);
        int top = Rectangle.top(room);
        int right = left + (rotated ? down : across);
        int bottom = top + (rotated ? across : down);
        space.take(Rectangle.of(left, top, right, bottom));
        placements.add(new Placement(slot, left, top, rotated));
        usedWidth = Math.max(usedWidth, right);
        usedHeight = Math.max(usedHeight, bottom);
        return true;
    }

    Placement latest() {
        return placements.get(placements.size() - 1);
    }

    long work() {
        return space.work();
    }

    PageLayout toPage() {
        return rules.page(usedWidth, usedHeight, placements);
    }
}
