package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.GivenPivot;
import dev.spriteatlas.options.Setting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What the lines of {@code atlas.properties} ask of one file's sprites beyond its options. Its text is a cache key.
 *
 * @param unit from the scale at which the lines count pixels to the scale of the file
 * @param normalMap whether the file is the normal map of another
 * @param cuts where a normal map is cut, since only the file that it belongs to shows its cells; otherwise empty
 * @param copy the line that makes this a copy of the file
 * @param pivot the file's pivot, if it depends on the pixels or on edits
 * @param marks by a sprite's index, the lines that name the sprite, in their order
 */
public record Shaping(
        Resize unit,
        boolean normalMap,
        List<SourceData> cuts,
        Optional<Setting<Optional<List<EditStep>>>> copy,
        Optional<Setting<Optional<GivenPivot>>> pivot,
        Map<Integer, List<Setting<?>>> marks) {
    public static final Shaping NONE = new Shaping(
            new Resize(Scale.ONE, Scale.ONE), false, List.of(), Optional.empty(), Optional.empty(), Map.of());

    public Shaping withCuts(List<SourceData> newCuts) {
        return new Shaping(unit, normalMap, newCuts, copy, pivot, marks);
    }

    public Shaping withMarks(Map<Integer, List<Setting<?>>> newMarks) {
        return new Shaping(unit, normalMap, cuts, copy, pivot, new TreeMap<>(newMarks));
    }

    /** From the pixels that a line counts to the file's own. */
    Resize unitOf(Setting<?> line) {
        return line.namesAScale() ? NONE.unit : unit;
    }
}
