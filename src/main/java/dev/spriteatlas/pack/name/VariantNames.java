package dev.spriteatlas.pack.name;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A game asks every variant for the same names, so art at several scales must hold the same sprites. */
final class VariantNames {
    private static final ProblemKind UNLIKE = ProblemKind.of(
            "file has names that its art at another scale lacks",
            "files have names that their art at another scale lacks",
            "Give both the same frames, tags and regions. A grid is in each file's own pixels, so add a later line for *@2x.png.");

    private VariantNames() {}

    static void checkAlike(Map<Scale, Catalog> catalogs, Findings.Builder findings) {
        // A file that could not be read lacks all its names.
        if (catalogs.size() == 1 || findings.hasProblems()) {
            return;
        }
        Map<String, Set<String>> oddNamesByFile = new TreeMap<>(Names.ORDER);
        for (Catalog other : catalogs.values()) {
            Set<String> sprites =
                    other.sprites().stream().map(NamedSprite::name).collect(Collectors.toSet());
            Set<String> animations =
                    other.animations().stream().map(Animation::name).collect(Collectors.toSet());
            for (Catalog catalog : catalogs.values()) {
                for (NamedSprite sprite : catalog.sprites()) {
                    if (!sprites.contains(sprite.name()) && !sprite.piece().isFinished()) {
                        note(sprite.source(), sprite.name(), oddNamesByFile);
                    }
                }
                catalog.namedAnimations().stream()
                        .filter(each -> !animations.contains(each.name()))
                        .forEach(each -> note(each.source(), each.name(), oddNamesByFile));
            }
        }
        oddNamesByFile.forEach((file, names) -> findings.problem(UNLIKE, file, Words.some(names)));
        warnOfUnlikeSizes(catalogs, findings);
    }

    /** A sprite should be of one size at scale 1, whichever file it is made from, but for rounding. */
    private static void warnOfUnlikeSizes(Map<Scale, Catalog> catalogs, Findings.Builder findings) {
        Scale smallest = Collections.min(catalogs.keySet());
        Map<String, NamedSprite> least = new HashMap<>();
        requireNonNull(catalogs.get(smallest)).sprites().forEach(sprite -> least.put(sprite.name(), sprite));
        Set<String> files = new TreeSet<>(Names.ORDER);
        catalogs.forEach((scale, catalog) -> {
            for (NamedSprite sprite : catalog.sprites()) {
                NamedSprite other = least.getOrDefault(sprite.name(), sprite);
                long wider = smallest.convert(sprite.shape().fullWidth(), scale)
                        - other.shape().fullWidth();
                long higher = smallest.convert(sprite.shape().fullHeight(), scale)
                        - other.shape().fullHeight();
                if (!sprite.piece().isFinished()
                        && !other.source().shownAs().equals(sprite.source().shownAs())
                        && Math.max(Math.abs(wider), Math.abs(higher)) > 1) {
                    files.add(sprite.source().shownAs());
                }
            }
        });
        if (!files.isEmpty()) {
            findings.warn("Not in proportion to the same art at a smaller scale, and so drawn at another size: "
                    + Words.some(files));
        }
    }

    private static void note(Source source, String name, Map<String, Set<String>> byFile) {
        byFile.computeIfAbsent(source.shownAs(), unused -> new TreeSet<>(Names.ORDER))
                .add(name);
    }
}
