package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.EDIT;

import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the {@code recolor} steps whose colour occurs in none of the files that their line applies to. */
final class IdleRecolours {
    private record Step(Message line, int index, EditStep.Recolor edit) {}

    private final Map<Step, Boolean> found = new LinkedHashMap<>();

    private IdleRecolours() {}

    static void warn(List<MeasuredFile> files, Findings.Builder findings) {
        IdleRecolours steps = new IdleRecolours();
        for (MeasuredFile file : files) {
            int before = 0;
            for (Setting<List<EditStep>> line : file.source().options().settingsOf(EDIT)) {
                steps.add(file, line, line.value(), 0);
                before = line.value().size();
            }
            Optional<Setting<Optional<List<EditStep>>>> copy =
                    file.source().shaping().copy();
            if (copy.isPresent()) {
                steps.add(file, copy.get(), copy.get().value().orElseThrow(), before);
            }
        }
        steps.found.forEach((step, occurs) -> {
            if (!occurs) {
                findings.warn(
                        "The colour " + step.edit().from() + " occurs in no sprite that this applies to: ",
                        step.line(),
                        ".");
            }
        });
    }

    private void add(MeasuredFile file, Setting<?> line, List<EditStep> edits, int first) {
        List<Integer> used = file.data(SourceData.Recoloured.class)
                .map(SourceData.Recoloured::steps)
                .orElse(List.of());
        for (int i = 0; i < edits.size(); i++) {
            if (edits.get(i) instanceof EditStep.Recolor recolor) {
                // A file that was not read may have the colour.
                found.merge(
                        new Step(line.describe(), i, recolor),
                        file.uses().isEmpty() || used.contains(first + i),
                        Boolean::logicalOr);
            }
        }
    }
}
