package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.CELLS;
import static dev.spriteatlas.options.PackOptions.REGION;

import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.options.Cells;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** What follows from cells that were found in the pixels, by {@code cells=auto} or {@code islands}. */
final class FoundCells {
    private FoundCells() {}

    /** By index, each normal map with the cuts of its sprite's file. */
    static NavigableMap<Integer, SourceFile> forNormalMaps(List<MeasuredFile> files) {
        NavigableMap<Integer, SourceFile> maps = new TreeMap<>();
        Map<String, MeasuredFile> byName = new HashMap<>();
        for (MeasuredFile file : files) {
            if (file.source().options().get(CELLS).orElse(null) instanceof Cells.Found) {
                byName.put(file.source().name() + file.source().scale().suffix(), file);
            }
        }
        for (int i = 0; i < files.size() && !byName.isEmpty(); i++) {
            SourceFile map = files.get(i).source();
            MeasuredFile colour = map.shaping().normalMap()
                    ? byName.get(NormalMaps.withoutSuffix(map.name(), map.options())
                            + map.scale().suffix())
                    : null;
            Optional<SourceData.Cuts> cuts = colour == null ? Optional.empty() : colour.data(SourceData.Cuts.class);
            if (cuts.isPresent() && !map.isSheet()) {
                // The file's regions come last, and the map has those lines too.
                List<Box> boxes = cuts.get().boxes();
                List<Box> cells = boxes.subList(
                        0, boxes.size() - map.options().settingsOf(REGION).size());
                maps.put(i, map.with(map.shaping().withCuts(List.of(new SourceData.Cuts(cells)))));
            }
        }
        return maps;
    }

    /** For each grid that this bake has found, the line of {@code atlas.properties} that says the same. */
    static List<String> linesToPin(List<MeasuredFile> files) {
        List<String> lines = new ArrayList<>();
        for (MeasuredFile file : files) {
            SourceFile source = file.source();
            if (file.decoded()
                    && source.options().get(CELLS).orElse(null) == Cells.Found.AUTO
                    && source.shaping().copy().isEmpty()) {
                file.data(SourceData.Grid.class)
                        .ifPresent(grid ->
                                lines.add(source.input().path() + "/cells=" + Words.size(grid.columns(), grid.rows())));
            }
        }
        return lines;
    }
}
