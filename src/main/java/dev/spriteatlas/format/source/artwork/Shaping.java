package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.COPY;
import static dev.spriteatlas.options.PackOptions.EDIT;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is done to the sprites of a source beyond what its options say.
 *
 * @param unit from the scale at which lines count pixels to the scale of the file
 * @param resize from the scale of the file to that of the variant
 * @param normalMap whether the file is the normal map of another
 * @param lines those that make the source a copy, and those that name its sprite. They win over the options
 * @param cells for a normal map, the cells that were found in the pixels of its sprite's file
 * @param kept for a normal map, what each edit has kept of its sprite, since {@code trim} looks at that sprite's pixels
 */
public record Shaping(
        Resize unit, Resize resize, boolean normalMap, List<Setting<?>> lines, List<Box> cells, List<Box> kept) {
    public static final Shaping NONE = new Shaping(Resize.NONE, Resize.NONE, false, List.of(), List.of(), List.of());

    /** One step, and the line that asks for it. */
    public record Edit(EditStep step, Setting<?> line) {}

    public Shaping withLines(List<Setting<?>> newLines) {
        return new Shaping(unit, resize, normalMap, newLines, cells, kept);
    }

    public Shaping plus(List<Setting<?>> more) {
        return withLines(Stream.concat(lines.stream(), more.stream()).toList());
    }

    public Shaping guidedBy(List<Box> newCells, List<Box> newKept) {
        return new Shaping(unit, resize, normalMap, lines, newCells, newKept);
    }

    /** Equal only where it does the same. Empty where it does nothing, as for most files, which are then spared a hash. */
    public String key() {
        boolean idle = unit.isNone() && resize.isNone() && !normalMap && lines.isEmpty();
        return idle ? "" : toString();
    }

    /** The sprite's own edits, and then those of each line that copies it. */
    public List<Edit> edits(Options options) {
        List<Edit> edits = new ArrayList<>(0);
        for (Setting<List<EditStep>> line : inForce(EDIT, options)) {
            line.value().forEach(step -> edits.add(new Edit(step, line)));
        }
        for (Setting<Optional<List<EditStep>>> line : COPY.among(lines)) {
            line.value().orElseThrow().forEach(step -> edits.add(new Edit(step, line)));
        }
        return edits;
    }

    /** The one setting of an option that holds, or none if the option has its default. */
    public <T> List<Setting<T>> inForce(Option<T> option, Options options) {
        List<Setting<T>> given = option.among(lines);
        return given.isEmpty() ? options.settingsOf(option) : given.subList(given.size() - 1, given.size());
    }

    /** From the pixels that a line counts to the file's own. */
    Resize unitOf(Setting<?> line) {
        return line.namesAScale() ? Resize.NONE : unit;
    }
}
