package dev.spriteatlas.format.source.svg.draw;

import com.github.weisj.jsvg.paint.SVGPaint;
import com.github.weisj.jsvg.parser.PaintParser;
import com.github.weisj.jsvg.renderer.MeasureContext;
import com.github.weisj.jsvg.renderer.RenderContext;
import com.github.weisj.jsvg.renderer.output.Output;
import dev.spriteatlas.format.source.svg.markup.Tag;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets a document call back while JSVG walks it. A cue is the name of a paint, so JSVG runs it with the shape, the
 * transform and the viewport that it has worked out. Empty shapes with such paints open and close the layers.
 */
public final class Cues implements PaintParser {
    /** What is done where JSVG would fill or stroke a shape. */
    interface Action {
        void run(Output output, Shape shape, boolean stroked, Rectangle2D viewport);
    }

    private final Map<String, SVGPaint> paints = new HashMap<>();
    private final Map<Ink, String> inks = new HashMap<>();
    private final String closing = add((output, shape, stroked, viewport) -> ((Recorder) output).close());

    /** The value for {@code fill} or {@code stroke}. */
    public String paint(Ink ink) {
        return inks.computeIfAbsent(
                ink,
                key -> add(
                        (output, shape, stroked, viewport) -> ((Recorder) output).mark(shape, stroked, ink, viewport)));
    }

    /** What follows this tag is a layer of its own, up to the matching {@link #closing}. */
    public Tag opening(Role role) {
        return emptyShape(add((output, shape, stroked, viewport) -> ((Recorder) output).open(role, viewport)));
    }

    public Tag closing() {
        return emptyShape(closing);
    }

    private static Tag emptyShape(String cue) {
        return new Tag("rect", Map.of("fill", cue, "fill-opacity", "1", "stroke", "none"));
    }

    String add(Action action) {
        String name = "cue" + paints.size();
        paints.put(name, new SVGPaint() {
            @Override
            public void fillShape(Output output, RenderContext context, Shape shape, @Nullable Rectangle2D bounds) {
                action.run(output, shape, false, viewport(context));
            }

            @Override
            public void drawShape(Output output, RenderContext context, Shape shape, @Nullable Rectangle2D bounds) {
                action.run(output, shape, true, viewport(context));
            }
        });
        return name;
    }

    private static Rectangle2D viewport(RenderContext context) {
        MeasureContext measure = context.measureContext();
        return new Rectangle2D.Double(0, 0, measure.viewWidth(), measure.viewHeight());
    }

    @Override
    public @Nullable Color parseColor(String value) {
        return Jsvg.PAINTS.parseColor(value);
    }

    @Override
    public @Nullable SVGPaint parsePaint(@Nullable String value) {
        SVGPaint cue = paints.get(value);
        return cue != null ? cue : Jsvg.PAINTS.parsePaint(value);
    }
}
