package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.PAD;
import static dev.spriteatlas.options.PackOptions.PIVOT;
import static dev.spriteatlas.options.PackOptions.SLICE;
import static dev.spriteatlas.options.PackOptions.SPLIT;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.options.GivenPivot;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives a sprite the marks of its settings. The settings for the whole file fill in what the artist has left unsaid, and a line that
 * names the sprite wins over both.
 */
public record GivenMarks(Options options, Shaping shaping) {
    /** Borders decide how a sprite is scaled and whether it is trimmed, so they are set while there are pixels. */
    DecodedSprite withBorders(DecodedSprite sprite) throws FormatException {
        Marks own = sprite.marks();
        Borders split = borders(SPLIT, own.split(), sprite.origin().size());
        Borders pad = borders(PAD, own.pad(), sprite.origin().size());
        return new DecodedSprite(
                sprite.name(),
                sprite.image(),
                new Marks(own.pivot(), split, pad, own.slices(), own.userData()),
                sprite.stretches() || split != null || pad != null,
                sprite.origin());
    }

    private @Nullable Borders borders(Option<Optional<Borders>> option, @Nullable Borders own, Size size)
            throws FormatException {
        List<Setting<Optional<Borders>>> lines = shaping.inForce(option, own == null ? options : Options.DEFAULTS);
        if (lines.isEmpty()) {
            return own;
        }
        Borders borders =
                lines.get(0).value().map(shaping.unitOf(lines.get(0))::convert).orElse(null);
        if (borders != null
                && (borders.left() + borders.right() >= size.width()
                        || borders.top() + borders.bottom() >= size.height())) {
            throw FormatException.of(
                            "a sprite of " + size + " has no middle between the borders of ",
                            lines.get(0).describe())
                    .blaming(Setting.MISFIT);
        }
        return borders;
    }

    /** A pivot and slices need no pixels, since the sprite's origin says where each place has gone. Takes the lines that name the sprite. */
    public Shape withPoints(Shape shape, Origin origin, List<Setting<?>> lines) throws FormatException {
        Marks own = shape.marks();
        List<Setting<Optional<GivenPivot>>> pivots = PIVOT.among(lines);
        if (pivots.isEmpty() && own.pivot() == null) {
            pivots = options.settingsOf(PIVOT);
        }
        List<Setting<Optional<Box>>> given = SLICE.among(lines);
        if (pivots.isEmpty() && given.isEmpty() && options.settingsOf(SLICE).isEmpty()) {
            return shape;
        }
        Map<String, Slice> slices = new TreeMap<>(Names.ORDER);
        own.slices().forEach(slice -> slices.put(slice.name(), slice));
        given.addAll(
                0,
                options.settingsOf(SLICE).stream()
                        .filter(line -> !slices.containsKey(line.key()))
                        .toList());
        Map<String, Slice> added = new HashMap<>();
        for (Setting<Optional<Box>> line : given) {
            slices.remove(line.key());
            added.remove(line.key());
            if (line.value().isPresent()) {
                added.put(line.key(), new Slice(line.key(), touching(origin.size(), line), null, null, ""));
            }
        }
        Pivot pivot = pivots.isEmpty() ? null : inPixels(pivots.get(pivots.size() - 1), origin.size());
        Marks moved = origin.moved(new Marks(pivot, null, null, List.copyOf(added.values()), List.of()));
        if (!shaping.resize().isNone()) {
            moved = shaping.resize()
                    .points(moved, origin.editedSize(), new Size(shape.fullWidth(), shape.fullHeight()));
        }
        moved.slices().forEach(slice -> slices.put(slice.name(), slice));
        Marks marks = new Marks(
                pivots.isEmpty() ? own.pivot() : moved.pivot(),
                own.split(),
                own.pad(),
                List.copyOf(slices.values()),
                own.userData());
        return new Shape(shape.fullWidth(), shape.fullHeight(), shape.content(), marks);
    }

    /** A hit box may reach out of its sprite. One that lies wholly outside was counted from another corner, such as a sheet's. */
    private Box touching(Size size, Setting<Optional<Box>> line) throws FormatException {
        Box box = shaping.unitOf(line).convert(line.value().orElseThrow());
        if (box.x() >= size.width()
                || box.y() >= size.height()
                || box.x() + box.width() <= 0
                || box.y() + box.height() <= 0) {
            throw FormatException.of("a sprite of " + size + " has no pixel in ", line.describe());
        }
        return box;
    }

    private @Nullable Pivot inPixels(Setting<Optional<GivenPivot>> line, Size size) {
        GivenPivot given = line.value().orElse(null);
        if (given == null) {
            return null;
        }
        return given.inPixels()
                ? shaping.unitOf(line).convert(given.point())
                : given.point().times(size.width(), size.height());
    }
}
