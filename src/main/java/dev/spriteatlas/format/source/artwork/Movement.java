package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A turn, mirroring or shift of a sprite's pixels, which its marks follow.
 *
 * @param turned the size of the picture once it is turned
 * @param kept the part of the turned picture that stays. It may reach past the picture, which then grows
 */
public record Movement(Orientation orientation, Size turned, Box kept) {
    static Movement turning(Orientation orientation, Image image) {
        Size size = orientation.transposed()
                ? new Size(image.height(), image.width())
                : new Size(image.width(), image.height());
        return new Movement(orientation, size, new Box(0, 0, size.width(), size.height()));
    }

    static Movement keeping(Box part, Image image) {
        return new Movement(Orientation.UPRIGHT, new Size(image.width(), image.height()), part);
    }

    DecodedSprite apply(DecodedSprite sprite) {
        return new DecodedSprite(
                sprite.name(),
                orientation.upright(sprite.image()).crop(kept),
                apply(sprite.marks()),
                sprite.stretches(),
                sprite.origin().edited(List.of(this)));
    }

    Marks apply(Marks marks) {
        Borders lost = Borders.around(kept, turned.width(), turned.height());
        Pivot pivot = turned(marks.pivot(), turned);
        return new Marks(
                pivot == null ? null : pivot.plus(-kept.x(), -kept.y()),
                cut(turned(marks.split()), lost, turned),
                cut(turned(marks.pad()), lost, turned),
                marks.slices().stream().map(slice -> moved(slice, turned)).toList(),
                marks.userData());
    }

    private Slice moved(Slice slice, Size whole) {
        Box box = slice.bounds();
        Box swapped = orientation.transposed() ? new Box(box.y(), box.x(), box.height(), box.width()) : box;
        Size size = new Size(swapped.width(), swapped.height());
        int x = orientation.mirroredAcross() ? whole.width() - swapped.x() - size.width() : swapped.x();
        int y = orientation.mirroredDown() ? whole.height() - swapped.y() - size.height() : swapped.y();
        Box bounds = new Box(x - kept.x(), y - kept.y(), size.width(), size.height());
        return new Slice(slice.name(), bounds, turned(slice.pivot(), size), turned(slice.split()), slice.userData());
    }

    private @Nullable Pivot turned(@Nullable Pivot pivot, Size size) {
        if (pivot == null) {
            return null;
        }
        BigDecimal x = orientation.transposed() ? pivot.y() : pivot.x();
        BigDecimal y = orientation.transposed() ? pivot.x() : pivot.y();
        return new Pivot(
                orientation.mirroredAcross() ? BigDecimal.valueOf(size.width()).subtract(x) : x,
                orientation.mirroredDown() ? BigDecimal.valueOf(size.height()).subtract(y) : y);
    }

    private @Nullable Borders turned(@Nullable Borders borders) {
        if (borders == null) {
            return null;
        }
        Borders swapped = orientation.transposed()
                ? new Borders(
                        /* left= */ borders.top(),
                        /* right= */ borders.bottom(),
                        /* top= */ borders.left(),
                        /* bottom= */ borders.right())
                : borders;
        boolean across = orientation.mirroredAcross();
        boolean down = orientation.mirroredDown();
        return new Borders(
                across ? swapped.right() : swapped.left(),
                across ? swapped.left() : swapped.right(),
                down ? swapped.bottom() : swapped.top(),
                down ? swapped.top() : swapped.bottom());
    }

    private @Nullable Borders cut(@Nullable Borders borders, Borders lost, Size before) {
        if (borders == null) {
            return null;
        }
        int[] across = cut(borders.left(), borders.right(), lost.left(), lost.right(), before.width(), kept.width());
        int[] down = cut(borders.top(), borders.bottom(), lost.top(), lost.bottom(), before.height(), kept.height());
        return new Borders(across[0], across[1], down[0], down[1]);
    }

    /** An axis without marks stays one: its pad is -1,-1, and its split is 0 and the full length. */
    private static int[] cut(int first, int second, int lostFirst, int lostSecond, int before, int length) {
        if (first < 0) {
            return new int[] {first, second};
        }
        int start = Math.min(length - 1, Math.max(0, first - lostFirst));
        return first + second >= before
                ? new int[] {0, length}
                : new int[] {start, Math.min(length - 1 - start, Math.max(0, second - lostSecond))};
    }
}
