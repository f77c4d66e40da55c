package dev.spriteatlas.pack.draw;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.pack.measure.MeasuredSprite;
import dev.spriteatlas.pack.measure.SourceReader;
import dev.spriteatlas.pack.measure.SpriteCutter;
import dev.spriteatlas.pack.pixels.PixelStore;
import dev.spriteatlas.pack.pixels.Pixels;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of measured sprites: those that measuring kept, and otherwise decoded again and checked to be unchanged.
 * Threads may share it.
 */
public final class SpritePixels {
    private final SourceReader reader;
    private final PixelStore store;
    private final Set<String> filesOpened = ConcurrentHashMap.newKeySet();

    public SpritePixels(SourceReader reader, PixelStore store) {
        this.reader = reader;
        this.store = store;
    }

    @Nullable
    Pixels kept(MeasuredSprite sprite) {
        return store.get(sprite.metrics().pixels());
    }

    /**
     * The caller holds the monitor of the sprite's source. A small rebuild needs one sprite of a file, so the first call
     * decodes no more. The second keeps them all, so that no file is decoded a third time for one variant.
     */
    public Image load(MeasuredSprite sprite) throws IOException, FormatException {
        Pixels kept = kept(sprite);
        if (kept != null) {
            return kept.load();
        }
        boolean keepAll = sprite.spritesInFile() > 1
                && !filesOpened.add(
                        sprite.source().recipe().key() + sprite.source().shownAs());
        return reader.open(
                sprite.source(), List.of(sprite.source().recipe()), cutter -> cutAgain(cutter, sprite, keepAll));
    }

    private Image cutAgain(SpriteCutter cutter, MeasuredSprite sprite, boolean keepAll)
            throws IOException, FormatException {
        if (cutter.spriteCount() == sprite.spritesInFile()) {
            for (int i = 0; keepAll && i < sprite.spritesInFile(); i++) {
                SpriteCutter.Cut cut = cutter.cut(i);
                store.put(cut.metrics().pixels(), cut.content());
            }
            Pixels kept = kept(sprite);
            if (kept != null) {
                return kept.load();
            }
            SpriteCutter.Cut cut = cutter.cut(sprite.index());
            if (cut.metrics().pixels().equals(sprite.metrics().pixels())) {
                return cut.content();
            }
        }
        throw new FormatException("it changed during the build");
    }
}
