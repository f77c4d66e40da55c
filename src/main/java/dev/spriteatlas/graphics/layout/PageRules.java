package dev.spriteatlas.graphics.layout;

import dev.spriteatlas.graphics.geometry.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * The sizes that pages may have.
 *
 * @param largestWidth every page's width if {@code fixedWidth}
 * @param block slots and pages are multiples of this
 */
public record PageRules(
        int largestWidth,
        int largestHeight,
        boolean fixedWidth,
        boolean powerOfTwo,
        int block,
        PageRules.Extras extras) {
    /**
     * What few atlases ask for.
     *
     * @param overhang how far slots may pass a page on each axis, where the padding along its edges is left out
     */
    public record Extras(boolean square, int leastWidth, int leastHeight, int overhang) {}

    /** Lowers each maximum to a size that a page can really have. A fixed width only grows to whole blocks. */
    public static PageRules of(OptionalInt fixedWidth, int maxWidth, int maxHeight, boolean powerOfTwo, int block) {
        int width = fixedWidth.isPresent()
                ? roundUp(fixedWidth.getAsInt(), block)
                : largestSide(maxWidth, powerOfTwo, block);
        return new PageRules(
                width,
                largestSide(maxHeight, powerOfTwo, block),
                fixedWidth.isPresent(),
                powerOfTwo,
                block,
                new Extras(false, 1, 1, 0));
    }

    public PageRules with(Extras more) {
        int side = Math.min(largestWidth, largestHeight);
        int width = more.square() && !fixedWidth ? side : largestWidth;
        return new PageRules(width, more.square() ? side : largestHeight, fixedWidth, powerOfTwo, block, more);
    }

    PageRules narrowedTo(int width) {
        return new PageRules(width, largestHeight, fixedWidth, powerOfTwo, block, extras);
    }

    PageRules fixedAt(int width) {
        return new PageRules(width, largestHeight, true, powerOfTwo, block, extras);
    }

    private static int largestSide(int maximum, boolean powerOfTwo, int block) {
        return (powerOfTwo ? Integer.highestOneBit(maximum) : maximum) / block * block;
    }

    private static int roundUp(int length, int block) {
        return (length + block - 1) / block * block;
    }

    /** The most room that slots have across a page. */
    public int width() {
        return largestWidth + extras.overhang();
    }

    public int height() {
        return largestHeight + extras.overhang();
    }

    boolean hasAnyWidth() {
        return !fixedWidth && !powerOfTwo;
    }

    /** The room that a side of a slot takes. */
    public int aligned(int length) {
        return block == 1 ? length : roundUp(length, block);
    }

    /** The shortest side of a page that has room for this length of slots. */
    public int sideFor(int room) {
        int length = Math.max(1, room - extras.overhang());
        return powerOfTwo && length > 1 ? aligned(Integer.highestOneBit(length - 1) << 1) : aligned(length);
    }

    public boolean fits(Slot slot) {
        return fits(slot.width(), slot.height()) || (slot.mayRotate() && fits(slot.height(), slot.width()));
    }

    private boolean fits(int slotWidth, int slotHeight) {
        return slotWidth <= width() && slotHeight <= height();
    }

    /** The room down the tallest page that has less than an area, given the room across it. */
    int heightBelow(long area, int roomAcross) {
        int pageWidth = Math.max(1, roomAcross - extras.overhang());
        return largestSide((int) Math.min(largestHeight, (area - 1) / pageWidth), powerOfTwo, block)
                + extras.overhang();
    }

    /** The room across each power of two below the widest page, and across that page itself. */
    List<Integer> widths() {
        List<Integer> widths = new ArrayList<>();
        for (int candidate = block; !fixedWidth && candidate < largestWidth; candidate *= 2) {
            widths.add(candidate + extras.overhang());
        }
        widths.add(width());
        return widths;
    }

    /** The page as it is written, for placements that reach this far. */
    PageLayout page(int usedWidth, int usedHeight, List<Placement> placements) {
        int width = fixedWidth ? largestWidth : sideFor(Math.max(usedWidth, extras.leastWidth() + extras.overhang()));
        int height = sideFor(Math.max(usedHeight, extras.leastHeight() + extras.overhang()));
        int side = fixedWidth ? width : Math.max(width, height);
        return extras.square() ? PageLayout.of(side, side, placements) : PageLayout.of(width, height, placements);
    }

    /** The allowed size that is nearest to a page's, and no smaller unless it has to be. */
    Size nearestSize(int width, int height) {
        PageLayout page = page(
                Math.min(width, largestWidth) + extras.overhang(),
                Math.min(height, largestHeight) + extras.overhang(),
                List.of());
        return new Size(page.width(), page.height());
    }

    public boolean allows(int width, int height) {
        return nearestSize(width, height).equals(new Size(width, height));
    }

    /** The same page at the largest width. */
    PageLayout widened(PageLayout page) {
        return page(width(), page.height() + extras.overhang(), page.placements());
    }
}
