package dev.spriteatlas.format.engine.view;

import dev.spriteatlas.api.Insets;
import dev.spriteatlas.api.Point;
import dev.spriteatlas.api.SliceView;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.api.Turn;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.graphics.atlas.UserData;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Rotation;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A sprite as exporters see it. */
public record ViewedSprite(
        String name,
        int page,
        int x,
        int y,
        int width,
        int height,
        Turn turn,
        Insets trim,
        Optional<Point> pivot,
        Optional<Insets> split,
        Optional<Insets> pad,
        List<SliceView> slices,
        List<String> data)
        implements SpriteView {

    private record ViewedSlice(
            String name,
            int x,
            int y,
            int width,
            int height,
            Optional<Point> pivot,
            Optional<Insets> split,
            String data)
            implements SliceView {}

    static SpriteView of(Sprite sprite) {
        Shape shape = sprite.shape();
        Marks marks = shape.marks();
        return new ViewedSprite(
                sprite.name(),
                sprite.page(),
                sprite.x(),
                sprite.y(),
                shape.content().width(),
                shape.content().height(),
                turn(sprite.rotation()),
                insets(shape.margins()),
                point(marks.pivot()),
                Optional.ofNullable(marks.split()).map(ViewedSprite::insets),
                Optional.ofNullable(marks.pad()).map(ViewedSprite::insets),
                marks.slices().stream().map(ViewedSprite::slice).toList(),
                marks.userData().stream().map(UserData::text).toList());
    }

    private static SliceView slice(Slice slice) {
        Box box = slice.bounds();
        Optional<Insets> split = Optional.ofNullable(slice.split()).map(ViewedSprite::insets);
        return new ViewedSlice(
                slice.name(),
                box.x(),
                box.y(),
                box.width(),
                box.height(),
                point(slice.pivot()),
                split,
                slice.userData());
    }

    private static Turn turn(Rotation rotation) {
        return switch (rotation) {
            case NONE -> Turn.NONE;
            case CW -> Turn.CLOCKWISE;
            case CCW -> Turn.COUNTER_CLOCKWISE;
        };
    }

    public static Rotation rotation(Turn turn) {
        return switch (turn) {
            case NONE -> Rotation.NONE;
            case CLOCKWISE -> Rotation.CW;
            case COUNTER_CLOCKWISE -> Rotation.CCW;
        };
    }

    private static Insets insets(Borders borders) {
        return new Insets(borders.left(), borders.right(), borders.top(), borders.bottom());
    }

    private static Optional<Point> point(@Nullable Pivot pivot) {
        return Optional.ofNullable(pivot)
                .map(exact ->
                        new Point(new BigDecimal(Pivot.plain(exact.x())), new BigDecimal(Pivot.plain(exact.y()))));
    }
}
