package dev.spriteatlas.api;

import java.util.List;
import java.util.Optional;

/**
 * A sprite: a named picture on a page. Lengths are in pixels of the variant being exported, and y grows downwards.
 *
 * <p>The page holds only the <em>trimmed</em> sprite, which is what remains after any transparent margins are cut off.
 * For example, a 32x32 sprite with 4 pixels trimmed from each side has a {@link #width} of 24 and a {@link #fullWidth}
 * of 32.
 */
public interface SpriteView {
    /** {@return the sprite's name, such as <code>ui/button</code>} */
    String name();

    /** {@return the index of the page that holds the sprite, counted from 0} */
    int page();

    /** {@return the distance in pixels from the page's left edge to the rectangle that the sprite covers} */
    int x();

    /** {@return the distance in pixels from the page's top edge down to the rectangle that the sprite covers} */
    int y();

    /** {@return the width of the trimmed sprite in pixels, before rotation} */
    int width();

    /** {@return the height of the trimmed sprite in pixels, before rotation} */
    int height();

    /**
     * {@return how the packer rotated the sprite} On the page, a rotated sprite is {@link #height} pixels wide and
     * {@link #width} pixels high.
     */
    Turn turn();

    /** {@return how many pixels trimming cut from each side of the sprite} */
    Insets trim();

    /** {@return the sprite's width in pixels before trimming} */
    default int fullWidth() {
        return trim().left() + width() + trim().right();
    }

    /** {@return the sprite's height in pixels before trimming} */
    default int fullHeight() {
        return trim().top() + height() + trim().bottom();
    }

    /** {@return whether trimming cut any pixels from the sprite} */
    default boolean isTrimmed() {
        return width() != fullWidth() || height() != fullHeight();
    }

    /**
     * {@return the pivot, measured from the top left corner of the untrimmed sprite, or empty if the sprite has none}
     */
    Optional<Point> pivot();

    /**
     * {@return the borders of a nine-patch that do not stretch, or empty for any other sprite} If the artist marked
     * nothing on one axis, the two borders of that axis are 0 and the sprite's full size.
     */
    Optional<Insets> split();

    /**
     * {@return the padding between a nine-patch's edges and its content, such as a button's label} If the artist marked
     * nothing on one axis, both values of that axis are -1.
     */
    Optional<Insets> pad();

    /** {@return the named rectangles that the artist marked in the sprite, such as hit boxes} */
    List<SliceView> slices();

    /** {@return the texts that the artist attached to the frame from which the sprite was made} */
    List<String> data();
}
