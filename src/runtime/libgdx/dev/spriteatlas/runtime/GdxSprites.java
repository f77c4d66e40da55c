package dev.spriteatlas.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Affine2;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Draws an atlas's sprites into a libGDX batch, with y growing upwards. Draw between the batch's {@code begin()} and
 * {@code end()}. Close this object when the game is disposed.
 */
public final class GdxSprites extends SpriteDrawer<Batch, GdxSprites.Piece> {
    /** In pixels of the page. Without it, a screen pixel on a tile's very edge can sample the padding, and show as a gap. */
    private static final float INSET = 1f / 64;

    private final Affine2 transform = new Affine2();
    private final TextureRegion drawn = new TextureRegion();
    private final Color before = new Color();
    private final Map<String, AtlasRegion> handedOut = new HashMap<>();

    static final class Piece {
        final GdxPage page;
        final int x;
        final int y;
        final int width;
        final int height;

        Piece(GdxPage page, int x, int y, int width, int height) {
            this.page = page;
            this.x = x;
            this.y = y;
            this.width = width;
            this.height = height;
        }
    }

    /** Loads an atlas from the class path by its name, such as {@code "atlas"}. */
    public GdxSprites(String name) {
        this(SpriteAtlas.fromClassPath(name));
    }

    public GdxSprites(SpriteAtlas atlas) {
        super(atlas, false);
    }

    /** The region of a sprite, or of an animation's first frame. See {@link #region(String, long)}. */
    public AtlasRegion region(String name) {
        return region(name, 0);
    }

    /**
     * The region of the frame that an animation shows {@code millis} milliseconds after its start, for code that needs a
     * {@code TextureRegion}. Its sizes are in pixels of the page, and it is trimmed and rotated as in a {@code TextureAtlas}.
     *
     * <p>Each sprite has one region object, which follows new bakes whenever the game draws with this class or calls this method.
     * A {@code Sprite} or {@code NinePatch} copies a region, and so cannot follow: make those from {@code LiveAtlas}. An unknown
     * name throws {@link AssetException}.
     */
    public AtlasRegion region(String name, long millis) {
        Optional<SpriteAnimation> animation = find(name);
        SpriteRegion frame = animation.isPresent() ? animation.get().frameAt(millis) : atlas().region(name);
        Texture texture = page(frame.page()).page.texture;
        AtlasRegion region = handedOut.get(frame.name());
        if (region == null) {
            region = new AtlasRegion(texture, 0, 0, 0, 0);
            describe(frame, region);
            handedOut.put(frame.name(), region);
        }
        return region;
    }

    private void describe(SpriteRegion frame, AtlasRegion region) {
        boolean turned = frame.rotation() != SpriteRegion.Rotation.NONE;
        region.name = frame.name();
        region.packedWidth = turned ? frame.height() : frame.width();
        region.packedHeight = turned ? frame.width() : frame.height();
        region.setTexture(page(frame.page()).page.texture);
        region.setRegion(frame.x(), frame.y(), region.packedWidth, region.packedHeight);
        region.originalWidth = frame.fullWidth();
        region.originalHeight = frame.fullHeight();
        region.offsetX = frame.left();
        region.offsetY = frame.fullHeight() - frame.top() - frame.height();
        region.rotate = frame.rotation() == SpriteRegion.Rotation.CCW;
        region.degrees = region.rotate ? 90 : turned ? 270 : 0;
    }

    @Override
    void atlasChanged() {
        handedOut.forEach((name, region) -> {
            if (exists(name)) {
                boolean flipX = region.isFlipX();
                boolean flipY = region.isFlipY();
                describe(atlas().region(name), region);
                region.flip(flipX, flipY);
            } else {
                // Its old texture is gone.
                region.setTexture(page(atlas().pages().get(0)).page.texture);
                region.setRegion(0, 0, 0, 0);
            }
        });
    }

    @Override
    String filterOf(AtlasPage page) {
        return page.exactFilter();
    }

    @Override
    Piece upload(byte[] png, boolean premultiplied, String filter) {
        GdxPage page = new GdxPage(png, premultiplied, filter);
        return new Piece(page, 0, 0, page.texture.getWidth(), page.texture.getHeight());
    }

    @Override
    Piece cut(Piece page, int x, int y, int width, int height) {
        return new Piece(page.page, x, y, width, height);
    }

    /** A flash is the sprite made darker, with its silhouette in the flash's colour added to it. */
    @Override
    void paint(Batch batch, Piece piece, Placing placing, Ink ink) {
        // A batch draws a region from its bottom left corner.
        transform.m00 = (float) placing.rightX;
        transform.m10 = (float) placing.rightY;
        transform.m01 = (float) -placing.downX;
        transform.m11 = (float) -placing.downY;
        transform.m02 = (float) placing.xOf(0, piece.height);
        transform.m12 = (float) placing.yOf(0, piece.height);
        before.set(batch.getColor());
        int source = batch.getBlendSrcFunc();
        int target = batch.getBlendDstFunc();
        int sourceAlpha = batch.getBlendSrcFuncAlpha();
        int targetAlpha = batch.getBlendDstFuncAlpha();
        // The batch's usual blending would multiply a premultiplied page by its alpha again.
        boolean multipliesTwice = piece.page.premultiplied && source == GL20.GL_SRC_ALPHA;
        int blending = multipliesTwice ? GL20.GL_ONE : source;
        float level = multipliesTwice ? before.a : 1;
        float flash = ink.flashAmount / 255f;
        Texture texture = ink.spread > 0
                ? piece.page.silhouette(ink.multiChannel ? -ink.spread : ink.spread)
                : piece.page.texture;
        // A batch flushes only if the functions change.
        batch.setBlendFunctionSeparate(blending, target, sourceAlpha, targetAlpha);
        paint(batch, piece, texture, ink.tint, level * (1 - flash), ink.alpha);
        if (flash > 0) {
            batch.setBlendFunctionSeparate(blending, GL20.GL_ONE, GL20.GL_ZERO, GL20.GL_ONE);
            paint(batch, piece, piece.page.silhouette(0), ink.flash, level * flash, ink.alpha);
        }
        batch.setBlendFunctionSeparate(source, target, sourceAlpha, targetAlpha);
        batch.setColor(before);
    }

    private void paint(Batch batch, Piece piece, Texture texture, int rgb, float brightness, float alpha) {
        float level = brightness * (piece.page.premultiplied ? alpha : 1) / 255;
        batch.setColor(
                before.r * level * (rgb >> 16),
                before.g * level * ((rgb >> 8) & 0xFF),
                before.b * level * (rgb & 0xFF),
                before.a * alpha);
        float width = texture.getWidth();
        float height = texture.getHeight();
        drawn.setTexture(texture);
        drawn.setRegion(
                (piece.x + INSET) / width,
                (piece.y + INSET) / height,
                (piece.x + piece.width - INSET) / width,
                (piece.y + piece.height - INSET) / height);
        batch.draw(drawn, piece.width, piece.height, transform);
    }

    @Override
    void release(Piece page, boolean closing) {
        if (closing) {
            page.page.dispose();
        } else {
            Gdx.app.postRunnable(page.page::dispose);
        }
    }
}
