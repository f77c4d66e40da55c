package dev.spriteatlas.pack.draw;

import static dev.spriteatlas.options.PackOptions.PADDING;
import static dev.spriteatlas.options.PackOptions.PREMULTIPLY_ALPHA;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.image.Bleed;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.pixels.PixelStore;
import dev.spriteatlas.pack.pixels.Pixels;
import dev.spriteatlas.pack.plan.FilledSlot;
import dev.spriteatlas.pack.plan.SlotBorder;
import dev.spriteatlas.pack.read.PiecePixels;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.io.IOException;
import java.util.Arrays;

/** Draws the slots of one page. Each is prepared once, however many bands it spans. Threads may share it. */
final class SlotPainter implements AutoCloseable {
    /** Bleeding holds the sprite, its padded copy, a queue as large, and a byte for each pixel. */
    private static final int WORKING_COPIES = 4;

    private final PageLayer layer;
    private final int padding;
    private final boolean premultiply;
    private final PiecePixels sprites;
    private final MemoryBudget budget;
    private final PixelStore prepared;

    SlotPainter(PageLayer layer, Options options, PiecePixels sprites, MemoryBudget budget, PixelStore prepared) {
        this.layer = layer;
        this.padding = options.get(PADDING);
        this.premultiply = layer == PageLayer.COLOUR && options.get(PREMULTIPLY_ALPHA);
        this.sprites = sprites;
        this.budget = budget;
        this.prepared = prepared;
    }

    /** Draws the part of a slot that lies in a band. */
    void paint(FilledSlot slot, Image band, int bandTop) throws IOException, FormatException {
        int inset = slot.border().isEmpty() ? padding : 0;
        pixelsOf(slot).pasteInto(band, slot.box().x() + inset, slot.box().y() + inset - bandTop);
    }

    private Pixels pixelsOf(FilledSlot slot) throws IOException, FormatException {
        boolean changes = layer == PageLayer.NORMALS
                || premultiply
                || !slot.border().isEmpty()
                || slot.rotation() != Rotation.NONE;
        Pixels asMeasured = changes ? null : sprites.kept(slot.sprite().piece());
        if (asMeasured != null) {
            return asMeasured;
        }
        Digest appearance = layer.appearance(slot);
        // Threads on neighbouring bands want the same slot at the same moment.
        synchronized (layer.art(slot).source()) {
            Pixels ready = prepared.get(appearance);
            if (ready != null) {
                return ready;
            }
            Image content =
                    sprites.load(layer.art(slot).source(), layer.art(slot).piece());
            Image image = changes ? transformWithinBudget(content, slot) : content;
            prepared.put(appearance, image);
            return new Pixels.InMemory(image);
        }
    }

    @SuppressWarnings("try") // The share is only held.
    private Image transformWithinBudget(Image content, FilledSlot slot) throws FormatException {
        long bytes = WORKING_COPIES * Image.bytes(slot.box().width(), slot.box().height());
        try (MemoryBudget.Share share = budget.pixels.take(bytes)) {
            return layer != PageLayer.NORMALS ? transform(content, slot) : fitNormalMap(content, slot);
        } catch (OutOfMemoryError e) {
            throw new FormatException(
                    Limits.heapExhausted(slot.border().bleed() ? "drawing it with bleed" : "drawing it"), e);
        }
    }

    private Image transform(Image content, FilledSlot slot) {
        SlotBorder border = slot.border();
        Image image = border.isEmpty() ? content : Transforms.extrude(content, padding, border.extrusion());
        if (border.bleed()) {
            Bleed.spread(image);
        }
        return Transforms.rotate(premultiply ? Transforms.premultiply(image) : image, slot.rotation());
    }

    /** Cut to the sprite's trim and extruded as it is, but never bled or premultiplied. */
    private Image fitNormalMap(Image map, FilledSlot slot) {
        Box place = slot.sprite().normalMapPlace();
        Image content = new Image(
                slot.sprite().content().width(), slot.sprite().content().height());
        content.paste(map, place.x(), place.y());
        Image image = slot.border().isEmpty()
                ? content
                : Transforms.extrude(content, padding, slot.border().extrusion());
        int[] pixels = image.pixels();
        Arrays.setAll(pixels, i -> Image.alpha(pixels[i]) == 0 ? layer.background() : pixels[i]);
        return image;
    }

    @Override
    public void close() throws IOException {
        prepared.close();
    }
}
