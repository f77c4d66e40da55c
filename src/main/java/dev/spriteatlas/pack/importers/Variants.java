package dev.spriteatlas.pack.importers;

import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.Shaping;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Chooses the source of each variant, where art exists at several scales. */
public final class Variants {
    private Variants() {}

    /** Each source once for every variant that is made from it. A variant takes the smallest at or above its scale, or else the largest. */
    public static List<Source> of(List<Source> sources, List<Scale> variants) {
        if (sources.isEmpty()
                || (sources.get(0).options().get(PackOptions.SCALES).isEmpty()
                        && sources.get(0)
                                .options()
                                .get(PackOptions.NORMAL_MAP_SUFFIX)
                                .isEmpty())) {
            return sources;
        }
        Map<String, NavigableSet<Scale>> scalesByName = new HashMap<>();
        sources.forEach(source -> scalesByName
                .computeIfAbsent(source.name(), unused -> new TreeSet<>())
                .add(source.scale()));
        List<Source> chosen = new ArrayList<>();
        for (Source source : sources) {
            NavigableSet<Scale> scales = Objects.requireNonNull(scalesByName.get(source.name()));
            boolean normalMap = !source.withoutMapSuffix(source.name()).equals(source.name());
            for (Scale variant : variants) {
                if (Objects.requireNonNullElse(scales.ceiling(variant), scales.last())
                        .equals(source.scale())) {
                    chosen.add(source.with(new Shaping(
                            new Resize(scales.first(), source.scale()),
                            new Resize(source.scale(), variant),
                            normalMap,
                            source.shaping().lines(),
                            List.of(),
                            List.of())));
                }
            }
        }
        return chosen;
    }

    /** For a build without {@code scales}. */
    static void hintAtScales(List<Source> sources, Findings.Builder findings) {
        Set<Scale> scales = new TreeSet<>(List.of(Scale.ONE));
        List<String> named = new ArrayList<>();
        for (Source source : sources) {
            Optional<Scale> scale = Scale.endingOf(source.name());
            if (scale.isPresent()) {
                scales.add(scale.get());
                named.add(source.shownAs());
            }
        }
        if (!named.isEmpty()) {
            findings.hint(
                    "Packing as sprites of their own, with the @ in their names: " + Words.some(named)
                            + ". To take each as art for its scale, add ",
                    PackOptions.SCALES.setTo(
                            scales.stream().map(Scale::toString).collect(Collectors.joining(","))),
                    ".");
        }
    }
}
