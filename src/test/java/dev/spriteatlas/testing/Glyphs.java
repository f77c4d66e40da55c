package dev.spriteatlas.testing;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteFont;
import dev.spriteatlas.runtime.SpriteGlyph;

/** Reads glyphs out of a published atlas. */
public final class Glyphs {
    private Glyphs() {}

    public static Image pixels(Baked baked, String font, int codePoint) {
        SpriteGlyph glyph = SpriteFont.of(baked.atlas, font).glyph(codePoint);
        return baked.pixels(glyph.sprite().name()).crop(new Box(glyph.x(), glyph.y(), glyph.width(), glyph.height()));
    }

    /** As in "4x6 at 2,10 advances 8". */
    public static String metrics(Baked baked, String font, int codePoint) {
        SpriteGlyph glyph = SpriteFont.of(baked.atlas, font).glyph(codePoint);
        return glyph.width() + "x" + glyph.height() + " at " + glyph.left() + "," + glyph.top() + " advances "
                + glyph.advance();
    }
}
