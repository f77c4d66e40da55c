package dev.spriteatlas.format.source.icc;

import dev.spriteatlas.graphics.image.ColourProfile;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.awt.color.CMMException;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;

/** A profile that has only look-up tables, as some of scanners and cameras do. The JDK applies it. */
final class TableProfile {
    private TableProfile() {}

    static ColourProfile read(byte[] icc) throws FormatException {
        try {
            ICC_ColorSpace space = new ICC_ColorSpace(ICC_Profile.getInstance(icc));
            // The JDK finds some damage only at the first colour.
            convert(space, Image.OPAQUE);
            return new ColourProfile(pixel -> convert(space, pixel), true);
        } catch (IllegalArgumentException | CMMException e) {
            throw new FormatException("the JDK cannot read it", e);
        }
    }

    private static int convert(ICC_ColorSpace space, int pixel) {
        float[] rgb =
                space.toRGB(new float[] {Image.red(pixel) / 255f, Image.green(pixel) / 255f, Image.blue(pixel) / 255f});
        return Image.rgba(Math.round(255 * rgb[0]), Math.round(255 * rgb[1]), Math.round(255 * rgb[2]), 255);
    }
}
