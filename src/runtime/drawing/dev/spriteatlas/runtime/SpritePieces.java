package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The rectangles of a page that make up one sprite. They are cut out once, so that drawing the sprite allocates
 * nothing.
 *
 * @param <P> a rectangle of a page, in the form that a graphics library draws
 */
final class SpritePieces<P> {
    final SpriteRegion region;
    final P whole;

    /**
     * The four x positions that bound a nine-patch's three columns, in pixels from the sprite's left edge. In a sprite
     * without borders, only the middle column has a width.
     */
    final int[] columns;

    /** The four y positions that bound the three rows, in pixels from the sprite's top edge. */
    final int[] rows;

    /** The nine parts of a nine-patch, row by row from the top left. A part with no area is empty. */
    final List<Optional<P>> parts = new ArrayList<>();

    interface Cutter<P> {
        P cut(int x, int y, int width, int height);
    }

    SpritePieces(SpriteRegion region, Cutter<P> page) {
        this.region = region;
        boolean turned = region.rotation() != SpriteRegion.Rotation.NONE;
        this.whole = page.cut(
                region.x(),
                region.y(),
                turned ? region.height() : region.width(),
                turned ? region.width() : region.height());
        int[] split = region.split().orElse(new int[4]);
        this.columns = edges(split[0], split[1], region.width());
        this.rows = edges(split[2], split[3], region.height());
        for (int part = 0; region.split().isPresent() && part < 9; part++) {
            int x = columns[part % 3];
            int y = rows[part / 3];
            int width = columns[part % 3 + 1] - x;
            int height = rows[part / 3 + 1] - y;
            parts.add(
                    width * height == 0
                            ? Optional.empty()
                            : Optional.of(page.cut(region.x() + x, region.y() + y, width, height)));
        }
    }

    /** The four edges along one axis. If the borders leave no middle between them, the whole axis stretches. */
    private static int[] edges(int before, int after, int length) {
        boolean hasMiddle = before >= 0 && after >= 0 && before + after < length;
        return hasMiddle ? new int[] {0, before, length - after, length} : new int[] {0, 0, length, length};
    }

    /**
     * The position of one of the four edges when the nine-patch is drawn at this length. If the two borders do not fit
     * in that length, both shrink by the same factor.
     */
    static float stretched(int[] edges, int edge, float length, float unit) {
        float borders = unit * (edges[1] + edges[3] - edges[2]);
        float step = borders > length ? unit * length / borders : unit;
        return edge < 2 ? step * edges[edge] : length - step * (edges[3] - edges[edge]);
    }
}
