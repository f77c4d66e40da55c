package dev.spriteatlas.format.source.svg.draw;

import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.graphics.image.Image;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Runs a filter, of the steps that shadows, glows and tints are made of. JSVG's own filters know no subregion, no
 * spread and no turned or mirrored offset, and blur in the wrong colour space.
 */
final class Filtering {
    /** The planes that one step works with at once, besides the results that are kept under a name. */
    private static final int WORKING_PLANES = 6;

    /** How far outside the visible area a step may fetch pixels from. */
    private static final int LONGEST_REACH = 1024;

    private static final Plane.Mixer OVER = Mixers.composite("over");

    /** The region is in the user's coordinates. */
    private record Result(Plane plane, Rectangle2D region) {}

    private final Filter filter;
    private final Frame frame;
    private final Rectangle2D region;
    private final AffineTransform transform;
    private final AffineTransform fromStepUnits;
    private final Doubts doubts;
    private final Map<String, Result> results = new HashMap<>();

    Filtering(Filter filter, Frame frame, AffineTransform transform, Doubts doubts) {
        this.filter = filter;
        this.frame = frame;
        this.region = frame.region(filter.attributes(), "filterUnits");
        this.transform = transform;
        this.doubts = doubts;
        this.fromStepUnits = new AffineTransform(transform);
        fromStepUnits.concatenate(frame.content(filter.attributes(), "primitiveUnits"));
    }

    Surface apply(Rectangle visible, Consumer<Surface> content) {
        if (filter.steps().isEmpty()) {
            return new Surface(visible);
        }
        Surface source = new Surface(sourceArea(visible));
        content.accept(source);
        Surface result = filter.known() ? run(source) : JsvgFilter.run(filter, frame, transform, source, doubts);
        if (Boxes.isTurned(transform)) {
            result.keepInside(region, transform);
        }
        return result;
    }

    /** About the most memory that {@link #apply} takes at once. */
    long bytes(Rectangle visible) {
        Rectangle area = sourceArea(visible);
        long named = filter.steps().stream()
                .map(step -> step.attribute("result", ""))
                .filter(name -> !name.isEmpty())
                .distinct()
                .count();
        return (WORKING_PLANES + named) * Plane.CHANNELS * Image.bytes(area.width, area.height);
    }

    private Rectangle sourceArea(Rectangle visible) {
        Rectangle area = new Rectangle(visible);
        int reach = reach();
        area.grow(reach, reach);
        Rectangle needed = area.intersection(pixelsOf(region));
        return needed.isEmpty() ? visible : needed.union(visible);
    }

    /** Paints the result over the source. */
    private Surface run(Surface source) {
        Result graphic = new Result(
                Plane.of(source.area(), source.pixels(), filter.steps().get(0).linear()), region);
        results.put("SourceGraphic", graphic);
        Result last = graphic;
        for (Filter.Step step : filter.steps()) {
            List<Result> inputs = inputs(step, last, graphic);
            List<Plane> planes = inputs.stream()
                    .map(input -> input.plane().in(step.linear()))
                    .toList();
            Rectangle2D subregion = subregion(step, inputs);
            last = new Result(compute(step, planes, source.area()).moved(0, 0, pixelsOf(subregion)), subregion);
            if (!step.attribute("result", "").isEmpty()) {
                results.put(step.attribute("result", ""), last);
            }
        }
        last.plane().writeTo(source.pixels());
        return source;
    }

    private List<Result> inputs(Filter.Step step, Result last, Result graphic) {
        Stream<String> names = switch (step.tag().name()) {
            case "feFlood" -> Stream.of();
            case "feBlend", "feComposite" -> Stream.of(step.attribute("in", ""), step.attribute("in2", ""));
            case "feMerge" ->
                step.tag().children().stream().map(node -> node.attributes().getOrDefault("in", ""));
            default -> Stream.of(step.attribute("in", ""));
        };
        return names.map(name -> name.equals("SourceAlpha")
                        ? new Result(graphic.plane().mapped(pixel -> Arrays.fill(pixel, 0, Plane.ALPHA, 0)), region)
                        : results.getOrDefault(name, last))
                .toList();
    }

