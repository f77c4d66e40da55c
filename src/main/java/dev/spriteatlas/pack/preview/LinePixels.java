package dev.spriteatlas.pack.preview;

import static dev.spriteatlas.options.PackOptions.EDIT;

import dev.spriteatlas.format.source.artwork.NinePatch;
import dev.spriteatlas.format.source.artwork.Resize;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.pack.measure.MeasuredSprite;
import dev.spriteatlas.pack.scan.Recipe;
import dev.spriteatlas.pack.scan.SourceFile;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Relates the pixels of a file or sprite to those that the lines of {@code atlas.properties} count. */
final class LinePixels {
    /** From the sprite after the steps so far to the sprite before them, in the file's pixels and in a canvas's order. */
    private double[] back = {1, 0, 0, 1, 0, 0};

    private double width;
    private double height;

    private LinePixels(Size size) {
        this.width = size.width();
        this.height = size.height();
    }

    /**
     * The matrix that takes a place in the packed, untrimmed sprite to where a {@code slice} or {@code pivot} line has it. Those lines
     * count before edits and scaling. Empty if nothing moves.
     */
    static List<Double> matrixOf(MeasuredSprite sprite, Origins.@Nullable Origin origin) {
        SourceFile source = sprite.source();
        Optional<Resize> resize = source.recipe().facts().resize();
        double unit = unitOf(source);
        // An edited sprite always has an origin.
        LinePixels pixels = new LinePixels(origin == null ? new Size(1, 1) : sizeBeforeEdits(sprite, origin));
        for (Setting<List<EditStep>> line : source.options().settingsOf(EDIT)) {
            line.value().forEach(step -> pixels.take(step, line.namesAScale() ? 1 : unit));
        }
        source.shaping()
                .copy()
                .ifPresent(line -> line.value()
                        .orElse(List.of())
                        .forEach(step -> pixels.take(step, line.namesAScale() ? 1 : unit)));
        double shrink = 1 / resize.map(LinePixels::ratio).orElse(1.0);
        pixels.undoneBy(shrink, 0, 0, shrink, 0, 0);
        // Adding zero turns -0.0 into 0.0.
        List<Double> matrix =
                Arrays.stream(pixels.back).mapToObj(entry -> entry / unit + 0.0).toList();
        return matrix.equals(List.of(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)) ? List.of() : matrix;
    }

    private static Size sizeBeforeEdits(MeasuredSprite sprite, Origins.Origin origin) {
        Recipe.Facts facts = sprite.source().recipe().facts();
        Origins.Cut cut = origin.cut();
        Size size = new Size(origin.picture().width(), origin.picture().height());
        if (cut != null && cut.kind() == Origins.Kind.DESCRIBED) {
            Shape shape =
                    facts.sheet().orElseThrow().regions().get(sprite.index()).shape();
            size = new Size(shape.fullWidth(), shape.fullHeight());
        } else if (cut != null) {
            size = new Size(cut.box().width(), cut.box().height());
        }
        boolean framed = facts.framed()
                || (cut != null
                        && cut.label().endsWith(NinePatch.SUFFIX)
                        && sprite.metrics().stretches());
        return framed ? new Size(size.width() - 2, size.height() - 2) : size;
    }

    private void take(EditStep step, double unit) {
        if (step instanceof EditStep.Turn turn) {
            for (int i = 0; i < turn.quarters(); i++) {
                undoneBy(0, -1, 1, 0, 0, height);
                resize(height, width);
            }
        } else if (step instanceof EditStep.Flip flip && flip.across()) {
            undoneBy(-1, 0, 0, 1, width, 0);
        } else if (step instanceof EditStep.Flip) {
            undoneBy(1, 0, 0, -1, 0, height);
        } else if (step instanceof EditStep.Crop crop) {
            undoneBy(1, 0, 0, 1, unit * crop.box().x(), unit * crop.box().y());
            resize(unit * crop.box().width(), unit * crop.box().height());
        } else if (step instanceof EditStep.Outline outline) {
            double added = unit * outline.width();
            undoneBy(1, 0, 0, 1, -added, -added);
            resize(width + 2 * added, height + 2 * added);
        }
    }

    private void resize(double newWidth, double newHeight) {
        width = newWidth;
        height = newHeight;
    }

    /** Adds a step, which x' = ax + cy + e and y' = bx + dy + f take back. */
    private void undoneBy(double a, double b, double c, double d, double e, double f) {
        back = new double[] {
            back[0] * a + back[2] * b, back[1] * a + back[3] * b,
            back[0] * c + back[2] * d, back[1] * c + back[3] * d,
            back[0] * e + back[2] * f + back[4], back[1] * e + back[3] * f + back[5]
        };
    }

    /** The file's pixels to one of a line: 2 for {@code x@2x.png} beside {@code x.png}. */
    static double unitOf(SourceFile source) {
        return ratio(source.shaping().unit());
    }

    private static double ratio(Resize resize) {
        return resize.to().toDecimal().doubleValue() / resize.from().toDecimal().doubleValue();
    }
}
