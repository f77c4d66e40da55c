package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.graphics.image.Image;

/** Blends pixels onto a canvas with one mode and opacity. */
record Brush(Image canvas, BlendMode mode, int opacity) {

    void paint(int x, int y, int pixel) {
        if (pixel != 0) {
            canvas.set(x, y, Blending.blend(mode, canvas.get(x, y), pixel, opacity));
        }
    }

    /** Paints an image of the canvas's size. */
    void paint(Image image) {
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                paint(x, y, image.get(x, y));
            }
        }
    }
}
