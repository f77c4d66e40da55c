package dev.spriteatlas.format.source.font;

import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.font.GlyphSheets;
import dev.spriteatlas.graphics.font.Letter;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * What a BMFont file says.
 *
 * @param font with a sprite for each page
 * @param pages the file name of each, as it is written
 * @param channels by code point, where each of red, green, blue and alpha holds other glyphs; otherwise empty
 * @param warnings each continues a sentence that starts with the file's name
 */
public record BmFont(Font font, List<String> pages, Map<Integer, Integer> channels, List<String> warnings) {
    private static final int CLEAR_WHITE = Image.rgba(255, 255, 255, 0);

    /** The font on these images. A glyph that leaves its image is cut off there. */
    public GlyphSheets on(List<Image> images, Consumer<String> warn) {
        List<Font.Glyph> glyphs = new ArrayList<>();
        List<String> outside = new ArrayList<>();
        for (Font.Glyph glyph : font.glyphs()) {
            Image image = images.get(glyph.sprite());
            Box box = glyph.box();
            int x = Math.max(0, box.x());
            int y = Math.max(0, box.y());
            Box inside = new Box(
                    x,
                    y,
                    Math.min(image.width(), box.x() + box.width()) - x,
                    Math.min(image.height(), box.y() + box.height()) - y);
            if (!box.isEmpty() && !inside.equals(box)) {
                outside.add("char " + glyph.codePoint());
            }
            glyphs.add(
                    inside.isEmpty()
                            ? new Font.Glyph(
                                    glyph.codePoint(),
                                    0,
                                    new Box(0, 0, 0, 0),
                                    glyph.left(),
                                    glyph.top(),
                                    glyph.advance())
                            : new Font.Glyph(
                                    glyph.codePoint(),
                                    glyph.sprite(),
                                    inside,
                                    glyph.left() + x - box.x(),
                                    glyph.top() + y - box.y(),
                                    glyph.advance()));
        }
        if (!outside.isEmpty()) {
            warn.accept("some glyphs reach outside their image, and are cut off: " + Words.some(outside));
        }
        List<Image> sprites = images.stream()
                .map(image -> channels.isEmpty() && isGreyOnBlack(image) ? asAlpha(image, Image::red) : image)
                .toList();
        return new GlyphSheets(new Font(font.metrics(), sprites.size(), glyphs, font.kernings()), sprites);
    }

    /** BMFont's default is an image of 8 bits, whose grey stands for alpha. A distance field may have little pure black. */
    private boolean isGreyOnBlack(Image image) {
        boolean grey = IntStream.of(image.pixels())
                .allMatch(pixel -> pixel == Image.rgba(Image.red(pixel), Image.red(pixel), Image.red(pixel), 255));
        long black = IntStream.of(image.pixels())
                .filter(pixel -> pixel == Image.OPAQUE)
                .count();
        return grey && (font.metrics().field().equals("sdf") || 3 * black > image.pixels().length);
    }

    /** The letter alone, where other channels of its box hold other letters. */
    public Letter fromItsChannel(Letter letter) {
        return switch (channels.getOrDefault(letter.codePoint(), 0)) {
            case 1 -> letter.with(asAlpha(letter.image(), Image::blue));
            case 2 -> letter.with(asAlpha(letter.image(), Image::green));
            case 4 -> letter.with(asAlpha(letter.image(), Image::red));
            case 8 -> letter.with(asAlpha(letter.image(), Image::alpha));
            default -> letter;
        };
    }

    private static Image asAlpha(Image image, IntUnaryOperator channel) {
        Image white = new Image(image.width(), image.height());
        Arrays.setAll(white.pixels(), i -> CLEAR_WHITE | (channel.applyAsInt(image.pixels()[i]) << 24));
        return white;
    }
}
