package dev.spriteatlas.graphics.font;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.image.AxisFilter;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Outline;
import dev.spriteatlas.graphics.image.Resampling;
import dev.spriteatlas.graphics.image.Shadow;
import java.util.stream.IntStream;

/** A glyph with pixels of its own. A blank one has an image of no size. */
public record Letter(int codePoint, Image image, int left, int top, int advance) {
    /** The longest step of whole pixels that is looked for at both scales. */
    private static final int LONGEST_STEP = 8;

    public static Letter blank(int codePoint, int advance) {
        return new Letter(codePoint, new Image(0, 0), 0, 0, advance);
    }

    public boolean isBlank() {
        return image.pixels().length == 0;
    }

    public Letter with(Image other) {
        return new Letter(codePoint, other, left, top, advance);
    }

    /**
     * The pen moves on by the line's width too, so that the line does not cover the letter before. A glyph without an advance, such as a
     * combining mark, instead steps back by as much to stay over that letter.
     */
    Letter outlined(double line, int colour) {
        int width = Outline.growth(line);
        int gain = advance == 0 ? 0 : width;
        int back = width - gain;
        return isBlank()
                ? blank(codePoint, advance + gain)
                : new Letter(
                        codePoint,
                        Outline.around(image, line, colour),
                        left - width - back,
                        top - width,
                        advance + gain);
    }

    Letter shadowed(int right, int down, int colour) {
        return isBlank()
                ? this
                : new Letter(
                        codePoint,
                        Shadow.behind(image, right, down, colour),
                        left + Math.min(0, right),
                        top + Math.min(0, down),
                        advance);
    }

    /** The box first grows to edges that are whole pixels at both scales, so that all letters keep one baseline. */
    Letter scaled(Scale from, Scale to, boolean smooth) {
        int newAdvance = (int) to.convert(advance, from);
        if (isBlank()) {
            return blank(codePoint, newAdvance);
        }
        int step = IntStream.rangeClosed(1, LONGEST_STEP)
                .filter(pixels -> to.convert(pixels * 1000L, from) % 1000 == 0)
                .findFirst()
                .orElse(1);
        int x = Math.floorDiv(left, step) * step;
        int y = Math.floorDiv(top, step) * step;
        int right = -Math.floorDiv(-left - image.width(), step) * step;
        int bottom = -Math.floorDiv(-top - image.height(), step) * step;
        Image whole = image.crop(new Box(x - left, y - top, right - x, bottom - y));
        Image scaled = Resampling.scale(whole, filter(x, right, from, to, smooth), filter(y, bottom, from, to, smooth));
        return new Letter(codePoint, scaled, (int) to.convert(x, from), (int) to.convert(y, from), newAdvance);
    }

    private static AxisFilter filter(int start, int end, Scale from, Scale to, boolean smooth) {
        int length = (int) Math.max(1, to.convert(end, from) - to.convert(start, from));
        return new AxisFilter(length, smooth).add(end - start, length);
    }
}
