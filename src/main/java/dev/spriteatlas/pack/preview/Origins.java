package dev.spriteatlas.pack.preview;

import static dev.spriteatlas.options.PackOptions.CELLS;
import static dev.spriteatlas.options.PackOptions.EDIT;
import static dev.spriteatlas.options.PackOptions.REGION;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.format.source.artwork.SheetRegion;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.Cells;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.pack.measure.Catalog;
import dev.spriteatlas.pack.measure.MeasuredSprite;
import dev.spriteatlas.pack.scan.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the place of each sprite of one variant in its source file. */
final class Origins {
    private final SourcePictures pictures;
    private final Set<Scale> variants;
    private final Map<String, List<List<Box>>> cutsByName = new HashMap<>();
    private final Map<String, Set<SourceFile>> sourcesByName = new HashMap<>();
    private final IdentityHashMap<SourceFile, List<Box>> cutsBySource = new IdentityHashMap<>();
    private final IdentityHashMap<SheetPage, Map<LocalName, Integer>> timelines = new IdentityHashMap<>();

    /**
     * Where a sprite comes from.
     *
     * @param frame which of the file's frames or parts it is in
     * @param cut null if it is that whole picture
     */
    record Origin(
            SourcePictures.Frames frames,
            int frame,
            @Nullable Cut cut) {
        /** The first picture stands in for one that was left out. */
        SourcePictures.Picture picture() {
            return frames.pictures().get(frame < frames.pictures().size() ? frame : 0);
        }
    }

    /**
     * A sprite's rectangle in a picture.
     *
     * @param label the number by which {@code animations} knows it, or else its name in the file
     */
    record Cut(Box box, Kind kind, String label) {}

    enum Kind {
        CELL,
        ISLAND,
        REGION,
        /** By a sheet's description, so the sprite may lie there trimmed or turned. */
        DESCRIBED
    }

    Origins(Catalog catalog, Set<Scale> variants, SourcePictures pictures) {
        this.pictures = pictures;
        this.variants = variants;
        for (SourceData.Named named : catalog.data()) {
            if (named.data() instanceof SourceData.Cuts cuts) {
                cutsByName
                        .computeIfAbsent(named.name(), unused -> new ArrayList<>())
                        .add(cuts.boxes());
            }
        }
        for (MeasuredSprite sprite : catalog.sprites()) {
            String name = sprite.source().nameInAtlas();
            if (cutsByName.containsKey(name)) {
                sourcesByName
                        .computeIfAbsent(name, unused -> Collections.newSetFromMap(new IdentityHashMap<>()))
                        .add(sprite.source());
            }
        }
    }

    /** Null where a page shows the picture as it is in the file. That is so for most sprites, which then cost nothing. */
    @Nullable
    Origin of(MeasuredSprite sprite) throws IOException {
        SourceFile source = sprite.source();
        List<Box> cuts = cutsOf(source, sprite.spritesInFile());
        if (cuts.isEmpty()) {
            return isOnAPage(sprite) ? null : new Origin(pictures.of(source), sprite.index(), null);
        }
        SourcePictures.Frames frames = pictures.of(source);
        // Regions come after the cells or described sprites, and all those of one frame together.
        List<Setting<Optional<Box>>> regions = source.options().settingsOf(REGION);
        int amongRegions = sprite.index() - (cuts.size() - regions.size() * frames.count());
        Box box = cuts.get(sprite.index());
        if (amongRegions >= 0) {
            String name = regions.get(amongRegions % regions.size()).key();
            return new Origin(frames, amongRegions / regions.size(), new Cut(box, Kind.REGION, name));
        }
        Optional<SheetPage> sheet = source.recipe().facts().sheet();
        if (sheet.isPresent()) {
            return new Origin(frames, 0, new Cut(box, Kind.DESCRIBED, labelIn(sheet.get(), sprite.index())));
        }
        boolean islands = source.options().get(CELLS).orElse(null) == Cells.Found.ISLANDS;
        return new Origin(frames, 0, new Cut(box, islands ? Kind.ISLAND : Kind.CELL, String.valueOf(sprite.index())));
    }

    private boolean isOnAPage(MeasuredSprite sprite) {
        SourceFile source = sprite.source();
        boolean mayHaveAFrame = source.recipe().facts().framed()
                || (sprite.metrics().stretches() && sprite.metrics().name().part() != null);
        return !mayHaveAFrame
                && variants.contains(source.scale())
                && source.shaping().copy().isEmpty()
                && !isEdited(source);
    }

    static boolean isEdited(SourceFile source) {
        return !source.options().get(EDIT).isEmpty()
                || !source.shaping()
                        .copy()
                        .flatMap(Setting::value)
                        .orElse(List.of())
                        .isEmpty();
    }

    private String labelIn(SheetPage sheet, int index) {
        SheetRegion region = sheet.regions().get(index);
        Integer frame = timelines.computeIfAbsent(sheet, Origins::timelineOf).get(region.localName());
        return frame == null ? region.name() : frame.toString();
    }

    private static Map<LocalName, Integer> timelineOf(SheetPage sheet) {
        Map<LocalName, Integer> numbers = new HashMap<>();
        for (Clip clip : sheet.clips()) {
            for (int i = 0; clip.name().isWholeFile() && i < clip.frames().size(); i++) {
                numbers.putIfAbsent(clip.frames().get(i).sprite(), i);
            }
        }
        return numbers;
    }

    /** Empty if the file is not cut. */
    private List<Box> cutsOf(SourceFile source, int sprites) throws IOException {
        String name = source.nameInAtlas();
        List<List<Box>> named = cutsByName.get(name);
        if (named == null) {
            return List.of();
        }
        if (named.size() == 1
                && named.get(0).size() == sprites
                && requireNonNull(sourcesByName.get(name)).size() == 1) {
            return named.get(0);
        }
        // The pages of a sheet share a name, and so may files with flattenPaths.
        List<Box> boxes = cutsBySource.get(source);
        if (boxes == null) {
            boxes = List.of();
            for (SourceData data : pictures.dataOf(source)) {
                boxes = data instanceof SourceData.Cuts cuts ? cuts.boxes() : boxes;
            }
            cutsBySource.put(source, boxes);
        }
        return boxes;
    }
}
