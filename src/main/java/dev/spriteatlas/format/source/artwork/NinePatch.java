package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules for {@code x.9.png}: a frame of one pixel, whose black marks give the stretched part and the content area. */
public final class NinePatch {
    /** What a name ends in if its image has the frame. */
    public static final String SUFFIX = ".9";

    private static final int BLACK = Image.OPAQUE;
    private static final int OPTICAL_BOUNDS = Image.rgba(255, 0, 0, 255);

    /** What a soft eraser or a resize leaves, and no artist can see. */
    private static final int FAINT = 16;

    private final Image image;
    private final List<String> faults = new ArrayList<>();
    private final List<String> flaws = new ArrayList<>();

    /** The widths before and after the first run of marks on a side. */
    private record Span(int before, int after) {}

    private NinePatch(Image image) {
        this.image = image;
    }

    /** The sprite without its frame, and with the values that libGDX's packer gives the marks. */
    static DecodedSprite unframe(DecodedSprite framed, Consumer<String> warn) throws FormatException {
        Image image = framed.image();
        int width = image.width() - 2;
        int height = image.height() - 2;
        if (width < 1 || height < 1) {
            throw new FormatException("the nine-patch is " + Words.size(image.width(), image.height())
                    + "; expected at least 3x3 with its frame");
        }
        NinePatch frame = new NinePatch(image);
        Borders split = borders(frame.span(true, 0), frame.span(false, 0), new Span(0, width), new Span(0, height));
        Span unmarked = new Span(-1, -1);
        Borders pad = borders(frame.span(true, height + 1), frame.span(false, width + 1), unmarked, unmarked);
        if (!frame.faults.isEmpty()) {
            throw new FormatException("the nine-patch frame has a bad pixel at " + Words.some(frame.faults)
                    + "; expected opaque black or transparent");
        }
        if (!frame.flaws.isEmpty()) {
            warn.accept("its nine-patch frame is taken as transparent or black where it nearly is: "
                    + Words.some(frame.flaws));
        }
        Box inside = new Box(1, 1, width, height);
        Marks marks = Movement.keeping(inside, image).apply(framed.marks());
        Origin origin = framed.origin();
        return new DecodedSprite(
                framed.name(),
                image.crop(inside),
                new Marks(
                        marks.pivot(),
                        split,
                        Objects.equals(pad, split) ? null : pad,
                        marks.slices(),
                        marks.userData()),
                true,
                new Origin(new Size(width, height), origin.frame(), origin.cuts(), List.of(), true));
    }

    /** The opposite of reading a frame. Empty if no marks can say what the borders do. */
    public static Optional<Image> framed(Image image, @Nullable Borders split, @Nullable Borders pad) {
        Image framed = image.crop(new Box(-1, -1, image.width() + 2, image.height() + 2));
        boolean exact = split == null || mark(framed, split, 0, 0);
        exact &= pad == null || mark(framed, pad, framed.height() - 1, framed.width() - 1);
        return exact ? Optional.of(framed) : Optional.empty();
    }

    private static boolean mark(Image framed, Borders borders, int row, int column) {
        return mark(borders.left(), borders.right(), framed.width() - 2, x -> framed.set(x, row, BLACK))
                && mark(borders.top(), borders.bottom(), framed.height() - 2, y -> framed.set(column, y, BLACK));
    }

    private static boolean mark(int before, int after, int length, IntConsumer paint) {
        if (before < 0 || after < 0 || before + after >= length) {
            return (before == -1 && after == -1) || (before == 0 && after == length);
        }
        IntStream.rangeClosed(before + 1, length - after).forEach(paint);
        return true;
    }

    private static @Nullable Borders borders(
            @Nullable Span across, @Nullable Span down, Span unmarkedAcross, Span unmarkedDown) {
        if (across == null && down == null) {
            return null;
        }
        Span x = across == null ? unmarkedAcross : across;
        Span y = down == null ? unmarkedDown : down;
        return new Borders(x.before(), x.after(), y.before(), y.after());
    }

    /** Reads a row or column of the frame, without its corners. Null if it has no marks. */
    private @Nullable Span span(boolean isRow, int line) {
        int length = (isRow ? image.width() : image.height()) - 2;
        int start = -1;
        int end = -1;
        for (int i = 0; i < length; i++) {
            boolean marked = isRow ? isMark(i + 1, line) : isMark(line, i + 1);
            if (marked && (start < 0 || end == i)) {
                start = start < 0 ? i : start;
                end = i + 1;
            }
        }
        return start < 0 ? null : new Span(start, length - end);
    }

    private boolean isMark(int x, int y) {
        int pixel = image.get(x, y);
        if (pixel == BLACK || pixel == OPTICAL_BOUNDS || Image.alpha(pixel) == 0) {
            return pixel == BLACK;
        }
        int brightest = Math.max(Image.red(pixel), Math.max(Image.green(pixel), Image.blue(pixel)));
        boolean nearlyBlack = brightest < FAINT && Image.alpha(pixel) > 255 - FAINT;
        String shown = "(" + x + "," + y + ") #" + HexFormat.of().toHexDigits(Integer.reverseBytes(pixel));
        (nearlyBlack || Image.alpha(pixel) < FAINT ? flaws : faults).add(shown);
        return nearlyBlack;
    }
}
