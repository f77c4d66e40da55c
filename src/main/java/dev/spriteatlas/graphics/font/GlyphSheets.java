package dev.spriteatlas.graphics.font;

import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Bleed;
import dev.spriteatlas.graphics.image.Image;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A font with the pictures of its sprites. */
public record GlyphSheets(Font font, List<Image> sprites) {
    private static final int GAP = 1;

    /** So that a filter blends the edge of a white glyph with no other colour. */
    private static final int CLEAR_WHITE = Image.rgba(255, 255, 255, 0);

    private static final Comparator<Letter> TALLEST_FIRST = Comparator.comparingInt(
                    (Letter letter) -> -letter.image().height())
            .thenComparingInt(letter -> -letter.image().width());

    /**
     * Puts the glyphs in rows, on as few sprites as it takes.
     *
     * @param largest the size of a sprite that fills a page. Every glyph must fit in it
     * @param margin what a page needs beside a sprite on each axis
     */
    public static GlyphSheets of(Lettering lettering, Size largest, int margin) {
        List<Letter> letters =
                lettering.letters().stream().sorted(TALLEST_FIRST).toList();
        int width = width(letters, largest, margin);
        List<Font.Glyph> glyphs = new ArrayList<>();
        List<Box> extents = new ArrayList<>(List.of(new Box(0, 0, 1, 1)));
        int x = 0;
        int y = 0;
        int nextRow = 0;
        for (Letter letter : letters) {
            Image image = letter.image();
            if (!letter.isBlank() && x + image.width() > width) {
                x = 0;
                y = nextRow;
            }
            if (!letter.isBlank() && y + image.height() > largest.height()) {
                extents.add(new Box(0, 0, 1, 1));
                y = 0;
                nextRow = 0;
            }
            int sprite = letter.isBlank() ? 0 : extents.size() - 1;
            Box box = letter.isBlank() ? new Box(0, 0, 0, 0) : new Box(x, y, image.width(), image.height());
            glyphs.add(new Font.Glyph(letter.codePoint(), sprite, box, letter.left(), letter.top(), letter.advance()));
            extents.set(sprite, extents.get(sprite).union(box));
            x += box.width() + GAP;
            nextRow = Math.max(nextRow, y + box.height() + GAP);
        }
        List<Image> sprites = extents.stream()
                .map(extent -> new Image(extent.width(), extent.height()))
                .toList();
        boolean white = letters.stream()
                .flatMapToInt(letter -> IntStream.of(letter.image().pixels()))
                .allMatch(pixel -> (pixel & CLEAR_WHITE) == CLEAR_WHITE);
        sprites.forEach(sprite -> Arrays.fill(sprite.pixels(), white ? CLEAR_WHITE : 0));
        for (int i = 0; i < letters.size(); i++) {
            Font.Glyph glyph = glyphs.get(i);
            sprites.get(glyph.sprite())
                    .paste(letters.get(i).image(), glyph.box().x(), glyph.box().y());
        }
        if (!white) {
            sprites.forEach(Bleed::spread);
        }
        glyphs.sort(Comparator.comparingInt(Font.Glyph::codePoint));
        return new GlyphSheets(new Font(lettering.metrics(), sprites.size(), glyphs, lettering.kernings()), sprites);
    }

    /** About square, and with its margin a power of two, since most pages are. */
    private static int width(List<Letter> letters, Size largest, int margin) {
        long area = letters.stream()
                .mapToLong(letter ->
                        (letter.image().width() + (long) GAP) * (letter.image().height() + GAP))
                .sum();
        long wanted = Math.max(
                Math.max((long) Math.sqrt((double) area), 5 * area / 4 / largest.height()),
                letters.stream()
                        .mapToInt(letter -> letter.image().width())
                        .max()
                        .orElse(1));
        return (int) Math.min(largest.width(), (Long.highestOneBit(Math.max(1, wanted + margin - 1)) << 1) - margin);
    }

    /** The opposite of {@link #of}. */
    public Lettering apart() {
        List<Letter> letters = new ArrayList<>();
        for (Font.Glyph glyph : font.glyphs()) {
            letters.add(
                    glyph.box().isEmpty()
                            ? Letter.blank(glyph.codePoint(), glyph.advance())
                            : new Letter(
                                    glyph.codePoint(),
                                    sprites.get(glyph.sprite()).crop(glyph.box()),
                                    glyph.left(),
                                    glyph.top(),
                                    glyph.advance()));
        }
        return new Lettering(font.metrics(), letters, font.kernings());
    }
}
