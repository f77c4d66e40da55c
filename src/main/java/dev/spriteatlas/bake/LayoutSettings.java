package dev.spriteatlas.bake;

import dev.spriteatlas.layout.Algorithm;
import java.util.List;
import java.util.OptionalInt;

/** The settings that decide where sprites go. */
public record LayoutSettings(
        int padding,
        OptionalInt width,
        int maxWidth,
        int maxHeight,
        int maxPages,
        boolean powerOfTwo,
        Algorithm algorithm,
        boolean mergeDuplicates) {

    String key() {
        return List.of(padding, width, maxWidth, maxHeight, maxPages, powerOfTwo, algorithm, mergeDuplicates)
                .toString();
    }
}
