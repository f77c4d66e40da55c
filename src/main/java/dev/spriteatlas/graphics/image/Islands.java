package dev.spriteatlas.graphics.image;

import dev.spriteatlas.graphics.geometry.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the rectangles of a picture that hold art and have a transparent line all around them. */
public final class Islands {
    private final Image image;

    /** For each pixel, 1 more than the index of the island whose rectangle holds it, or 0. */
    private final int[] owners;

    private final Map<Integer, Box> islands = new LinkedHashMap<>();
    private int next = 1;

    private Islands(Image image) {
        this.image = image;
        this.owners = new int[image.pixels().length];
    }

    /** In reading order. It stops early once there are more than {@code most}. */
    public static List<Box> of(Image image, int most) {
        Islands found = new Islands(image);
        for (int i = 0; i < found.owners.length && found.islands.size() <= most; i++) {
            if (found.owners[i] == 0 && Image.alpha(image.pixels()[i]) != 0) {
                found.add(new Box(i % image.width(), i / image.width(), 1, 1));
            }
        }
        return inRows(found.islands.values()).stream().flatMap(List::stream).toList();
    }

    /** Rectangles that overlap become one, so that no sprite holds a piece of its neighbour. */
    private void add(Box seed) {
        Box box = seed;
        Box before;
        do {
            box = surrounded(box);
            before = box;
            for (int y = before.y(); y < before.y() + before.height(); y++) {
                for (int x = before.x(); x < before.x() + before.width(); x++) {
                    int owner = owners[y * image.width() + x];
                    Box earlier = owner == 0 ? null : islands.remove(owner);
                    box = earlier == null ? box : box.union(earlier);
                }
            }
        } while (!box.equals(before));
        for (int y = box.y(); y < box.y() + box.height(); y++) {
            Arrays.fill(owners, y * image.width() + box.x(), y * image.width() + box.x() + box.width(), next);
        }
        islands.put(next++, box);
    }

    /** Grows a rectangle until no visible pixel touches it. */
    private Box surrounded(Box seed) {
        Box box = seed;
        for (boolean grew = true; grew; ) {
            Box before = box;
            for (int x = before.x() - 1; x <= before.x() + before.width(); x++) {
                box = with(with(box, x, before.y() - 1), x, before.y() + before.height());
            }
            for (int y = before.y(); y < before.y() + before.height(); y++) {
                box = with(with(box, before.x() - 1, y), before.x() + before.width(), y);
            }
            grew = !box.equals(before);
        }
        return box;
    }

    private Box with(Box box, int x, int y) {
        boolean shows =
                x >= 0 && y >= 0 && x < image.width() && y < image.height() && Image.alpha(image.get(x, y)) != 0;
        return shows ? box.union(new Box(x, y, 1, 1)) : box;
    }

    /** A row is the highest island that is left, with the islands that start beside one of the row. */
    public static List<List<Box>> inRows(Collection<Box> islands) {
        List<Box> boxes = new ArrayList<>(islands);
        List<List<Box>> rows = new ArrayList<>();
        boxes.sort(Comparator.comparingInt(Box::y).thenComparingInt(Box::x));
        for (int start = 0, end; start < boxes.size(); start = end) {
            int bottom = boxes.get(start).y() + boxes.get(start).height();
            for (end = start + 1; end < boxes.size() && boxes.get(end).y() < bottom; end++) {
                Box box = boxes.get(end);
                // A speck above a row must not end the row.
                bottom = Math.max(bottom, box.y() + box.height() * 3 / 4);
            }
            rows.add(boxes.subList(start, end).stream()
                    .sorted(Comparator.comparingInt(Box::x).thenComparingInt(Box::y))
                    .toList());
        }
        return rows;
    }
}
