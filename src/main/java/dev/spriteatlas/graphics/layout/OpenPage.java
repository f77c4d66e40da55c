package dev.spriteatlas.graphics.layout;

import static dev.spriteatlas.graphics.layout.FreeSpace.NONE;

import java.util.ArrayList;
import java.util.List;

/** One page while MaxRects fills it. */
final class OpenPage {
    /** A free rectangle, or none, and the slot's size as it would lie there. */
    private record Gap(long room, int across, int down, boolean rotated, long score) {}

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
        Gap gap = bestGap(slot, mayRotate);
        if (gap.room() == NONE) {
            return false;
        }
        int left = Rectangle.left(gap.room());
        int top = Rectangle.top(gap.room());
        int right = left + gap.across();
        int bottom = top + gap.down();
        space.take(Rectangle.of(left, top, right, bottom));
        placements.add(new Placement(slot, left, top, gap.rotated()));
        usedWidth = Math.max(usedWidth, right);
        usedHeight = Math.max(usedHeight, bottom);
        return true;
    }

    /** The score of the room that {@link #place} would choose. Lower is better, and no room is worst. */
    long score(Slot slot, boolean mayRotate) {
        return bestGap(slot, mayRotate).score();
    }

    private Gap bestGap(Slot slot, boolean mayRotate) {
        int across = rules.aligned(slot.width());
        int down = rules.aligned(slot.height());
        Gap upright = find(across, down, false);
        if (!mayRotate || across == down) {
            return upright;
        }
        Gap turned = find(down, across, true);
        return turned.score() < upright.score() ? turned : upright;
    }

    private Gap find(int across, int down, boolean rotated) {
        long room = space.find(across, down, fit);
        return new Gap(room, across, down, rotated, room == NONE ? Long.MAX_VALUE : fit.score(room, across, down));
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
