package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.PAD;
import static dev.spriteatlas.options.PackOptions.PIVOT;
import static dev.spriteatlas.options.PackOptions.SLICE;
import static dev.spriteatlas.options.PackOptions.SPLIT;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Pivot;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.GivenPivot;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Puts on a sprite the pivot, borders and slices that settings give it. */
final class GivenMarks {
    private final Shaping shaping;
    private final Image image;
    private final Map<String, Slice> slices = new TreeMap<>(Names.ORDER);
    private @Nullable Pivot pivot;
    private @Nullable Borders split;
    private @Nullable Borders pad;

    private GivenMarks(Shaping shaping, Image image) {
        this.shaping = shaping;
        this.image = image;
    }

    /** The settings for the whole file fill in what the artist has left unsaid. A line that names the sprite wins over both. */
    static DecodedSprite apply(DecodedSprite sprite, int index, Options options, Shaping shaping)
            throws FormatException {
        Marks own = sprite.marks();
        List<Setting<?>> lines = new ArrayList<>();
        if (own.pivot() == null && shaping.pivot().isPresent()) {
            lines.add(shaping.pivot().get());
        }
        lines.addAll(own.split() == null ? options.settingsOf(SPLIT) : List.of());
        lines.addAll(own.pad() == null ? options.settingsOf(PAD) : List.of());
        for (Setting<?> line : options.settingsOf(SLICE)) {
            if (own.slices().stream().noneMatch(slice -> slice.name().equals(line.key()))) {
                lines.add(line);
            }
        }
        lines.addAll(shaping.marks().getOrDefault(index, List.of()));
        if (lines.isEmpty()) {
            return sprite;
        }
        GivenMarks marks = new GivenMarks(shaping, sprite.image());
        marks.pivot = own.pivot();
        marks.split = own.split();
        marks.pad = own.pad();
        own.slices().forEach(slice -> marks.slices.put(slice.name(), slice));
        for (Setting<?> line : lines) {
            marks.take(line, ((Optional<?>) line.value()).orElse(null));
        }
        return new DecodedSprite(
                sprite.name(),
                sprite.image(),
                new Marks(marks.pivot, marks.split, marks.pad, List.copyOf(marks.slices.values()), own.userData()),
                sprite.stretches() || marks.split != null || marks.pad != null);
    }

    /** The value is null for {@code none}. */
    private void take(Setting<?> line, @Nullable Object value) throws FormatException {
        Resize unit = shaping.unitOf(line);
        if (line.option() == PIVOT) {
            pivot = value instanceof GivenPivot given ? inPixels(given, unit) : null;
        } else if (line.option() == SPLIT) {
            split = value instanceof Borders borders ? leavingAMiddle(unit.convert(borders), line) : null;
        } else if (line.option() == PAD) {
            pad = value instanceof Borders borders ? leavingAMiddle(unit.convert(borders), line) : null;
        } else if (value instanceof Box box) {
            slices.put(line.key(), new Slice(line.key(), touchingTheSprite(unit.convert(box), line), null, null, ""));
        } else {
            slices.remove(line.key());
        }
    }

    /** A hit box may reach out of its sprite. One that lies wholly outside was counted from another corner, such as a sheet's. */
    private Box touchingTheSprite(Box box, Setting<?> line) throws FormatException {
        if (box.x() >= image.width()
                || box.y() >= image.height()
                || box.x() + box.width() <= 0
                || box.y() + box.height() <= 0) {
            throw FormatException.of(
                    "a sprite of " + Words.size(image.width(), image.height()) + " has no pixel in ", line.describe());
        }
        return box;
    }

    private Pivot inPixels(GivenPivot given, Resize unit) {
        return given.inPixels() ? unit.convert(given.point()) : given.point().times(image.width(), image.height());
    }

    private Borders leavingAMiddle(Borders borders, Setting<?> line) throws FormatException {
        if (borders.left() + borders.right() >= image.width() || borders.top() + borders.bottom() >= image.height()) {
            throw FormatException.of(
                    "a sprite of " + Words.size(image.width(), image.height())
                            + " has no middle between the borders of ",
                    line.describe());
        }
        return borders;
    }
}
