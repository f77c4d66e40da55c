package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.ArrayList;
import java.util.List;

/**
 * The triangles of a sprite on a sheet that is packed as polygons, where a neighbour may reach into the sprite's rectangle.
 *
 * @param corners x and y on the sheet, for each of the three corners of each triangle
 */
public record Mesh(List<Integer> corners) {
    public static final Mesh NONE = new Mesh(List.of());

    private static final int PER_TRIANGLE = 6;
    private static final int MOST_TRIANGLES = 10_000;

    /** Takes x and y of each vertex, and three indexes of vertices for each triangle. */
    public static Mesh of(List<Integer> vertices, List<Integer> triangles) throws FormatException {
        if (triangles.size() % 3 != 0 || triangles.size() > 3 * MOST_TRIANGLES) {
            throw new FormatException("its triangles have " + triangles.size()
                    + " corners; expected three each, and at most " + MOST_TRIANGLES + " triangles");
        }
        List<Integer> corners = new ArrayList<>();
        for (int vertex : triangles) {
            if (vertex < 0 || vertex >= vertices.size() / 2) {
                throw new FormatException(
                        "a triangle names vertex " + vertex + ", and verticesUV has " + vertices.size() / 2);
            }
            corners.addAll(vertices.subList(2 * vertex, 2 * vertex + 2));
        }
        return new Mesh(corners);
    }

    /** The pixels of a box of the sheet, without those whose centres lie outside every triangle. */
    Image cut(Image sheet, Box box) {
        Image all = sheet.crop(box);
        if (corners.isEmpty()) {
            return all;
        }
        Image inside = new Image(box.width(), box.height());
        for (int first = 0; first < corners.size(); first += PER_TRIANGLE) {
            for (int row = 0; row < box.height(); row++) {
                copyRow(corners.subList(first, first + PER_TRIANGLE), box, row, all, inside);
            }
        }
        return inside;
    }

    private static void copyRow(List<Integer> triangle, Box box, int row, Image from, Image to) {
        double y = box.y() + row + 0.5;
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        for (int a = 0; a < PER_TRIANGLE; a += 2) {
            int b = (a + 2) % PER_TRIANGLE;
            double top = triangle.get(a + 1);
            double bottom = triangle.get(b + 1);
            if ((top < y) != (bottom < y)) {
                double x = triangle.get(a) + (y - top) * ((double) triangle.get(b) - triangle.get(a)) / (bottom - top);
                left = Math.min(left, x);
                right = Math.max(right, x);
            }
        }
        // A centre on an edge counts, so that no seam opens between two triangles of one sprite.
        int start = (int) Math.max(0, Math.ceil(left - box.x() - 0.5 - 1e-6));
        int end = (int) Math.min(box.width(), Math.floor(right - box.x() - 0.5 + 1e-6) + 1);
        if (start < end) {
            System.arraycopy(
                    from.pixels(), row * box.width() + start, to.pixels(), row * box.width() + start, end - start);
        }
    }
}
