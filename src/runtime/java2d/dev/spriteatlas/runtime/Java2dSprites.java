package dev.spriteatlas.runtime;

import java.awt.AlphaComposite;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Draws an atlas's sprites with Java2D, with y growing downwards. */
public final class Java2dSprites extends SpriteDrawer<Graphics2D, Java2dSprites.Piece> {
    private static final AffineTransform IN_DEVICE_PIXELS = new AffineTransform();

    private final AffineTransform transform = new AffineTransform();
    private final AlphaComposite[] fades = new AlphaComposite[256];

    static final class Piece extends Recolourings<BufferedImage> {
        final BufferedImage image;
        final boolean smooth;

        /** A smooth sprite with no corner to join to another is left to move by parts of a pixel. */
        final boolean snaps;

        private int[] row = new int[0];

        Piece(BufferedImage image, boolean smooth) {
            super(0);
            this.image = image;
            this.smooth = smooth;
            int right = image.getWidth() - 1;
            int bottom = image.getHeight() - 1;
            int corners =
                    image.getRGB(0, 0) | image.getRGB(right, 0) | image.getRGB(0, bottom) | image.getRGB(right, bottom);
            this.snaps = !smooth || corners >>> 24 != 0;
        }

        @Override
        BufferedImage newImage() {
            row = new int[image.getWidth()];
            return new BufferedImage(
                    image.getWidth(),
                    image.getHeight(),
                    image.isAlphaPremultiplied() ? BufferedImage.TYPE_INT_ARGB_PRE : BufferedImage.TYPE_INT_ARGB);
        }

        @Override
        void fill(BufferedImage copy, Ink ink) {
            for (int y = 0; y < image.getHeight(); y++) {
                image.getRaster().getDataElements(0, y, row.length, 1, row);
                ink.recolour(row, row.length, image.isAlphaPremultiplied());
                copy.getRaster().setDataElements(0, y, row.length, 1, row);
            }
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
        return new Piece(page, !filter.equals("nearest"));
    }

    @Override
    Piece cut(Piece page, int x, int y, int width, int height) {
        return new Piece(page.image.getSubimage(x, y, width, height), page.smooth);
    }

    @Override
    void paint(Graphics2D canvas, Piece piece, Placing placing, Ink ink) {
        BufferedImage image = ink.changesColours() ? piece.in(ink) : piece.image;
        AffineTransform view = canvas.getTransform();
        Composite composite = canvas.getComposite();
        Object interpolation = canvas.getRenderingHint(RenderingHints.KEY_INTERPOLATION);
        placing.transform(
                view.getScaleX(),
                view.getShearX(),
                view.getTranslateX(),
                view.getShearY(),
                view.getScaleY(),
                view.getTranslateY());
        if (piece.snaps && placing.isSquare()) {
            placing.snap(image.getWidth(), image.getHeight());
        }
        canvas.setTransform(IN_DEVICE_PIXELS);
        if (piece.smooth || placing.rightY != 0 || placing.downX != 0) {
            sendToScreen(canvas, image);
        }
        canvas.setComposite(faded(composite, ink.alpha));
        canvas.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                piece.smooth
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        transform.setTransform(placing.rightX, placing.rightY, placing.downX, placing.downY, placing.x, placing.y);
        canvas.drawImage(image, transform, null);
        canvas.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                interpolation == null ? RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR : interpolation);
        canvas.setComposite(composite);
        canvas.setTransform(view);
    }

    /**
     * On X11, the JDK sends an image's first draws through a buffer that all images share. If such a draw is turned or filtered,
     * what other images have left in that buffer shows. After two invisible draws, the image has a buffer of its own.
     */
    private void sendToScreen(Graphics2D canvas, BufferedImage image) {
        GraphicsConfiguration device = canvas.getDeviceConfiguration();
        if (device.getDevice().getType() == GraphicsDevice.TYPE_RASTER_SCREEN
                && !image.getCapabilities(device).isAccelerated()) {
            canvas.setComposite(faded(AlphaComposite.SrcOver, 0));
            canvas.drawImage(image, 0, 0, null);
            canvas.drawImage(image, 0, 0, null);
        }
    }

    private Composite faded(Composite composite, float alpha) {
        if (alpha == 1) {
            return composite;
        }
        AlphaComposite plain =
                composite instanceof AlphaComposite ? (AlphaComposite) composite : AlphaComposite.SrcOver;
        int level = Math.round(255 * alpha * plain.getAlpha());
        if (fades[level] == null || fades[level].getRule() != plain.getRule()) {
            fades[level] = plain.derive(level / 255f);
        }
        return fades[level];
    }
}
