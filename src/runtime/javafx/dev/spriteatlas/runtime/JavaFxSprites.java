package dev.spriteatlas.runtime;

import java.io.ByteArrayInputStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelReader;
import javafx.scene.image.WritableImage;
import javafx.scene.transform.Affine;

/** Draws an atlas's sprites on a JavaFX canvas, with y growing downwards. Needs JavaFX 12 or later. */
public final class JavaFxSprites extends SpriteDrawer<GraphicsContext, JavaFxSprites.Piece> {
    private final Affine before = new Affine();

    static final class Piece extends Recolourings<WritableImage> {
        /** A canvas reads an image only when it is next shown. */
        private static final long IDLE_NANOS = 500_000_000;

        final Image page;
        final boolean smooth;
        final int x;
        final int y;
        final int width;
        final int height;

        /** A smooth sprite with no corner to join to another is left to move by parts of a pixel. */
        final boolean snaps;

        private int[] row = new int[0];

        Piece(Image page, boolean smooth, int x, int y, int width, int height) {
            super(IDLE_NANOS);
            this.page = page;
            this.smooth = smooth;
            this.x = x;
            this.y = y;
            this.width = width;
            this.height = height;
            PixelReader pixels = page.getPixelReader();
            int right = x + width - 1;
            int bottom = y + height - 1;
            int corners = pixels.getArgb(x, y)
                    | pixels.getArgb(right, y)
                    | pixels.getArgb(x, bottom)
                    | pixels.getArgb(right, bottom);
            this.snaps = !smooth || corners >>> 24 != 0;
        }

        @Override
        WritableImage newImage() {
            row = new int[width];
            return new WritableImage(width, height);
        }

        @Override
        void fill(WritableImage copy, Ink ink) {
            for (int line = 0; line < height; line++) {
                page.getPixelReader()
                        .getPixels(x, y + line, width, 1, PixelFormat.getIntArgbPreInstance(), row, 0, width);
                ink.recolour(row, width, true);
                copy.getPixelWriter().setPixels(0, line, width, 1, PixelFormat.getIntArgbPreInstance(), row, 0, width);
            }
        }
    }

    /** Loads an atlas from the class path by its name, such as {@code "atlas"}. */
    public JavaFxSprites(String name) {
        this(SpriteAtlas.fromModule(JavaFxSprites.class.getModule(), name));
    }

    public JavaFxSprites(SpriteAtlas atlas) {
        super(atlas, true);
    }

    @Override
    Piece upload(byte[] png, boolean premultiplied, String filter) {
        if (premultiplied) {
            throw new AssetException("JavaFX premultiplies every image itself. Bake without <premultiplyAlpha>.");
        }
        Image page = new Image(new ByteArrayInputStream(png));
        if (page.isError()) {
            throw new AssetException("JavaFX cannot decode a page: " + page.getException(), page.getException());
        }
        return new Piece(page, !filter.equals("nearest"), 0, 0, (int) page.getWidth(), (int) page.getHeight());
    }

    @Override
    Piece cut(Piece page, int x, int y, int width, int height) {
        return new Piece(page.page, page.smooth, x, y, width, height);
    }

    @Override
    void paint(GraphicsContext canvas, Piece piece, Placing placing, Ink ink) {
        boolean wasSmooth = canvas.isImageSmoothing();
        double alpha = canvas.getGlobalAlpha();
        canvas.getTransform(before);
        placing.transform(
                before.getMxx(), before.getMxy(), before.getTx(), before.getMyx(), before.getMyy(), before.getTy());
        if (piece.snaps && placing.isSquare()) {
            placing.snap(piece.width, piece.height);
        }
        canvas.setTransform(placing.rightX, placing.rightY, placing.downX, placing.downY, placing.x, placing.y);
        canvas.setImageSmoothing(piece.smooth);
        canvas.setGlobalAlpha(alpha * ink.alpha);
        if (ink.changesColours()) {
            canvas.drawImage(piece.in(ink), 0, 0);
        } else {
            canvas.drawImage(piece.page, piece.x, piece.y, piece.width, piece.height, 0, 0, piece.width, piece.height);
        }
        canvas.setGlobalAlpha(alpha);
        canvas.setImageSmoothing(wasSmooth);
        canvas.setTransform(before);
    }
}
