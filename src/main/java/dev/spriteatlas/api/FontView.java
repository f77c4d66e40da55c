package dev.spriteatlas.api;

import java.util.List;

/**
 * A font: the pictures of its characters, called <em>glyphs</em>, and how to space them. Lengths are in pixels of the
 * variant being exported, and y grows downwards.
 *
 * <p>To draw a line, start a pen at the line's top left corner. For each character, move the pen by the kerning after the
 * character before, draw the glyph at its {@link Glyph#left} and {@link Glyph#top} from the pen, and move the pen by the
 * glyph's advance.
 */
public interface FontView {
    /** {@return the font's name, such as <code>ui-12</code>} */
    String name();

    /** {@return the font's size in pixels to the em} For a font that is made from a grid, this is the height of a cell. */
    int size();

    /** {@return the distance from the top of one line to the top of the next} */
    int lineHeight();

    /** {@return the distance from the top of a line down to its baseline} */
    int base();

    /** {@return the part of each glyph's rectangle that holds an outline or a distance field, and not the letter itself} */
    Insets padding();

    /** {@return <code>sdf</code> or <code>msdf</code> if the glyphs are distance fields, and otherwise an empty string} */
    String field();

    /** {@return how far a distance field reaches to each side of a letter's edge, or 0 for any other font} */
    int spread();

    /** {@return the sprites that hold the glyphs} There is one, unless a page cannot hold all the glyphs. */
    List<SpriteView> sprites();

    /** {@return the glyphs, sorted by code point} */
    List<Glyph> glyphs();

    /** {@return the pairs of characters that are set closer together or further apart, sorted by code points} */
    List<Kerning> kernings();

    /**
     * One character's picture. A space has a width and height of 0.
     *
     * @param sprite an index into {@link FontView#sprites}
     * @param x with {@code y}, where the picture starts in that sprite
     * @param left with {@code top}, the distance from the pen to the picture's top left corner
     * @param advance how far the pen moves to the right after this glyph
     */
    record Glyph(int codePoint, int sprite, int x, int y, int width, int height, int left, int top, int advance) {}

    /** The pen moves a further {@code by} pixels to the right between the code points {@code first} and {@code next}. */
    record Kerning(int first, int next, int by) {}
}
