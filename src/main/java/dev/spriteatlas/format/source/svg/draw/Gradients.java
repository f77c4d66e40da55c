package dev.spriteatlas.format.source.svg.draw;

import com.github.weisj.jsvg.paint.impl.jdk.SVGRadialGradientPaint;
import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.style.Lengths;
import dev.spriteatlas.format.source.svg.style.Transforms;
import java.awt.Color;
import java.awt.LinearGradientPaint;
import java.awt.MultipleGradientPaint.ColorSpaceType;
import java.awt.MultipleGradientPaint.CycleMethod;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** Makes Java2D's paint for a gradient. JSVG's own would be fitted to the control points of a curved shape. */
final class Gradients {
    private final Ink.Gradient gradient;
    private final Rectangle2D whole;
    private final AffineTransform transform;

    private Gradients(Ink.Gradient gradient, Frame frame, AffineTransform toDevice) {
        boolean ofBox = gradient.attributes()
                .getOrDefault("gradientUnits", Frame.OF_BOX)
                .equals(Frame.OF_BOX);
        this.gradient = gradient;
        this.whole = ofBox ? new Rectangle(1, 1) : frame.viewport();
        this.transform = ofBox ? Boxes.fromUnits(frame.box()) : new AffineTransform();
        transform.concatenate(Transforms.of(attribute("gradientTransform", "none")));
        Point2D halfPixel = Boxes.halfPixel(toDevice);
        transform.preConcatenate(AffineTransform.getTranslateInstance(-halfPixel.getX(), -halfPixel.getY()));
    }

    /** Empty if the gradient has no area. */
    static Optional<Paint> paint(Ink.Gradient gradient, Frame frame, AffineTransform toDevice, Doubts doubts) {
        Gradients maker = new Gradients(gradient, frame, toDevice);
        if (Boxes.inverse(maker.transform) == null) {
            return Optional.empty();
        }
        return Optional.of(gradient.radial() ? maker.radial(doubts) : maker.linear());
    }

    private Paint linear() {
        Point2D start = point(attribute("x1", "0"), attribute("y1", "0"));
        Point2D end = point(attribute("x2", "100%"), attribute("y2", "0"));
        return start.equals(end)
                ? lastColour()
                : new LinearGradientPaint(start, end, offsets(), colours(), cycle(), ColorSpaceType.SRGB, transform);
    }

    private Paint radial(Doubts doubts) {
        String centreX = attribute("cx", "50%");
        String centreY = attribute("cy", "50%");
        Point2D centre = point(centreX, centreY);
        Point2D focus = point(attribute("fx", centreX), attribute("fy", centreY));
        double diagonal = StrictMath.hypot(whole.getWidth(), whole.getHeight()) / Math.sqrt(2);
        float radius = (float) Lengths.resolve(attribute("r", "50%"), diagonal);
        float focalRadius = (float) Lengths.resolve(attribute("fr", "0"), diagonal);
        if (radius <= 0) {
            return lastColour();
        }
        if (centre.distance(focus) + focalRadius > radius) {
            doubts.add("a <radialGradient> whose focus lies outside its circle");
        }
        return focalRadius == 0
                ? new RadialGradientPaint(
                        centre, radius, focus, offsets(), colours(), cycle(), ColorSpaceType.SRGB, transform)
                : new SVGRadialGradientPaint(
                        centre,
                        radius,
                        focus,
                        focalRadius,
                        offsets(),
                        colours(),
                        cycle(),
                        ColorSpaceType.SRGB,
                        transform);
    }

    /** Java2D wants each offset above the last, where SVG makes a hard edge of two equal ones. */
    private float[] offsets() {
        float[] offsets = new float[gradient.stops().size()];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = Math.max(gradient.stops().get(i).offset(), i == 0 ? 0 : Math.nextUp(offsets[i - 1]));
        }
        for (int i = offsets.length - 1; i >= 0; i--) {
            offsets[i] = Math.min(offsets[i], i == offsets.length - 1 ? 1 : Math.nextDown(offsets[i + 1]));
        }
        return offsets;
    }

    private Color[] colours() {
        return gradient.stops().stream().map(Ink.Stop::colour).toArray(Color[]::new);
    }

    private Color lastColour() {
        return gradient.stops().get(gradient.stops().size() - 1).colour();
    }

    private CycleMethod cycle() {
        return switch (attribute("spreadMethod", "pad")) {
            case "reflect" -> CycleMethod.REFLECT;
            case "repeat" -> CycleMethod.REPEAT;
            default -> CycleMethod.NO_CYCLE;
        };
    }

    private Point2D point(String x, String y) {
        return new Point2D.Double(Lengths.resolve(x, whole.getWidth()), Lengths.resolve(y, whole.getHeight()));
    }

    private String attribute(String name, String absent) {
        return gradient.attributes().getOrDefault(name, absent);
    }
}
