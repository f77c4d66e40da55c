package dev.spriteatlas.format.page.png;

import dev.spriteatlas.format.png.PngHeader;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.palette.Palette;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** How a page's pixels are stored in its PNG, always in 8 bits a sample. */
public final class PixelLayout {
    public static final PixelLayout RGBA = new PixelLayout(PngHeader.RGBA, 4, null);
    public static final PixelLayout RGB = new PixelLayout(PngHeader.RGB, 3, null);

    final int colourType;
    final int bytesPerPixel;
    private final @Nullable Palette palette;

    private PixelLayout(int colourType, int bytesPerPixel, @Nullable Palette palette) {
        this.colourType = colourType;
        this.bytesPerPixel = bytesPerPixel;
        this.palette = palette;
    }

    public static PixelLayout indexed(Palette palette) {
        return new PixelLayout(PngHeader.INDEXED, 1, palette);
    }

    byte[] samples(Image band) {
        if (palette != null) {
            return palette.indices(band);
        }
        byte[] rgba = band.toBytes();
        if (bytesPerPixel == RGBA.bytesPerPixel) {
            return rgba;
        }
        byte[] rgb = new byte[bytesPerPixel * band.pixels().length];
        for (int i = 0; i < band.pixels().length; i++) {
            System.arraycopy(rgba, RGBA.bytesPerPixel * i, rgb, bytesPerPixel * i, bytesPerPixel);
        }
        return rgb;
    }

    /** The data of PLTE; empty without a palette. */
    byte[] colours() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int i = 0; palette != null && i < palette.size(); i++) {
            out.write(Image.red(palette.colour(i)));
            out.write(Image.green(palette.colour(i)));
            out.write(Image.blue(palette.colour(i)));
        }
        return out.toByteArray();
    }

    /** The data of tRNS. A palette starts with its translucent colours. */
    byte[] alphas() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int i = 0; palette != null && i < palette.size() && Image.alpha(palette.colour(i)) < 255; i++) {
            out.write(Image.alpha(palette.colour(i)));
        }
        return out.toByteArray();
    }
}
