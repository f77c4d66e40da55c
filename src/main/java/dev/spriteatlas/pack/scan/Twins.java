package dev.spriteatlas.pack.scan;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Settles which of two files with one name is packed, where that is no mistake. */
final class Twins {
    /** Each type gives way to those before it, and all give way to the types that are not listed. */
    private static final List<String> GIVING_WAY = List.of("gif", "apng", "webp", "tga", "svg", "psd", "psb");

    private Twins() {}

    static List<SourceFile> withoutLosers(List<SourceFile> sources, Findings.Builder findings) {
        return withoutPlainTwins(withoutOtherTypes(sources, findings), findings);
    }

    /** An artist keeps {@code hero.psd} beside the {@code hero.png} made from it, and a pack has a GIF to show each strip. */
    private static List<SourceFile> withoutOtherTypes(List<SourceFile> sources, Findings.Builder findings) {
        boolean anyGivesWay = false;
        for (SourceFile source : sources) {
            anyGivesWay |= source.isSheet() || rank(source) >= 0;
        }
        if (!anyGivesWay) {
            return sources;
        }
        Map<String, Integer> best = new HashMap<>();
        Set<String> aseprite = new HashSet<>();
        for (SourceFile source : sources) {
            if (!source.isSheet()) {
                best.merge(source.nameAtScale(), rank(source), Math::min);
                if (Names.extension(source.input().path()).startsWith("ase")) {
                    aseprite.add(source.nameAtScale());
                }
            }
        }
        // A sheet's sprites have names of their own, so it gives way only to the file that it was exported from.
        return without(
                sources,
                source -> source.isSheet()
                        ? aseprite.contains(source.nameAtScale())
                        : rank(source) > requireNonNull(best.get(source.nameAtScale())),
                "another file",
                findings);
    }

    private static int rank(SourceFile source) {
        return GIVING_WAY.indexOf(Names.extension(source.input().path()));
    }

    /** Most libGDX skins ship {@code x.png} beside {@code x.9.png}. */
    private static List<SourceFile> withoutPlainTwins(List<SourceFile> sources, Findings.Builder findings) {
        Set<String> ninePatches = new HashSet<>();
        List<String> misplaced = new ArrayList<>();
        for (SourceFile source : sources) {
            if (source.isNinePatch()) {
                ninePatches.add(source.name());
            } else if (source.name().contains(".9.")
                    && Names.lastPart(source.name()).contains(".9.")) {
                misplaced.add(source.shownAs());
            }
        }
        if (!misplaced.isEmpty()) {
            findings.warn(
                    "Packing as plain sprites, frame and all, since .9 does not stand right before the extension: "
                            + Words.some(misplaced) + ". stripSuffixes can cut what follows it.");
        }
        return ninePatches.isEmpty()
                ? sources
                : without(
                        sources,
                        source -> !source.isNinePatch() && !source.isSheet() && ninePatches.contains(source.name()),
                        "a nine-patch",
                        findings);
    }

    private static List<SourceFile> without(
            List<SourceFile> sources, Predicate<SourceFile> loses, String winner, Findings.Builder findings) {
        Map<Boolean, List<SourceFile>> byLoss = sources.stream().collect(Collectors.partitioningBy(loses));
        List<String> losers = byLoss.getOrDefault(true, List.of()).stream()
                .map(SourceFile::shownAs)
                .toList();
        if (!losers.isEmpty()) {
            findings.warn("Leaving out " + Words.count(losers.size(), "image") + " in favour of " + winner
                    + " of the same name: " + Words.some(losers));
        }
        return byLoss.getOrDefault(false, List.of());
    }
}
