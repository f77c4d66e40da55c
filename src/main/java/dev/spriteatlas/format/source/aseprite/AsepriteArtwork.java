package dev.spriteatlas.format.source.aseprite;

import static dev.spriteatlas.options.PackOptions.EXCLUDE_LAYERS;
import static dev.spriteatlas.options.PackOptions.EXPLODE;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.DecodedSprite;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.UniqueNames;
import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.atlas.UserData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Explode;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.codehaus.plexus.util.SelectorUtils;
import org.jspecify.annotations.Nullable;

/** An Aseprite file as sprites: every frame of the whole canvas, or of each slice or top-level layer. */
final class AsepriteArtwork implements Artwork {
    /** Frame and slice records in the manifest, which tags and slices multiply. */
    private static final long MAX_RECORDS = 5L * Limits.SPRITES;

    private final AsepriteFile file;
    private final List<Part> parts;
    private final AsepriteTags tags;
    private final List<String> warnings = new ArrayList<>();
    private final long largestSlice;

    /** All slices of a frame are cut from one rendering. */
    private @Nullable Rendering latest;

    /** It has the text of the cels in {@code textLayers}, shown or not, since a layer of events is often hidden. */
    private record Part(
            LocalName name,
            Set<Layer> layers,
            Predicate<Layer> textLayers,
            @Nullable SliceTrack slice) {}

    private record Rendering(int frame, Image canvas) {}

    AsepriteArtwork(AsepriteFile file, Options options) throws FormatException {
        this.file = file;
        this.parts = parts(file, options, warnings::add);
        this.tags = new AsepriteTags(file);
        long sprites = (long) parts.size() * file.frames();
        Limits.checkSprites(sprites, 0);
        long pixels = 0;
        long largest = 0;
        long records = parts.size() * (tags.frames() + userDataRecords(file));
        for (Part part : parts) {
            if (part.slice() == null) {
                pixels += (long) file.frames() * file.width() * file.height();
                records += (long) file.frames() * file.slices().size();
            } else {
                long slicePixels = largestPixels(part.slice());
                pixels += file.frames() * slicePixels;
                largest = Math.max(largest, slicePixels);
            }
        }
        this.largestSlice = largest;
        Limits.checkSprites(sprites, pixels);
        if (records > MAX_RECORDS) {
            throw new FormatException("its tags and slices cover " + records + " frames; the limit is " + MAX_RECORDS);
        }
    }

    private static long userDataRecords(AsepriteFile file) {
        return IntStream.range(0, file.frames())
                .mapToLong(frame -> file.userData(frame, layer -> true).size())
                .sum();
    }

    private static List<Part> parts(AsepriteFile file, Options options, Consumer<String> warn) {
        Set<Layer> shown = file.shownLayers(layer -> isExcluded(layer, options.get(EXCLUDE_LAYERS)));
        List<Part> parts = new ArrayList<>();
        if (options.get(EXPLODE) == Explode.SLICES) {
            List<SliceTrack> slices = file.slices().stream()
                    .filter(slice -> slice.firstBounds().isPresent())
                    .toList();
            UniqueNames names = new UniqueNames(
                    "slices", slices.stream().map(SliceTrack::name).toList(), warn);
            for (SliceTrack slice : slices) {
                parts.add(new Part(new LocalName(names.next(slice.name()), ""), shown, layer -> true, slice));
            }
        } else if (options.get(EXPLODE) == Explode.LAYERS) {
            Map<Layer, Set<Layer>> byRoot = shown.stream()
                    .collect(Collectors.groupingBy(
                            Layer::root, LinkedHashMap::new, Collectors.toCollection(LinkedHashSet::new)));
            UniqueNames names = new UniqueNames(
                    "layers", byRoot.keySet().stream().map(Layer::name).toList(), warn);
            byRoot.forEach((root, layers) -> parts.add(new Part(
                    new LocalName(names.next(root.name()), ""),
                    layers,
                    layer -> layer.root().equals(root) || !byRoot.containsKey(layer.root()),
                    null)));
        }
        return parts.isEmpty() ? List.of(new Part(LocalName.WHOLE_FILE, shown, layer -> true, null)) : parts;
    }

    private static boolean isExcluded(Layer layer, List<String> patterns) {
        return patterns.stream()
                .anyMatch(pattern -> SelectorUtils.match(pattern, layer.name(), false)
                        || (pattern.contains("/") && SelectorUtils.match(pattern, layer.path(), false)));
    }

    private static long largestPixels(SliceTrack slice) throws FormatException {
        long largest = 0;
        for (Slice key : slice.keys().values()) {
            if (!key.bounds().isEmpty()) {
                Limits.checkImage(
                        "the slice \"" + key.name() + "\"",
                        key.bounds().width(),
                        key.bounds().height());
                largest = Math.max(
                        largest, (long) key.bounds().width() * key.bounds().height());
            }
        }

        return largest;
    }

    @Override
    public long memory() {
        return file.memoryToRender() + Integer.BYTES * largestSlice;
    }

    @Override
    public int spriteCount() {
        return parts.size() * file.frames();
    }

    @Override
    public boolean isOnePicture() {
        return spriteCount() == 1 && parts.get(0).name().isWholeFile();
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        int frame = index / parts.size();
        Part part = parts.get(index % parts.size());
        LocalName name = part.name().frame(frame, file.frames());
        List<UserData> texts = new ArrayList<>(file.userData(frame, part.textLayers()));
        if (part.slice() == null) {
            List<Slice> slices = file.slices().stream()
                    .flatMap(track -> track.at(frame).stream())
                    .toList();
            Marks marks = Marks.ofSlices(slices, file.width(), file.height());
            return new DecodedSprite(name, index, file.render(frame, part.layers()), marks.withUserData(texts));
        }
        Optional<Slice> slice = part.slice().at(frame);
        if (slice.isEmpty()) {
            Box size = part.slice().firstBounds().orElseThrow();
            return new DecodedSprite(
                    name, index, new Image(size.width(), size.height()), Marks.NONE.withUserData(texts));
        }
        if (!slice.get().userData().isEmpty()) {
            texts.add(new UserData("", slice.get().userData()));
        }
        if (latest == null || latest.frame() != frame) {
            latest = new Rendering(frame, file.render(frame, part.layers()));
        }
        return new DecodedSprite(
                name,
                index,
                latest.canvas().crop(slice.get().bounds()),
                Marks.of(slice.get().pivot(), slice.get().split(), null).withUserData(texts));
    }

    @Override
    public List<Clip> clips() {
        return parts.stream().flatMap(part -> tags.clips(part.name()).stream()).toList();
    }

    @Override
    public List<String> warnings() {
        return Stream.concat(warnings.stream(), tags.warnings().stream()).toList();
    }
}
