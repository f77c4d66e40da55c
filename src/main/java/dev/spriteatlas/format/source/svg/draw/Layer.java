package dev.spriteatlas.format.source.svg.draw;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parts that were recorded together, in coordinates of their own. */
final class Layer implements Drawn {
    private final Role role;
    private final Placement placement;
    private final Rectangle2D viewport;
    private final List<Drawn> content = new ArrayList<>();
    private final List<Layer> covers = new ArrayList<>();
    private final Map<Role.Tile, Layer> tiles = new HashMap<>();
    private boolean measured;
    private @Nullable Rectangle2D box;
    private @Nullable Rectangle2D extent;

    Layer(Role role, Placement placement, Rectangle2D viewport) {
        this.role = role;
        this.placement = placement;
        this.viewport = viewport;
    }

    /** The outermost layer. */
    static Layer picture(double width, double height) {
        return new Layer(
                Role.Group.PLAIN,
                new Placement(new AffineTransform(), List.of()),
                new Rectangle2D.Double(0, 0, width, height));
    }

    void add(Drawn part) {
        if (part instanceof Layer layer && layer.role instanceof Role.Tile tile) {
            tiles.put(tile, layer);
        } else if (part instanceof Layer layer
                && (layer.role instanceof Role.Clip || layer.role instanceof Role.Mask)) {
            covers.add(layer);
        } else {
            content.add(part);
        }
    }

    Role role() {
        return role;
    }

    List<Drawn> content() {
        return content;
    }

    /** The clips and masks, which each hide a part of the content. */
    List<Layer> covers() {
        return covers;
    }

    @Nullable
    Layer tile(Role.Tile tile) {
        return tiles.get(tile);
    }

    @Override
    public Placement placement() {
        return placement;
    }

    /** From the coordinates of this clip or mask to those of the layer that it covers. */
    AffineTransform coverTransform(Frame covered) {
        AffineTransform transform = new AffineTransform(placement.transform());
        if (role instanceof Role.Clip clip) {
            transform.concatenate(covered.content(clip.attributes(), "clipPathUnits"));
        } else if (role instanceof Role.Mask mask) {
            transform.concatenate(covered.content(mask.attributes(), "maskContentUnits"));
        }
        return transform;
    }

    synchronized Frame frame() {
        measure();
        return new Frame(box == null ? new Rectangle2D.Double() : box, viewport);
    }

    /** A box around all that it paints. */
    synchronized @Nullable Rectangle2D extent() {
        measure();
        return extent;
    }

    @Override
    public synchronized @Nullable Rectangle2D boxInParent() {
        measure();
        return box == null || role instanceof Role.Marker ? null : placement.boxOf(box);
    }

    @Override
    public @Nullable Rectangle2D extentInParent() {
        Rectangle2D own = extent();
        return own == null ? null : placement.visibleBoxOf(own);
    }

    /** On demand, since most pictures have a size and no effect, and need no box. */
    private void measure() {
        if (measured) {
            return;
        }
        measured = true;
        for (Drawn part : content) {
            box = Boxes.union(box, part.boxInParent());
            extent = Boxes.union(extent, part.extentInParent());
        }
        if (role instanceof Role.Group group && group.filter() != null) {
            extent = frame().region(group.filter().attributes(), "filterUnits");
        }
        for (Layer cover : covers) {
            Rectangle2D shown = cover.extent();
            extent = shown == null
                    ? null
                    : Boxes.intersection(
                            extent, Boxes.around(cover.coverTransform(frame()).createTransformedShape(shown)));
        }
    }
}
