package dev.spriteatlas.api;

import java.util.Optional;

/** A slice: a named rectangle that the artist marked in a sprite, such as a hit box. */
public interface SliceView {
    /** {@return the name that the artist gave the slice} */
    String name();

    /** {@return the distance in pixels from the untrimmed sprite's left edge to the slice's left edge} */
    int x();

    /** {@return the distance in pixels from the untrimmed sprite's top edge down to the slice's top edge} */
    int y();

    /** {@return the slice's width in pixels} */
    int width();

    /** {@return the slice's height in pixels} */
    int height();

    /** {@return the slice's pivot, measured from the slice's own top left corner, or empty if the slice has none} */
    Optional<Point> pivot();

    /**
     * {@return the borders that do not stretch, measured from the slice's own edges} The result is empty unless the
     * slice is a nine-patch.
     */
    Optional<Insets> split();

    /** {@return the text that the artist attached to the slice, or an empty string} */
    String data();
}
