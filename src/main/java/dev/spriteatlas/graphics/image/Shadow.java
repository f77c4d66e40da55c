package dev.spriteatlas.graphics.image;

import dev.spriteatlas.graphics.geometry.Box;

/** Draws a picture's silhouette in one colour behind it. */
public final class Shadow {
    private Shadow() {}

    /** The part of the picture's plane that holds both the picture and its shadow. */
    public static Box extent(Image picture, int right, int down) {
        Box own = new Box(0, 0, picture.width(), picture.height());
        return own.union(own.movedBy(right, down));
    }

    /** The result covers the {@link #extent}. */
    public static Image behind(Image picture, int right, int down, int colour) {
        Box extent = extent(picture, right, down);
        Image result = picture.crop(extent.movedBy(-right, -down));
        int[] pixels = result.pixels();
        for (int i = 0; i < pixels.length; i++) {
            int alpha = (Image.alpha(pixels[i]) * Image.alpha(colour) + 127) / 255;
            pixels[i] = alpha == 0 ? 0 : (colour & ~Image.OPAQUE) | (alpha << 24);
        }
        Compositing.drawOver(result, picture, -extent.x(), -extent.y());
        return result;
    }
}
