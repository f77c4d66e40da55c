package dev.spriteatlas.format.source.svg.draw;

import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** A part of the recorded picture. */
sealed interface Drawn permits Mark, Layer {
    Placement placement();

    /** The box of its geometry without strokes, markers or effects, in the coordinates of the layer around it. */
    @Nullable
    Rectangle2D boxInParent();

    /** A box around all that it paints, in the coordinates of the layer around it. */
    @Nullable
    Rectangle2D extentInParent();
}
