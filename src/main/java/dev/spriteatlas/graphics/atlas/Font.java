package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * A font in one variant of an atlas. Its glyphs lie in sprites of its own.
 *
 * @param glyphs sorted by code point
 * @param kernings sorted by the first and then the next code point
 * @param pictures the code points of the glyphs that keep their own colours in coloured text
 */
public record Font(Metrics metrics, int spriteCount, List<Glyph> glyphs, List<Kerning> kernings, Set<Integer> pictures)
        implements SourceData {
    public Font(Metrics metrics, int spriteCount, List<Glyph> glyphs, List<Kerning> kernings) {
        this(metrics, spriteCount, glyphs, kernings, Set.of());
    }

    public static final int MOST_KERNINGS = 500_000;

    /**
     * What holds for all glyphs, in pixels.
     *
     * @param base from the top of a line down to the baseline
     * @param padding the part of each glyph's box that is not the letter itself, but its outline or its field
     * @param field {@code sdf} or {@code msdf} for a distance field, and otherwise empty
     * @param spread how far a distance field reaches to each side of the outline
     */
    public record Metrics(int size, int lineHeight, int base, Borders padding, String field, int spread) {
        public Metrics(int size, int lineHeight, int base) {
            this(size, lineHeight, base, new Borders(0, 0, 0, 0), "", 0);
        }

        public boolean isField() {
            return !field.isEmpty();
        }
    }

    /**
     * One character's picture.
     *
     * @param sprite the index among the font's sprites
     * @param box in that sprite
     * @param left with {@code top}, from the pen at the top of the line to the box
     */
    public record Glyph(int codePoint, int sprite, Box box, int left, int top, int advance) {}

    /** How much further the pen moves between two characters. */
    public record Kerning(int first, int next, int by) {
        public static final Comparator<Kerning> ORDER =
                Comparator.comparingInt(Kerning::first).thenComparingInt(Kerning::next);
    }

    /** A libGDX Skin looks for these names. */
    public String spriteName(String fontName, int index) {
        return spriteCount == 1 ? fontName : fontName + "_" + index;
    }
}
