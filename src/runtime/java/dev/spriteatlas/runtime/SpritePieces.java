package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A sprite cut out of its page, once, so that drawing it allocates nothing.
 *
 * @param <P> a rectangle of a page, as a graphics library draws it
 */
final class SpritePieces<P> {
    final SpriteRegion region;
    final P whole;

    /** The edges of a nine-patch's three columns and rows. Without borders, only the middle one has a size. */
    final int[] columns;

    final int[] rows;

    /** Row by row. */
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

    /** An axis with nothing between its borders stretches as a whole. */
    private static int[] edges(int before, int after, int length) {
        boolean hasMiddle = before >= 0 && after >= 0 && before + after < length;
        return hasMiddle ? new int[] {0, before, length - after, length} : new int[] {0, 0, length, length};
    }

    /** Where one of the four edges lies in a patch of this length. Borders that do not fit shrink together. */
    static float stretched(int[] edges, int edge, float length, float unit) {
        float borders = unit * (edges[1] + edges[3] - edges[2]);
        float step = borders > length ? unit * length / borders : unit;
        return edge < 2 ? step * edges[edge] : length - step * (edges[3] - edges[edge]);
    }
}
