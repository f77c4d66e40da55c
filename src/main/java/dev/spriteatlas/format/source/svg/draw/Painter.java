package dev.spriteatlas.format.source.svg.draw;

import dev.spriteatlas.format.source.svg.markup.Doubts;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/**
 * Paints recorded layers. JSVG would fade each shape of a group by itself, and cuts a masked group down to its
 * geometry, so here each group with an effect gets a surface of its own.
 */
final class Painter {
    private final Doubts doubts;

    Painter(Doubts doubts) {
        this.doubts = doubts;
    }

    void paintContent(Layer layer, Surface surface, AffineTransform transform) {
        Graphics2D graphics = surface.graphics(transform);
        paintContent(layer, graphics);
        graphics.dispose();
    }

    private void paintContent(Layer layer, Graphics2D around) {
        for (Drawn part : layer.content()) {
            Graphics2D graphics = (Graphics2D) around.create();
            part.placement().applyTo(graphics);
            if (part instanceof Mark mark) {
                paintMark(mark, layer, graphics);
            } else if (part instanceof Layer inner) {
                paintLayer(inner, graphics);
            }
            graphics.dispose();
        }
    }

    private void paintMark(Mark mark, Layer around, Graphics2D graphics) {
        graphics.setComposite(AlphaComposite.SrcOver.derive(mark.opacity()));
        if (mark.ink() instanceof Ink.Plain plain) {
            mark.paintWith(plain.paint(), graphics);
        } else if (mark.ink() instanceof Ink.Gradient gradient) {
            Gradients.paint(gradient, mark.frame(), graphics.getTransform(), doubts)
                    .ifPresent(paint -> mark.paintWith(paint, graphics));
        } else if (mark.ink() instanceof Ink.Picture picture) {
            picture.image().paint(picture, mark.frame().box(), graphics);
        } else if (mark.ink() instanceof Ink.Tiled tiled) {
            Layer tile = around.tile(tiled.tile());
            if (tile != null) {
                Tiling.paint(
                        mark, tiled.tile(), graphics, (surface, transform) -> paintContent(tile, surface, transform));
            }
        }
    }

    private void paintLayer(Layer layer, Graphics2D graphics) {
        if (layer.role() instanceof Role.Group group) {
            paintGroup(layer, group, graphics);
            return;
        }
        if (layer.role() instanceof Role.Crisp) {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        }
        paintContent(layer, graphics);
    }

    private void paintGroup(Layer layer, Role.Group group, Graphics2D graphics) {
        AffineTransform transform = graphics.getTransform();
        graphics.setTransform(new AffineTransform());
        Rectangle2D extent = layer.extent();
        if (extent == null || Boxes.inverse(transform) == null) {
            return;
        }
        Rectangle visible = Boxes.pixels(
                        transform.createTransformedShape(extent).getBounds2D())
                .intersection(graphics.getClipBounds());
        if (visible.isEmpty()) {
            return;
        }
        Filter filter = group.filter();
        Surface surface;
        if (filter == null) {
            surface = new Surface(visible);
            paintContent(layer, surface, transform);
        } else {
            surface = new Filtering(filter, layer.frame(), transform, doubts)
                    .apply(visible, source -> paintContent(layer, source, transform));
        }
        for (Layer cover : layer.covers()) {
            applyCover(cover, layer.frame(), surface, transform);
        }
        graphics.setComposite(Blending.of(group.blendMode(), group.opacity()));
        graphics.drawImage(surface.image(), surface.area().x, surface.area().y, null);
    }

    private void applyCover(Layer cover, Frame frame, Surface covered, AffineTransform transform) {
        AffineTransform ofContent = new AffineTransform(transform);
        ofContent.concatenate(cover.coverTransform(frame));
        Surface surface = new Surface(covered.area());
        if (Boxes.inverse(ofContent) != null) {
            paintContent(cover, surface, ofContent);
        }
        if (cover.role() instanceof Role.Mask mask) {
            surface.keepInside(frame.region(mask.attributes(), "maskUnits"), transform);
            covered.keepUnder(surface, mask.byLuminance());
        } else {
            covered.keepUnder(surface, false);
        }
    }
}
