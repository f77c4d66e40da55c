package dev.spriteatlas.format.source.svg.draw;

import java.awt.AlphaComposite;
import java.awt.Composite;
import java.awt.CompositeContext;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** A blend mode as Java2D takes it. Both sides are the pixels of a {@link Surface}. */
record Blending(Plane.Mixer mixer, float opacity) implements Composite, CompositeContext {
    static Composite of(String mode, float opacity) {
        return mode.equals("normal")
                ? AlphaComposite.SrcOver.derive(opacity)
                : new Blending(Mixers.blend(mode), opacity);
    }

    @Override
    public CompositeContext createContext(ColorModel source, ColorModel target, RenderingHints hints) {
        return this;
    }

    @Override
    public void compose(Raster source, Raster backdrop, WritableRaster result) {
        int width = Math.min(source.getWidth(), backdrop.getWidth());
        Rectangle row = new Rectangle(width, 1);
        int[] above = new int[width];
        int[] below = new int[width];
        for (int y = 0; y < Math.min(source.getHeight(), backdrop.getHeight()); y++) {
            source.getDataElements(source.getMinX(), source.getMinY() + y, width, 1, above);
            backdrop.getDataElements(backdrop.getMinX(), backdrop.getMinY() + y, width, 1, below);
            Plane.of(row, above, false)
                    .mixed(Plane.of(row, below, false), this::mix)
                    .writeTo(below);
            result.setDataElements(result.getMinX(), result.getMinY() + y, width, 1, below);
        }
    }

    private void mix(float[] top, float[] bottom) {
        for (int i = 0; i < top.length; i++) {
            top[i] *= opacity;
        }
        mixer.mix(top, bottom);
    }

    @Override
    public void dispose() {}
}
