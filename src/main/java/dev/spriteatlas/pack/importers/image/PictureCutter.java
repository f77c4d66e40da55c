package dev.spriteatlas.pack.importers.image;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.CutArtwork;
import dev.spriteatlas.format.source.artwork.DecodedSprite;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.format.source.artwork.SpriteShaper;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Step;
import dev.spriteatlas.pack.source.Contents;
import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Cuts the pieces of an open picture for several sources, which differ only in how they shape them. For one thread at a time. */
public final class PictureCutter {
    private final CutArtwork artwork;
    private final Digest file;
    private final List<Order> orders = new ArrayList<>(1);

    private record Order(Source source, SpriteShaper shaper, List<Piece> pieces) {}

    /** Takes the hash of the picture's file. */
    public PictureCutter(CutArtwork artwork, Digest file, List<Source> sources) {
        this.artwork = artwork;
        this.file = file;
        for (Source source : sources) {
            orders.add(new Order(
                    source,
                    new SpriteShaper(source.options().seenBy(Step.MEASURE), source.shaping()),
                    new ArrayList<>(1)));
        }
    }

    /** For an importer that makes something else of the sprites. */
    public CutArtwork artwork() {
        return artwork;
    }

    /** The bytes that cutting takes at its peak. */
    public long memory() throws FormatException {
        long copies = 0;
        for (Order order : orders) {
            copies = Math.max(copies, order.shaper().workingCopies());
        }
        return (1 + copies) * artwork.memory();
    }

    /** Decodes every sprite, only to refuse one that a scale would make larger than any image may be. */
    void checkScaledSizes() throws FormatException {
        for (Order order : orders) {
            Resize resize = order.source().shaping().resize();
            for (int i = 0; !resize.isNone() && i < artwork.spriteCount(); i++) {
                resize.sizeOf(artwork.decode(i).image());
            }
        }
    }

    /** Decodes each sprite that is wanted once, and shapes it for one source after another. */
    public List<Imported> cutAll(Contents.Sink sink) throws IOException, FormatException {
        int count = artwork.spriteCount();
        Map<Integer, List<Order>> byIndex = new HashMap<>(2);
        boolean goesOn = true;
        for (Order order : orders) {
            byIndex.computeIfAbsent(order.source().only(), unused -> new ArrayList<>(1))
                    .add(order);
            goesOn &= sink.expect(order.source().only() == Source.ALL ? count : 1);
        }
        for (int index = 0; index < count && goesOn; index++) {
            List<Order> wanting = new ArrayList<>(byIndex.getOrDefault(Source.ALL, List.of()));
            wanting.addAll(byIndex.getOrDefault(index, List.of()));
            if (!wanting.isEmpty()) {
                DecodedSprite plain = artwork.decode(index);
                for (Order order : wanting) {
                    cut(plain, index, order, sink);
                }
            }
        }
        return results();
    }

    private void cut(DecodedSprite plain, int index, Order order, Contents.Sink sink)
            throws IOException, FormatException {
        DecodedSprite sprite = order.shaper()
                .apply(
                        plain,
                        artwork.file().profile(),
                        size -> artwork.redraw(index, plain.origin().size(), size));
        Box box = order.shaper().content(sprite);
        Image content = sprite.image().crop(box);
        // Hashing pixels is a tenth of a bake, so a file that is one sprite stands for its pixels where it can.
        Digest pixels = order.source().options().get(PackOptions.MERGE_DUPLICATES) || artwork.spriteCount() > 1
                ? content.digest()
                : file.with(order.source().key());
        Shape shape = new Shape(sprite.image().width(), sprite.image().height(), box, sprite.marks());
        Piece piece = new Piece(
                index,
                sprite.name(),
                shape,
                pixels,
                sprite.origin(),
                sprite.stretches() ? Piece.Use.STRETCHED : Piece.Use.PLAIN);
        order.pieces().add(piece);
        sink.accept(piece, content);
    }

    /** A source of one piece has nothing else. */
    private List<Imported> results() throws FormatException {
        List<Clip> clips = artwork.clips();
        List<SourceData.Named> data = artwork.data();
        List<Imported> results = new ArrayList<>(orders.size());
        for (Order order : orders) {
            boolean whole = order.source().only() == Source.ALL;
            results.add(new Imported(
                    order.pieces(),
                    whole ? clips : List.of(),
                    whole ? data : List.of(),
                    order.shaper().recoloured(),
                    List.of(),
                    whole ? artwork.warnings() : List.of(),
                    artwork.file().dependsOnJdk()));
        }
        return results;
    }
}
