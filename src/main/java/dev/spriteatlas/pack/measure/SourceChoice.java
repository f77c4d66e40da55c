package dev.spriteatlas.pack.measure;

import static java.util.Objects.requireNonNullElse;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.pack.scan.SourceFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Which files each variant is made from, where a sprite has art at several scales. */
final class SourceChoice {
    private final List<Scale> variants;
    private final Map<String, NavigableSet<Scale>> scalesByName = new HashMap<>();

    SourceChoice(List<SourceFile> sources, List<Scale> variants) {
        this.variants = variants;
        boolean allAtOne = true;
        for (SourceFile source : sources) {
            allAtOne &= source.scale().isOne();
        }
        for (SourceFile source : allAtOne ? List.<SourceFile>of() : sources) {
            if (!source.holdsGlyphs()) {
                scalesByName
                        .computeIfAbsent(key(source), unused -> new TreeSet<>())
                        .add(source.scale());
            }
        }
    }

    private static String key(SourceFile source) {
        return source.isSheet() ? source.name() + "/" : source.name();
    }

    /** A variant takes the smallest source at or above its scale, and otherwise the largest. */
    List<Scale> variantsFrom(SourceFile source) {
        if (source.holdsGlyphs()) {
            return List.of(source.scale());
        }
        NavigableSet<Scale> available = scalesByName.isEmpty() ? null : scalesByName.get(key(source));
        if (available == null) {
            return variants;
        }
        return variants.stream()
                .filter(variant -> requireNonNullElse(available.ceiling(variant), available.last())
                        .equals(source.scale()))
                .toList();
    }
}
