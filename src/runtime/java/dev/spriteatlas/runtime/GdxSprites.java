package dev.spriteatlas.runtime;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Affine2;

/**
 * Draws an atlas's sprites into a libGDX batch, with y growing upwards. Draw between the batch's {@code begin()} and
 * {@code end()}. Close this object when the game is disposed.
 */
public final class GdxSprites extends SpriteDrawer<Batch, TextureRegion> {
    private final Affine2 transform = new Affine2();

    /** Loads an atlas from the class path by its name, such as {@code "atlas"}. */
    public GdxSprites(String name) {
        this(SpriteAtlas.fromClassPath(name));
    }

    public GdxSprites(SpriteAtlas atlas) {
        super(atlas, false);
    }

    @Override
    TextureRegion upload(byte[] png, boolean premultiplied, String filter) {
        Pixmap pixels = new Pixmap(png, 0, png.length);
        try {
            boolean mipmaps = filter.equals("mipmap");
            TextureFilter enlarging = filter.equals("nearest") ? TextureFilter.Nearest : TextureFilter.Linear;
            Texture page = new Texture(pixels, mipmaps);
            page.setFilter(mipmaps ? TextureFilter.MipMapLinearLinear : enlarging, enlarging);
            return new TextureRegion(page);
        } finally {
            pixels.dispose();
        }
    }

    @Override
    TextureRegion cut(TextureRegion page, int x, int y, int width, int height) {
        return new TextureRegion(page, x, y, width, height);
    }

    /** A batch draws a region from the bottom left corner, so the transform starts there and not at the top left. */
    @Override
    void paint(
            Batch batch, TextureRegion piece, float x, float y, float rightX, float rightY, float downX, float downY) {
        int height = piece.getRegionHeight();
        transform.m00 = rightX;
        transform.m10 = rightY;
        transform.m01 = -downX;
        transform.m11 = -downY;
        transform.m02 = x + height * downX;
        transform.m12 = y + height * downY;
        batch.draw(piece, piece.getRegionWidth(), height, transform);
    }

    @Override
    void flush(Batch batch) {
        batch.flush();
    }

    @Override
    void release(TextureRegion page) {
        page.getTexture().dispose();
    }
}
