package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The glyphs and spacing of a font in an atlas, for a game that draws text with its own code. Lengths are in pixels of
 * the loaded variant. Looking up a glyph or a kerning allocates nothing.
 */
public final class SpriteFont {
    private final int size;
    private final int lineHeight;
    private final int base;
    private final int spread;
    private final boolean multiChannel;
    private final List<SpriteGlyph> glyphs = new ArrayList<>();
    private final int[] codePoints;
    private final long[] pairs;
    private final int[] kernings;

    private SpriteFont(List<String> lines, SpriteAtlas atlas) {
        ManifestLine font = new ManifestLine(lines.get(0));
        lineHeight = font.number("lineHeight");
        base = font.number("base");
        size = font.number("size", lineHeight);
        spread = font.number("spread", 0);
        multiChannel = font.text("field", "").equals("msdf");
        int next = 1;
        for (; next < lines.size() && lines.get(next).startsWith("glyph"); next++) {
            glyphs.add(new SpriteGlyph(new ManifestLine(lines.get(next)), atlas));
        }
        codePoints = glyphs.stream().mapToInt(SpriteGlyph::codePoint).toArray();
        pairs = new long[lines.size() - next];
        kernings = new int[pairs.length];
        for (int i = 0; i < pairs.length; i++) {
            ManifestLine line = new ManifestLine(lines.get(next + i));
            pairs[i] = pair(Integer.parseInt(line.value), line.number("next"));
            kernings[i] = line.number("by");
        }
    }

    /** Reads a font by its name, such as {@code "ui-12"}. Keep the result, and read it again after the atlas reloads. */
    public static SpriteFont of(SpriteAtlas atlas, String name) {
        List<String> lines = atlas.fontLines().get(name);
        if (lines == null) {
            throw NearNames.unknown("font", name, atlas.fontLines().keySet());
        }
        return new SpriteFont(lines, atlas);
    }

    /** The names of an atlas's fonts. */
    public static Set<String> names(SpriteAtlas atlas) {
        return Collections.unmodifiableSet(atlas.fontLines().keySet());
    }

    /** The size in pixels to the em. */
    public int size() {
        return size;
    }

    /** The distance from the top of one line to the top of the next. */
    public int lineHeight() {
        return lineHeight;
    }

    /** The distance from the top of a line down to its baseline. */
    public int base() {
        return base;
    }

    /** How far a distance field reaches to each side of a letter's edge, or 0 if the font is no distance field. */
    public int spread() {
        return spread;
    }

    /** Whether the distance is the median of red, green and blue, as msdf-bmfont writes it. Otherwise it is the alpha. */
    public boolean isMultiChannel() {
        return multiChannel;
    }

    /** All glyphs, sorted by code point. */
    public List<SpriteGlyph> glyphs() {
        return Collections.unmodifiableList(glyphs);
    }

    public boolean has(int codePoint) {
        return indexOf(codePoint) >= 0;
    }

    /** The glyph of a character that the font {@link #has}. Any other character throws {@link AssetException}. */
    public SpriteGlyph glyph(int codePoint) {
        if (!has(codePoint)) {
            throw new AssetException("The font has no glyph for U+" + Integer.toHexString(codePoint));
        }
        return glyphs.get(indexOf(codePoint));
    }

    /** How much further the pen moves between two characters. A negative number sets them closer together. */
    public int kerning(int first, int next) {
        int index = Arrays.binarySearch(pairs, pair(first, next));
        return index < 0 ? 0 : kernings[index];
    }

    /** Negative if there is no such glyph. */
    int indexOf(int codePoint) {
        return Arrays.binarySearch(codePoints, codePoint);
    }

    SpriteGlyph glyphAt(int index) {
        return glyphs.get(index);
    }

    private static long pair(int first, int next) {
        return ((long) first << 32) | next;
    }
}