    private Plane compute(Filter.Step step, List<Plane> inputs, Rectangle area) {
        String operator = step.attribute("operator", "");
        return switch (step.tag().name()) {
            case "feFlood" -> Plane.filled(area, step.colour(), step.linear());
            case "feOffset" -> shifted(inputs.get(0), step);
            case "feGaussianBlur" -> blurred(inputs.get(0), step);
            case "feMorphology" -> spread(inputs.get(0), lengths(step, "radius"), operator.equals("dilate"));
            case "feColorMatrix" -> inputs.get(0).mapped(Recolouring.colourMatrix(step));
            case "feComponentTransfer" -> inputs.get(0).mapped(Recolouring.componentTransfer(step));
            case "feBlend" -> inputs.get(0).mixed(inputs.get(1), Mixers.blend(step.attribute("mode", "normal")));
            case "feComposite" ->
                inputs.get(0)
                        .mixed(
                                inputs.get(1),
                                operator.equals("arithmetic")
                                        ? Mixers.arithmetic(step.tag())
                                        : Mixers.composite(operator));
            case "feDropShadow" -> inputs.get(0).mixed(shadow(inputs.get(0), step), OVER);
            default ->
                inputs.stream().reduce(Plane.clear(area, step.linear()), (below, above) -> above.mixed(below, OVER));
        };
    }

    private Plane shadow(Plane input, Filter.Step step) {
        return Plane.filled(input.area(), step.colour(), step.linear())
                .mixed(shifted(blurred(input, step), step), Mixers.composite("in"));
    }

    /** By whole pixels, as browsers do it. */
    private Plane shifted(Plane input, Filter.Step step) {
        Point2D offset = offset(step);
        return input.moved(Math.round((float) offset.getX()), Math.round((float) offset.getY()), input.area());
    }

    private Plane blurred(Plane input, Filter.Step step) {
        Point2D deviation = lengths(step, "stdDeviation");
        return input.alongLines(Lines.blur(deviation.getX()), Lines.blur(deviation.getY()));
    }

    private static Plane spread(Plane input, Point2D radius, boolean grows) {
        return input.alongLines(Lines.spread(radius.getX(), grows), Lines.spread(radius.getY(), grows));
    }

    /** What a step does not give is taken from the area of its inputs. */
    private Rectangle2D subregion(Filter.Step step, List<Result> inputs) {
        Rectangle2D usual = inputs.stream()
                .map(Result::region)
                .reduce(Rectangle2D::createUnion)
                .orElse(region);
        Map<String, String> written = new HashMap<>(step.tag().attributes());
        written.put("primitiveUnits", filter.attributes().getOrDefault("primitiveUnits", "userSpaceOnUse"));
        Rectangle2D given = frame.region(written, "primitiveUnits");
        Rectangle2D subregion = new Rectangle2D.Double(
                (written.containsKey("x") ? given : usual).getX(),
                (written.containsKey("y") ? given : usual).getY(),
                (written.containsKey("width") ? given : usual).getWidth(),
                (written.containsKey("height") ? given : usual).getHeight());
        if (Boxes.isTurned(transform) && !pixelsOf(subregion).contains(pixelsOf(region))) {
            doubts.add("a turned filter with a subregion");
        }
        return subregion;
    }

    private Rectangle pixelsOf(Rectangle2D box) {
        return Boxes.pixels(transform.createTransformedShape(box).getBounds2D());
    }

    private int reach() {
        double reach = 0;
        for (Filter.Step step : filter.steps()) {
            reach += offset(step).distance(0, 0)
                    + 3 * lengths(step, "stdDeviation").distance(0, 0)
                    + lengths(step, "radius").distance(0, 0);
        }
        return (int) Math.min(LONGEST_REACH, Math.ceil(reach));
    }

    /** In pixels. */
    private Point2D offset(Filter.Step step) {
        return fromStepUnits.deltaTransform(
                new Point2D.Double(step.tag().number("dx", 0), step.tag().number("dy", 0)), null);
    }

    /** In pixels. */
    private Point2D lengths(Filter.Step step, String name) {
        Point2D written = step.pair(name, "0");
        double across = written.getX() * Boxes.scaleX(fromStepUnits);
        double down = written.getY() * Boxes.scaleY(fromStepUnits);
        if (Boxes.isTurned(transform) && Math.abs(across - down) > 0.1 * Math.max(across, down)) {
            doubts.add("a turned filter whose " + name + " differs between the axes");
        }
        return new Point2D.Double(across, down);
    }
}
