package dev.spriteatlas.pack.name;

import dev.spriteatlas.format.source.artwork.Origin;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.Shaping;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.options.Cells;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.read.Read;
import dev.spriteatlas.pack.read.SourceReader;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Gives normal maps to their sprites. A map is opaque, so it takes from its sprite all that is found in clear pixels. */
final class NormalMaps {
    private static final ProblemKind UNUSABLE = ProblemKind.of(
            "normal map has no sprite of its size",
            "normal maps have no sprites of their size",
            "A normal map needs a sprite of its name without ",
            PackOptions.NORMAL_MAP_SUFFIX,
            ", and of its size. Rename, resize or exclude each.");

    private NormalMaps() {}

    /** The same reads, where each map of a file with {@code cells=auto} or {@code islands} is read again by that file's cells. */
    static List<Read> withFoundCells(List<Read> reads, SourceReader reader) throws IOException, BadInputException {
        Map<String, List<Box>> cellsByName = new HashMap<>();
        for (Read read : reads) {
            if (read.source().options().get(PackOptions.CELLS).orElse(null) instanceof Cells.Found) {
                cellsByName.put(
                        read.source().nameAtScale(),
                        read.imported().pieces().stream()
                                .flatMap(piece -> piece.origin().cuts().stream())
                                .filter(cut -> cut.kind() == Origin.Kind.CELL || cut.kind() == Origin.Kind.ISLAND)
                                .map(Origin.Cut::box)
                                .toList());
            }
        }
        Map<Integer, Source> maps = new TreeMap<>();
        for (int i = 0; i < reads.size() && !cellsByName.isEmpty(); i++) {
            Source map = reads.get(i).source();
            List<Box> cells = cellsByName.get(
                    map.withoutMapSuffix(map.name()) + map.scale().suffix());
            if (map.shaping().normalMap() && cells != null) {
                maps.put(i, map.with(map.shaping().guidedBy(cells, List.of())));
            }
        }
        List<Read> all = new ArrayList<>(reads);
        Iterator<Read> again = reader.read(List.copyOf(maps.values())).iterator();
        maps.keySet().forEach(index -> all.set(index, again.next()));
        return all;
    }

    /** Each map has the name of its sprite. */
    static void attach(Collection<NamedSprite> maps, Map<String, NamedSprite> sprites, Findings.Builder findings) {
        // A sprite's file may be the one that could not be read.
        boolean spritesAreComplete = !findings.hasProblems();
        Set<String> filesInUse = new HashSet<>();
        for (NamedSprite map : maps) {
            boolean isFirstOfItsFile = filesInUse.add(map.source().shownAs());
            boolean hasSprite =
                    sprites.computeIfPresent(map.name(), (name, sprite) -> sprite.withNormalMap(map)) != null;
            // A map's later cells need no sprites, since it is opaque where the blank cells were dropped.
            if (!hasSprite
                    && spritesAreComplete
                    && (isFirstOfItsFile || map.piece().name().suffix().isEmpty())) {
                findings.problem(
                        UNUSABLE, map.mention(), "would be that of " + map.name() + ", and there is no such sprite");
            }
        }
    }

    /** Reads a map again where a line names its sprite, or where an edit has trimmed that sprite. */
    static void fitToSprites(Map<String, NamedSprite> sprites, ReadReport report, Findings.Builder findings)
            throws IOException, BadInputException {
        List<NamedSprite> stale = new ArrayList<>();
        List<NamedSprite> mapped = sprites.values().stream()
                .filter(sprite -> sprite.normalMap() != null)
                .toList();
        for (NamedSprite sprite : mapped) {
            NamedSprite map = Objects.requireNonNull(sprite.normalMap());
            Shaping own = map.source().shaping();
            Resize toMap = new Resize(sprite.source().scale(), map.source().scale());
            List<Box> kept = sprite.source().edits().stream().anyMatch(edit -> edit.step() instanceof EditStep.Trim)
                    ? sprite.piece().origin().moves().stream()
                            .map(move -> toMap.convert(move.kept()))
                            .toList()
                    : List.of();
            Shaping wanted = own.withLines(sprite.source().shaping().lines()).guidedBy(own.cells(), kept);
            if (!wanted.equals(own)) {
                stale.add(new NamedSprite(
                        sprite.name(), sprite.name(), map.source().with(wanted), map.piece(), null));
            }
        }
        report.readAgain(stale)
                .forEach(map -> sprites.computeIfPresent(map.name(), (name, sprite) -> sprite.withNormalMap(map)));
        for (NamedSprite old : mapped) {
            NamedSprite sprite = Objects.requireNonNull(sprites.get(old.name()));
            NamedSprite map = Objects.requireNonNull(sprite.normalMap());
            if (!size(map).equals(size(sprite))) {
                findings.problem(
                        UNUSABLE, map.mention(), "is " + size(map) + ", and ", sprite.mention(), " is " + size(sprite));
            }
        }
    }

    private static String size(NamedSprite sprite) {
        return Words.size(sprite.shape().fullWidth(), sprite.shape().fullHeight());
    }
}
