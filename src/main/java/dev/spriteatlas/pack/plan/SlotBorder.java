package dev.spriteatlas.pack.plan;

import static dev.spriteatlas.options.PackOptions.BLEED;
import static dev.spriteatlas.options.PackOptions.EXTRUDE;

import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.support.hash.Digest;

/**
 * What is drawn in a slot beside its sprite.
 *
 * @param extrusion how far each edge is repeated into the padding
 */
public record SlotBorder(Borders extrusion, boolean bleed) {
    private static final SlotBorder EMPTY = new SlotBorder(new Borders(0, 0, 0, 0), false);

    /** A side that lost a transparent margin stays transparent, or the sprite would gain a halo there. */
    static SlotBorder of(NamedSprite sprite) {
        Options options = sprite.source().options();
        int reach = options.get(EXTRUDE);
        if (reach == 0 && !options.get(BLEED)) {
            return EMPTY;
        }
        Borders cut = sprite.piece().shape().margins();
        Borders extrusion = new Borders(
                cut.left() > 0 ? 0 : reach,
                cut.right() > 0 ? 0 : reach,
                cut.top() > 0 ? 0 : reach,
                cut.bottom() > 0 ? 0 : reach);
        return new SlotBorder(extrusion, options.get(BLEED));
    }

    public boolean isEmpty() {
        return !bleed && extrusion.left() + extrusion.right() + extrusion.top() + extrusion.bottom() == 0;
    }

    /** Equal for two upright slots exactly when they look alike. */
    Digest appearanceAround(Digest pixels) {
        return isEmpty() ? pixels : pixels.with(Digest.of(extrusion + "/" + bleed));
    }
}
