package dev.spriteatlas.runtime;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Draws an atlas's sprites with Java2D, with y growing downwards. */
public final class Java2dSprites extends SpriteDrawer<Graphics2D, Java2dSprites.Piece> {
    private final AffineTransform transform = new AffineTransform();

    static final class Piece {
        final BufferedImage image;
        final Object interpolation;

        Piece(BufferedImage image, Object interpolation) {
            this.image = image;
            this.interpolation = interpolation;
        }
    }

    /** Loads an atlas from the class path by its name, such as {@code "atlas"}. */
    public Java2dSprites(String name) {
        this(SpriteAtlas.fromModule(Java2dSprites.class.getModule(), name));
    }

    public Java2dSprites(SpriteAtlas atlas) {
        super(atlas, true);
    }

    @Override
    Piece upload(byte[] png, boolean premultiplied, String filter) {
        BufferedImage file;
        try {
            file = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
        } catch (IOException e) {
            throw new AssetException("Java2D cannot decode a page: " + e, e);
        }
        if (file == null) {
            throw new AssetException("Java2D cannot decode a page that is no PNG");
        }
        int width = file.getWidth();
        int height = file.getHeight();
        BufferedImage page = new BufferedImage(
                width, height, premultiplied ? BufferedImage.TYPE_INT_ARGB_PRE : BufferedImage.TYPE_INT_ARGB);
        page.getRaster().setDataElements(0, 0, width, height, file.getRGB(0, 0, width, height, null, 0, width));
        return new Piece(
                page,
                filter.equals("nearest")
                        ? RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR
                        : RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    }

    @Override
    Piece cut(Piece page, int x, int y, int width, int height) {
        return new Piece(page.image.getSubimage(x, y, width, height), page.interpolation);
    }

    @Override
    void paint(Graphics2D canvas, Piece piece, float x, float y, float rightX, float rightY, float downX, float downY) {
        Object before = canvas.getRenderingHint(RenderingHints.KEY_INTERPOLATION);
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, piece.interpolation);
        transform.setTransform(rightX, rightY, downX, downY, x, y);
        canvas.drawImage(piece.image, transform, null);
        canvas.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                before == null ? RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR : before);
    }
}
