package dev.spriteatlas.runtime;

import java.io.ByteArrayInputStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.transform.Affine;

/** Draws an atlas's sprites on a JavaFX canvas, with y growing downwards. Needs JavaFX 12 or later. */
public final class JavaFxSprites extends SpriteDrawer<GraphicsContext, JavaFxSprites.Piece> {
    private final Affine before = new Affine();

    static final class Piece {
        final Image page;
        final boolean smooth;
        final double x;
        final double y;
        final double width;
        final double height;

        Piece(Image page, boolean smooth, double x, double y, double width, double height) {
            this.page = page;
            this.smooth = smooth;
            this.x = x;
            this.y = y;
            this.width = width;
            this.height = height;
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
        return new Piece(page, !filter.equals("nearest"), 0, 0, page.getWidth(), page.getHeight());
    }

    @Override
    Piece cut(Piece page, int x, int y, int width, int height) {
        return new Piece(page.page, page.smooth, x, y, width, height);
    }

    @Override
    void paint(
            GraphicsContext canvas,
            Piece piece,
            float x,
            float y,
            float rightX,
            float rightY,
            float downX,
            float downY) {
        boolean wasSmooth = canvas.isImageSmoothing();
        canvas.getTransform(before);
        canvas.transform(rightX, rightY, downX, downY, x, y);
        canvas.setImageSmoothing(piece.smooth);
        canvas.drawImage(piece.page, piece.x, piece.y, piece.width, piece.height, 0, 0, piece.width, piece.height);
        canvas.setImageSmoothing(wasSmooth);
        canvas.setTransform(before);
    }
}
