package dev.spriteatlas.pack.importers.image;

import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.pack.source.Folder;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Claims every file that is an image. Of two files with one name, it settles which is packed where that is no mistake. */
public final class ImageImporter {
    /** Each type gives way to those before it, and all give way to the types that are not listed. */
    private static final List<String> GIVING_WAY = List.of("gif", "apng", "webp", "tga", "svg", "psd", "psb");

    private ImageImporter() {}

    public static void claim(Folder folder) {
        List<Source> sources = new ArrayList<>();
        Map<String, Integer> bestRanks = new HashMap<>();
        Set<String> ninePatches = new HashSet<>();
        List<String> misplaced = new ArrayList<>();
        for (InputFile file : folder.unclaimed()) {
            if (isImage(file, folder)) {
                Source source = Picture.source(file, folder.optionsFor(file));
                folder.take(file);
                sources.add(source);
                bestRanks.merge(source.nameAtScale(), rank(source), Math::min);
                if (isFramed(source)) {
                    ninePatches.add(source.name());
                } else if (Names.lastPart(source.name()).contains(".9.")) {
                    misplaced.add(source.shownAs());
                }
            }
        }
        // An artist keeps hero.psd beside the hero.png made from it, and most libGDX skins ship x.png beside x.9.png.
        leaveOut(
                sources,
                source -> rank(source) > bestRanks.getOrDefault(source.nameAtScale(), 0),
                "another file",
                folder);
        leaveOut(sources, source -> ninePatches.contains(source.name()) && !isFramed(source), "a nine-patch", folder);
        folder.sources().addAll(sources);
        if (!misplaced.isEmpty()) {
            folder.findings()
                    .warn(
                            "Packing as plain sprites, frame and all, since .9 does not stand right before the extension: "
                                    + Words.some(misplaced) + ". stripSuffixes can cut what follows it.");
        }
    }

    /** The types that {@code alsoRead} names go by their extensions, since any XML or any bytes can look like SVG or TGA. */
    public static boolean isImage(InputFile file, Folder folder) {
        Optional<SourceType> type = SourceTypes.byExtension(file.path());
        return (type.isPresent() && type.get().isReadWith(folder.optionsFor(file)))
                || SourceTypes.byContent(folder.startOf(file, SourceTypes.SNIFFED_BYTES))
                        .filter(found -> found.alsoRead().isEmpty())
                        .isPresent();
    }

    private static int rank(Source source) {
        return GIVING_WAY.indexOf(Names.extension(source.file().path()));
    }

    private static boolean isFramed(Source source) {
        return source.contents() instanceof Picture picture && picture.isFramed();
    }

    /** Removes the losers from the list, with a warning. */
    public static void leaveOut(List<Source> sources, Predicate<Source> loses, String winner, Folder folder) {
        List<String> losers = new ArrayList<>();
        sources.removeIf(source -> loses.test(source) && losers.add(source.shownAs()));
        if (!losers.isEmpty()) {
            folder.findings()
                    .warn("Leaving out " + Words.count(losers.size(), "image") + " in favour of " + winner
                            + " of the same name: " + Words.some(losers));
        }
    }
}
