package dev.spriteatlas.format.source.svg.draw;

import com.github.weisj.jsvg.SVGDocument;
import dev.spriteatlas.format.source.imageio.AwtImages;
import dev.spriteatlas.format.source.svg.markup.Doubts;
import dev.spriteatlas.format.source.svg.markup.Tag;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Objects;
import java.util.stream.Stream;

/** A plain document as JSVG lays it out in a viewport, ready to be painted at any scale. */
public final class Scene {
    private final SVGDocument document;
    private final Layer picture;
    private final Doubts doubts;

    private Scene(SVGDocument document, double width, double height, Doubts doubts) {
        this.document = document;
        this.doubts = doubts;
        this.picture = Layer.picture(width, height);
        Jsvg.render(document, new Recorder(picture, doubts), width, height, doubts);
    }

    public static Scene of(Tag plainDocument, Cues cues, Size viewport, Doubts doubts) {
        return new Scene(Jsvg.load(plainDocument, cues, doubts), viewport.width(), viewport.height(), doubts);
    }

    public Scene inViewport(Size viewport) {
        return new Scene(document, viewport.width(), viewport.height(), doubts);
    }

    /** A box around all that is painted, inside the viewport or not. */
    public Rectangle2D extent() {
        return Objects.requireNonNullElseGet(picture.extent(), Rectangle2D.Double::new);
    }

    /** About the most memory that painting takes at once, for a part of the picture at its own size. */
    public long paintingBytes(Box part) {
        Rectangle area = new Rectangle(part.x(), part.y(), part.width(), part.height());
        return 2 * Image.bytes(area.width, area.height) + layerBytes(picture, new AffineTransform(), area);
    }

    private long layerBytes(Layer around, AffineTransform outer, Rectangle area) {
        long most = 0;
        for (Drawn part : Stream.concat(around.content().stream(), around.covers().stream())
                .toList()) {
            AffineTransform transform = new AffineTransform(outer);
            transform.concatenate(part.placement().transform());
            if (part instanceof Layer layer) {
                most = Math.max(most, surfaceBytes(layer, transform, area) + layerBytes(layer, transform, area));
            } else if (part instanceof Mark mark && mark.ink() instanceof Ink.Tiled tiled) {
                most = Math.max(most, Tiling.bytes(mark, tiled.tile(), transform));
            }
        }
        return most;
    }

    private long surfaceBytes(Layer layer, AffineTransform transform, Rectangle area) {
        Rectangle2D extent = layer.extent();
        if (extent == null || !(layer.role() instanceof Role.Group group)) {
            return 0;
        }
        Rectangle visible = Boxes.pixels(
                        transform.createTransformedShape(extent).getBounds2D())
                .intersection(area);
        if (visible.isEmpty()) {
            return 0;
        }
        Filter filter = group.filter();
        long ofFilter = filter == null ? 0 : new Filtering(filter, layer.frame(), transform, doubts).bytes(visible);
        return ofFilter + (layer.covers().isEmpty() ? 1 : 3) * Image.bytes(visible.width, visible.height);
    }

    public Image paint(Box part, Size target) {
        AffineTransform transform = AffineTransform.getScaleInstance(
                (double) target.width() / part.width(), (double) target.height() / part.height());
        transform.translate(-part.x(), -part.y());
        Surface surface = new Surface(new Rectangle(target.width(), target.height()));
        new Painter(doubts).paintContent(picture, surface, transform);
        return AwtImages.toImage(surface.image());
    }
}
