package dev.spriteatlas.format.source.svg.draw;

import com.github.weisj.jsvg.renderer.output.Output;
import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.format.source.svg.style.Lengths;
import dev.spriteatlas.format.source.svg.style.Transforms;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.Map;

/** Has JSVG try a filter with noise, lighting or displacement. The result is often near a browser's, but not always. */
final class JsvgFilter {
    private JsvgFilter() {}

    static Surface run(Filter filter, Frame frame, AffineTransform transform, Surface source, Doubts doubts) {
        Rectangle area = source.area();
        Cues cues = new Cues();
        String paint = cues.add((output, shape, stroked, viewport) -> {
            // JSVG's buffer is moved against the picture by whole pixels.
            output.setTransform(AffineTransform.getTranslateInstance(
                    area.x + Math.rint(output.transform().getTranslateX() - transform.getTranslateX()),
                    area.y + Math.rint(output.transform().getTranslateY() - transform.getTranslateY())));
            output.drawImage(source.image());
        });
        Rectangle2D region = frame.region(filter.attributes(), "filterUnits");
        Map<String, String> ofFilter = new HashMap<>(filter.attributes());
        ofFilter.putAll(box(region));
        ofFilter.putAll(Map.of("id", "filter", "filterUnits", "userSpaceOnUse"));
        Map<String, String> ofShape = box(region);
        ofShape.putAll(Map.of("fill", paint, "filter", "url(#filter)"));

        AffineTransform toArea = AffineTransform.getTranslateInstance(-area.x, -area.y);
        toArea.concatenate(transform);
        Tag root = new Tag("svg", Map.of("width", "100%", "height", "100%"));
        root.add(new Tag(
                "filter", ofFilter, filter.steps().stream().map(JsvgFilter::tag).toList()));
        root.add(new Tag("g", Map.of("transform", "matrix(" + Transforms.spelling(toArea) + ")")))
                .add(new Tag("rect", ofShape));

        Surface result = new Surface(area);
        Graphics2D graphics = result.graphics(AffineTransform.getTranslateInstance(area.x, area.y));
        Output output = Output.createForGraphics(graphics);
        Jsvg.render(Jsvg.load(root, cues, doubts), output, area.width, area.height, doubts);
        output.dispose();
        graphics.dispose();
        return result;
    }

    private static Map<String, String> box(Rectangle2D box) {
        return new HashMap<>(Map.of(
                "x", Lengths.spelling(box.getX()),
                "y", Lengths.spelling(box.getY()),
                "width", Lengths.spelling(box.getWidth()),
                "height", Lengths.spelling(box.getHeight())));
    }

    private static Tag tag(Filter.Step step) {
        Map<String, String> attributes = new HashMap<>(step.tag().attributes());
        attributes.put(
                "flood-color",
                String.format("#%08x", Integer.rotateLeft(step.colour().getRGB(), Byte.SIZE)));
        attributes.put("color-interpolation-filters", step.linear() ? "linearRGB" : "sRGB");
        return new Tag(step.tag().name(), attributes, step.tag().children());
    }
}
