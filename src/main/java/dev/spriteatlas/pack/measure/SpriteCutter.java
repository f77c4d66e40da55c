package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.ANIMATIONS;
import static dev.spriteatlas.options.PackOptions.COLOR_KEY;
import static dev.spriteatlas.options.PackOptions.MERGE_DUPLICATES;
import static dev.spriteatlas.options.PackOptions.TRIM;
import static dev.spriteatlas.options.PackOptions.TRIM_THRESHOLD;

import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.ColourKeyed;
import dev.spriteatlas.format.source.artwork.DecodedSprite;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.GridArtwork;
import dev.spriteatlas.format.source.artwork.JoinedArtwork;
import dev.spriteatlas.format.source.artwork.NamedFrameRuns;
import dev.spriteatlas.format.source.artwork.RegionArtwork;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.SheetArtwork;
import dev.spriteatlas.format.source.artwork.SheetPage;
import dev.spriteatlas.format.source.artwork.SpriteShaper;
import dev.spriteatlas.format.source.artwork.UnframedArtwork;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Trim;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.scan.Recipe;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Cuts the sprites out of one file's bytes. It sees only what is in its cache key. For one thread at a time. */
public final class SpriteCutter {
    private final Options options;
    private final Artwork artwork;
    private final Digest file;
    private final List<Recipe> sizes;
    private final List<SpriteShaper> shapers = new ArrayList<>();

    /** A sprite with the pixels that are packed. */
    public record Cut(SpriteMetrics metrics, Image content) {}

    /**
     * Checks the file's structure, but decodes nothing yet.
     *
     * @param sizes the recipe of the file and its copies for each variant. They differ only in how they edit, mark and resize.
     */
    public SpriteCutter(byte[] bytes, List<Recipe> sizes, Decoding decoding) throws FormatException {
        this.sizes = sizes;
        this.options = sizes.get(0).options();
        this.artwork = rework(
                SourceTypes.open(bytes, options, decoding),
                options,
                sizes.get(0).facts());
        this.file = Digest.of(bytes);
        for (Recipe size : sizes) {
            shapers.add(new SpriteShaper(options, size.facts().shaping()));
        }
    }

    /** A grid cuts only a file that is one plain picture: frames, parts and regions are cut already. */
    private static Artwork rework(Artwork file, Options options, Recipe.Facts facts) throws FormatException {
        boolean framed = facts.framed();
        Optional<SheetPage> sheet = facts.sheet();
        Artwork artwork = options.get(COLOR_KEY).isPresent()
                ? new ColourKeyed(file, options.get(COLOR_KEY).get())
                : file;
        boolean hasCells = sheet.isEmpty() && GridArtwork.isAskedFor(options) && !framed && file.isOnePicture();
        boolean hasRegions = RegionArtwork.isAskedFor(options);
        Artwork picture = artwork;
        if (hasCells) {
            artwork = new GridArtwork(picture, options, facts.shaping().cuts());
        } else if (sheet.isPresent()) {
            artwork = new SheetArtwork(picture, sheet.get());
        } else if (hasRegions) {
            artwork = new RegionArtwork(picture, options, facts.shaping());
        }
        if (!options.get(ANIMATIONS).isEmpty() && !framed && !hasCells) {
            artwork = new NamedFrameRuns(artwork, options, sheet.isPresent());
        }
        if (hasRegions && (hasCells || sheet.isPresent())) {
            artwork = new JoinedArtwork(artwork, new RegionArtwork(picture, options, facts.shaping()));
        }
        return new UnframedArtwork(
                artwork, framed, sheet.isPresent() ? sheet.get().regionNames() : Set.of());
    }

    /** The bytes that {@link #cut} takes at its peak, when it holds a sprite and a copy of most of it. */
    public long memory() {
        long copies = 0;
        for (int i = 0; i < sizes.size(); i++) {
            Optional<Resize> resize = sizes.get(i).facts().resize();
            copies = Math.max(
                    copies,
                    (resize.isPresent() ? 2 * resize.get().growth() : 1)
                            + (shapers.get(i).edits() ? 2 : 0));
        }
        return (1 + copies) * artwork.memory();
    }

    /** The bytes that decoding one sprite takes at its own scale. */
    long memoryBeforeScaling() {
        return artwork.memory();
    }

    /** Decodes every sprite, only to refuse one that a scale would make larger than any image may be. */
    void checkScaledSizes() throws FormatException {
        for (Recipe size : sizes) {
            Optional<Resize> resize = size.facts().resize();
            for (int i = 0; resize.isPresent() && i < spriteCount(); i++) {
                resize.get().sizeOf(artwork.decode(i).image());
            }
        }
    }

    /** The hash of the file as it was read. */
    Digest file() {
        return file;
    }

    public int spriteCount() throws FormatException {
        return artwork.spriteCount();
    }

    /** Takes a sprite in one of the sizes. */
    public interface Sink {
        void accept(int size, Cut cut) throws IOException;
    }

    /** Decodes a sprite once, and hands it on in one size after another, so that only one is in memory. */
    public void cut(int index, Sink sink) throws IOException, FormatException {
        DecodedSprite plain = artwork.decode(index);
        for (int size = 0; size < sizes.size(); size++) {
            sink.accept(size, cut(plain, index, size));
        }
    }

    /** A sprite in the first size. */
    public Cut cut(int index) throws FormatException {
        return cut(artwork.decode(index), index, 0);
    }

    private Cut cut(DecodedSprite plain, int index, int size) throws FormatException {
        SpriteShaper shaper = shapers.get(size);
        boolean hasColours = sizes.get(size).facts().content() == Recipe.Content.ART;
        DecodedSprite sprite = shaper.apply(plain, index, hasColours ? artwork.profile() : Optional.empty());
        Optional<Resize> resize = sizes.get(size).facts().resize();
        if (resize.isPresent()) {
            Box whole = new Box(0, 0, plain.image().width(), plain.image().height());
            Resize.Redrawing art = wanted -> artwork.redraw(index, whole, wanted);
            sprite = resize.get()
                    .apply(
                            sprite,
                            wanted -> shaper.redraw(plain, art, resize.get(), wanted),
                            PackOptions.resampling(
                                    options, resize.get().from(), resize.get().to()));
        }
        return trim(sprite, sizes.get(size));
    }

    private Cut trim(DecodedSprite sprite, Recipe size) throws FormatException {
        Image image = sprite.image();
        Box box = options.get(TRIM) && !sprite.stretches()
                ? Trim.visibleBox(image, options.get(TRIM_THRESHOLD), PackOptions.isFiltered(options) ? 1 : 0)
                : new Box(0, 0, image.width(), image.height());
        Image content = image.crop(box);
        Shape shape = new Shape(image.width(), image.height(), box, sprite.marks());
        return new Cut(new SpriteMetrics(sprite.name(), shape, sprite.stretches(), identify(content, size)), content);
    }

    /** Hashing pixels is a tenth of a bake, so a file that is one sprite stands for its pixels where it can. */
    private Digest identify(Image content, Recipe size) throws FormatException {
        return options.get(MERGE_DUPLICATES) || spriteCount() > 1 ? content.digest() : file.with(size.key());
    }

    public Measurement measurement(int size, List<SpriteMetrics> sprites) throws FormatException {
        List<SourceData> data = new ArrayList<>(artwork.data());
        data.addAll(shapers.get(size).data());
        return new Measurement(sprites, artwork.clips(), data, artwork.warnings(), artwork.dependsOnJdk());
    }
}
