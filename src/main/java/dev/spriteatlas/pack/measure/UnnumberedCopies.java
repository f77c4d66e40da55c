package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.SEQUENCE_SEPARATORS;

import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the copies of numbered files that form no animation, as {@code walk_1-left} and {@code walk_2-left} do not. */
final class UnnumberedCopies {
    private UnnumberedCopies() {}

    static void warn(Catalog catalog, Findings.Builder findings) {
        Map<InputFile, String> animationByFile = new HashMap<>();
        List<MeasuredSprite> copies = catalog.sprites().stream()
                .filter(sprite -> sprite.source().shaping().copy().isPresent()
                        && sprite.metrics().name().isWholeFile()
                        && frameOf(sprite) == null
                        && !sprite.source().options().get(SEQUENCE_SEPARATORS).isEmpty())
                .toList();
        for (MeasuredSprite sprite : copies.isEmpty() ? List.<MeasuredSprite>of() : catalog.sprites()) {
            FrameNumber frame = sprite.source().shaping().copy().isEmpty() ? frameOf(sprite) : null;
            if (frame != null) {
                animationByFile.put(sprite.source().input(), frame.animation());
            }
        }
        Map<Message, Set<String>> seen = new HashMap<>();
        Map<Message, Set<String>> lost = new LinkedHashMap<>();
        for (MeasuredSprite copy : copies) {
            String animation = animationByFile.get(copy.source().input());
            Message line = copy.source().shaping().copy().orElseThrow().describe();
            // The copy of a single frame is meant as a still.
            if (animation != null
                    && !seen.computeIfAbsent(line, unused -> new HashSet<>()).add(animation)) {
                lost.computeIfAbsent(line, unused -> new LinkedHashSet<>()).add(animation);
            }
        }
        lost.forEach((line, animations) -> findings.warn(
                line,
                " copies the frames of " + Words.some(animations)
                        + ", but the copies form no animation, since their names do not end in the numbers."
                        + " Put {file} last, as in copy.left/{file}; for stills, set sequenceSeparators=none."));
    }

    private static @Nullable FrameNumber frameOf(MeasuredSprite sprite) {
        return FrameNumber.of(sprite.name(), sprite.source().options().get(SEQUENCE_SEPARATORS));
    }
}
