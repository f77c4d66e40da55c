package dev.spriteatlas.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * The sizes that pages may have.
 *
 * @param width the widest page, which is every page's width if {@code fixedWidth}
 * @param height the tallest page
 * @param block slots and pages are multiples of this
 */
public record PageRules(int width, int height, boolean fixedWidth, boolean powerOfTwo, int block) {

    /** Lowers each maximum to a size that a page can really have. A fixed width only grows to whole blocks. */
    public static PageRules of(OptionalInt fixedWidth, int maxWidth, int maxHeight, boolean powerOfTwo, int block) {
        int width = fixedWidth.isPresent()
                ? roundUp(fixedWidth.getAsInt(), block)
                : largestSide(maxWidth, powerOfTwo, block);
        return new PageRules(
                width, largestSide(maxHeight, powerOfTwo, block), fixedWidth.isPresent(), powerOfTwo, block);
    }

    private static int largestSide(int maximum, boolean powerOfTwo, int block) {
        return (powerOfTwo ? Integer.highestOneBit(maximum) : maximum) / block * block;
    }

    private static int roundUp(int length, int block) {
        return (length + block - 1) / block * block;
    }

    boolean hasAnyWidth() {
        return !fixedWidth && !powerOfTwo;
    }

    /** The room that a side of a slot takes. */
    public int aligned(int length) {
        return block == 1 ? length : roundUp(length, block);
    }

    /** The shortest side of a page that holds this length. */
    public int sideFor(int length) {
        return powerOfTwo && length > 1 ? aligned(Integer.highestOneBit(length - 1) << 1) : aligned(length);
    }

    public boolean fits(Slot slot) {
        return fits(slot.width(), slot.height()) || (slot.mayRotate() && fits(slot.height(), slot.width()));
    }

    private boolean fits(int slotWidth, int slotHeight) {
        return slotWidth <= width && slotHeight <= height;
    }

    /** The tallest page of a width that has less than an area; 0 if there is none. */
    int heightBelow(long area, int pageWidth) {
        return largestSide((int) Math.min(height, (area - 1) / pageWidth), powerOfTwo, block);
    }

    /** Each power of two below the widest page, and that width itself. */
    List<Integer> widths() {
        List<Integer> widths = new ArrayList<>();
        for (int candidate = block; !fixedWidth && candidate < width; candidate *= 2) {
            widths.add(candidate);
        }
        widths.add(width);
        return widths;
    }

    /** The page as it is written, for placements that reach this far. */
    PageLayout page(int usedWidth, int usedHeight, List<Placement> placements) {
        return PageLayout.of(fixedWidth ? width : sideFor(usedWidth), sideFor(usedHeight), placements);
    }
}
