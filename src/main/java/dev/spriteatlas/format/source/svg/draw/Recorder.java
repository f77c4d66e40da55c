package dev.spriteatlas.format.source.svg.draw;

import com.github.weisj.jsvg.renderer.output.Output;
import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.support.diagnostics.Limits;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.ImageObserver;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes down what JSVG would paint, so that it can be measured, and painted in layers and at any scale. */
final class Recorder implements Output {
    /** A layer being recorded, the way from the picture's coordinates to its own, and the clips that lie outside it. */
    private record Open(Layer layer, @Nullable AffineTransform toLayer, int outerClips) {}

    private static final float FONT_SIZE = 16;
    private static final int MOST_DASHES = 100_000;

    private final Deque<Open> layers;
    private final Doubts doubts;
    private AffineTransform transform = new AffineTransform();
    private List<Shape> clips = List.of();
    private Paint paint = Color.BLACK;
    private Stroke stroke = new BasicStroke();
    private float opacity = 1;

    /** The one clip that lies outside is JSVG's around the whole picture, which may yet have to find its size. */
    Recorder(Layer picture, Doubts doubts) {
        this.doubts = doubts;
        this.layers = new ArrayDeque<>(List.of(new Open(picture, new AffineTransform(), 1)));
    }

    private Recorder(Recorder other) {
        this.layers = other.layers;
        this.doubts = other.doubts;
        copyState(other);
    }

    private void copyState(Recorder other) {
        transform = new AffineTransform(other.transform);
        clips = other.clips;
        paint = other.paint;
        stroke = other.stroke;
        opacity = other.opacity;
    }

    void open(Role role, Rectangle2D viewport) {
        layers.push(new Open(new Layer(role, placement(), viewport), Boxes.inverse(transform), clips.size()));
    }

    void close() {
        Open closed = layers.pop();
        if (closed.toLayer() != null || !(closed.layer().role() instanceof Role.Group)) {
            layers.element().layer().add(closed.layer());
        }
    }

    void mark(Shape shape, boolean stroked, Ink ink, Rectangle2D viewport) {
        if (Boxes.inverse(transform) != null) {
            // JSVG reuses its shapes.
            Shape copy = shape instanceof Rectangle2D box ? box.getBounds2D() : new Path2D.Double(shape);
            layers.element()
                    .layer()
                    .add(new Mark(copy, stroked ? strokeFor(copy) : null, ink, opacity, viewport, placement()));
        }
    }

    /** Java2D would make every dash, and run out of time or memory. */
    private Stroke strokeFor(Shape shape) {
        if (stroke instanceof BasicStroke dashed && dashed.getDashArray() != null) {
            float[] dashes = dashed.getDashArray();
            double meanDash = IntStream.range(0, dashes.length)
                    .mapToDouble(i -> dashes[i])
                    .average()
                    .orElse(0);
            Rectangle2D box = shape.getBounds2D();
            if (box.getWidth() + box.getHeight() > MOST_DASHES * meanDash) {
                doubts.add("a stroke of more than " + MOST_DASHES + " dashes");
                return new BasicStroke(
                        dashed.getLineWidth(), dashed.getEndCap(), dashed.getLineJoin(), dashed.getMiterLimit());
            }
        }
        return stroke;
    }

    private Placement placement() {
        Open around = layers.element();
        AffineTransform toLayer = Objects.requireNonNullElseGet(around.toLayer(), AffineTransform::new);
        AffineTransform relative = new AffineTransform(toLayer);
        relative.concatenate(transform);
        return new Placement(
                relative,
                clips.stream()
                        .skip(around.outerClips())
                        .map(toLayer::createTransformedShape)
                        .toList());
    }

    @Override
    public void fillShape(Shape shape) {
        mark(shape, false, new Ink.Plain(paint), new Rectangle());
    }

    @Override
    public void drawShape(Shape shape) {
        mark(shape, true, new Ink.Plain(paint), new Rectangle());
    }

    @Override
    public void drawImage(BufferedImage image) {
        drawImage(image, null);
    }

    @Override
    public void drawImage(java.awt.Image image, @Nullable ImageObserver observer) {
        drawImage(image, transform, observer);
    }

    @Override
    public void drawImage(java.awt.Image image, AffineTransform at, @Nullable ImageObserver observer) {
        // Only the emoji of a text come this way, and text has its warning.
    }

    @Override
    public void setPaint(Paint next) {
        paint = next;
    }

    @Override
    public void setPaint(Supplier<Paint> next) {
        paint = next.get();
    }

    @Override
    public void setStroke(Stroke next) {
        stroke = next;
    }

    @Override
    public Stroke stroke() {
        return stroke;
    }

    @Override
    public void applyClip(Shape clip) {
        clips = Stream.concat(clips.stream(), Stream.of(transform.createTransformedShape(clip)))
                .toList();
    }

    @Override
    public Rectangle2D clipBounds() {
        return new Rectangle(-Limits.SIDE, -Limits.SIDE, 2 * Limits.SIDE, 2 * Limits.SIDE);
    }

    @Override
    public Optional<Float> contextFontSize() {
        return Optional.of(FONT_SIZE);
    }

    @Override
    public Output createChild() {
        return new Recorder(this);
    }

    @Override
    public SafeState safeState() {
        Recorder saved = new Recorder(this);
        return () -> copyState(saved);
    }

    @Override
    public AffineTransform transform() {
        return new AffineTransform(transform);
    }

    @Override
    public void setTransform(AffineTransform next) {
        transform = new AffineTransform(next);
    }

    @Override
    public void applyTransform(AffineTransform next) {
        transform.concatenate(next);
    }

    @Override
    public void rotate(double angle) {
        transform.rotate(angle);
    }

    @Override
    public void scale(double across, double down) {
        transform.scale(across, down);
    }

    @Override
    public void translate(double across, double down) {
        transform.translate(across, down);
    }

    @Override
    public float currentOpacity() {
        return opacity;
    }

    @Override
    public void applyOpacity(float factor) {
        opacity *= factor;
    }

    @Override
    public boolean supportsColors() {
        return true;
    }

    @Override
    public boolean supportsFilters() {
        return false;
    }

    @Override
    public @Nullable RenderingHints renderingHints() {
        return null;
    }

    @Override
    public @Nullable Object renderingHint(RenderingHints.Key key) {
        return null;
    }

    @Override
    public void setRenderingHint(RenderingHints.Key key, @Nullable Object value) {}

    @Override
    public void debugPaint(Consumer<Graphics2D> painter) {}

    @Override
    public void dispose() {}
}
