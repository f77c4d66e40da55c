package dev.spriteatlas.format.source.aseprite;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws the cels of one frame in the editor's order. */
final class Renderer {
    private static final Comparator<Entry> BOTTOM_FIRST = Comparator.<Entry, Boolean>comparing(
                    entry -> !entry.layer().isBackground())
            .thenComparingInt(entry -> entry.position() + entry.zIndex())
            .thenComparingInt(Entry::zIndex);

    private final AsepriteFile file;
    private final Header header;
    private final FrameData frame;
    private final Colours colours;

    /** A cel, or a composed group with the cels below it. */
    private record Entry(Layer layer, int position, int zIndex, List<Cel> cels) {}

    Renderer(AsepriteFile file, Header header, FrameData frame) {
        this.file = file;
        this.header = header;
        this.frame = frame;
        this.colours = new Colours(header, frame.palette());
    }

    Image render(Set<Layer> layers) throws FormatException {
        Image canvas = new Image(header.width(), header.height());
        // Only the bottom layer can be the background.
        if (header.isIndexed() && !layers.isEmpty() && layers.iterator().next().isBackground()) {
            Arrays.fill(canvas.pixels(), frame.palette().colour(header.transparentIndex()));
        }
        draw(
                frame.cels().values().stream()
                        .filter(cel -> layers.contains(cel.layer()))
                        .toList(),
                0,
                canvas);
        return canvas;
    }

    private void draw(List<Cel> cels, int level, Image canvas) throws FormatException {
        for (Entry entry : entries(cels, level)) {
            Layer layer = entry.layer();
            if (layer.holdsCels()) {
                drawCel(entry.cels().get(0), canvas);
            } else {
                Image group = new Image(canvas.width(), canvas.height());
                draw(entry.cels(), level + 1, group);
                new Brush(canvas, layer.blendMode, layer.opacity).paint(group);
            }
        }
    }

    /** Where groups are composed, a z-index moves a cel among its siblings; otherwise among all layers. */
    private List<Entry> entries(List<Cel> cels, int level) {
        Map<Layer, Entry> entries = new LinkedHashMap<>();
        for (Cel cel : cels) {
            Layer layer = cel.layer();
            while (header.composesGroups() && layer.level() > level) {
                layer = requireNonNull(layer.parent);
            }
            int position = header.composesGroups() ? layer.indexInGroup : layer.index;
            int zIndex = layer.holdsCels() ? cel.zIndex() : 0;
            entries.computeIfAbsent(layer, key -> new Entry(key, position, zIndex, new ArrayList<>()))
                    .cels()
                    .add(cel);
        }
        return entries.values().stream().sorted(BOTTOM_FIRST).toList();
    }

    private void drawCel(Cel cel, Image canvas) throws FormatException {
        Brush brush = new Brush(canvas, cel.layer().blendMode, Blending.multiply(cel.opacity(), cel.layer().opacity));
        if (cel.masks() != null) {
            new Tiles(file.tileset(cel.layer()), colours).draw(cel, cel.masks(), brush);
            return;
        }
        int firstX = Math.max(0, -cel.x());
        int endX = Math.min(cel.grid().width(), canvas.width() - cel.x());
        cel.grid().forEachRow((row, y) -> {
            if (cel.y() + y >= 0 && cel.y() + y < canvas.height()) {
                for (int x = firstX; x < endX; x++) {
                    brush.paint(cel.x() + x, cel.y() + y, colours.pixel(row, x));
                }
            }
        });
    }
}
