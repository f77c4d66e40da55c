package dev.spriteatlas.format.source.font;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Islands;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Makes the cells that a grid would have of letters that lie in rows: all of one height, with one baseline.
 *
 * @param images one for each character, as far as the islands reach
 * @param boxes where each lies in the picture; empty for a space that has no island
 */
public record IslandCells(List<Image> images, List<Box> boxes) {
    private static final Box NOWHERE = new Box(0, 0, 0, 0);
    private static final String DESCENDING = "gjpqyJQ";
    private static final String STANDING_MARKS = ".!?:&%#";

    /** The characters that are drawn as several marks side by side. */
    private static final Map<Integer, Integer> MARKS = Map.of((int) '"', 2, 0x201C, 2, 0x201D, 2, 0x201E, 2, 0x2026, 3);

    private record Glyph(int character, int row, Box box) {}

    /** Takes the pixels of each island by its rectangle. */
    public static IslandCells of(List<Integer> characters, Map<Box, Image> islands) {
        List<List<Box>> rows = rowsOf(List.copyOf(islands.keySet()));
        List<Glyph> glyphs = named(
                characters,
                islands.size() > characters.size()
                        ? rows.stream().map(IslandCells::stacked).toList()
                        : rows);
        int[] baselines = IntStream.range(0, rows.size())
                .map(row -> baseline(glyphs, row))
                .toArray();
        List<Glyph> drawn =
                glyphs.stream().filter(glyph -> !glyph.box.isEmpty()).toList();
        int ascent = drawn.stream()
                .mapToInt(glyph -> baselines[glyph.row] - glyph.box.y())
                .max()
                .orElse(1);
        int descent = drawn.stream()
                .mapToInt(glyph -> bottom(glyph.box) - baselines[glyph.row])
                .max()
                .orElse(0);
        List<Image> images = new ArrayList<>();
        for (Glyph glyph : glyphs) {
            Image cell = new Image(glyph.box.width(), ascent + descent);
            for (Box part : rows.get(glyph.row)) {
                Image pixels = islands.get(part);
                if (pixels != null
                        && !glyph.box.isEmpty()
                        && glyph.box.union(part).equals(glyph.box)) {
                    cell.paste(pixels, part.x() - glyph.box.x(), part.y() - baselines[glyph.row] + ascent);
                }
            }
            images.add(cell);
        }
        return new IslandCells(images, glyphs.stream().map(Glyph::box).toList());
    }

    /** Dots over a row, and commas or underscores at its foot, would be rows of their own among sprites. */
    private static List<List<Box>> rowsOf(List<Box> islands) {
        List<List<Box>> rows = new ArrayList<>();
        for (List<Box> found : Islands.inRows(islands)) {
            if (rows.isEmpty() || !areOneRow(rows.get(rows.size() - 1), found)) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).addAll(found);
        }
        rows.forEach(row -> row.sort(Comparator.comparingInt(Box::x).thenComparingInt(Box::y)));
        return rows;
    }

    private static boolean areOneRow(List<Box> upper, List<Box> lower) {
        Box above = union(upper);
        Box below = union(lower);
        int thinner = Math.min(above.height(), below.height());
        int gap = below.y() - bottom(above);
        if (2 * thinner > Math.max(above.height(), below.height()) || gap > 2 * thinner) {
            return false;
        }
        return gap <= 0
                || (thinner == above.height()
                        ? upper.stream().allMatch(dot -> sharesColumns(dot, lower))
                        : lower.stream().noneMatch(mark -> sharesColumns(mark, upper)));
    }

    private static boolean sharesColumns(Box box, List<Box> others) {
        return others.stream().anyMatch(other -> other.x() < right(box) && box.x() < right(other));
    }

    /** Islands over each other are one glyph, as in "i" and "=". */
    private static List<Box> stacked(List<Box> row) {
        List<Box> glyphs = new ArrayList<>();
        for (Box island : row) {
            int last = glyphs.size() - 1;
            glyphs.add(
                    last >= 0 && island.x() < right(glyphs.get(last))
                            ? glyphs.remove(last).union(island)
                            : island);
        }
        return glyphs;
    }

    /** Only their number shows whether a space skips an island, and whether the marks of a quote are apart. */
    private static List<Glyph> named(List<Integer> characters, List<List<Box>> rows) {
        int found = rows.stream().mapToInt(List::size).sum();
        int marks = characters.stream()
                .mapToInt(character -> MARKS.getOrDefault(character, 1))
                .sum();
        long spaces = characters.stream().filter(Character::isSpaceChar).count();
        boolean marksAreApart = found == marks || found == marks - spaces;
        boolean spacesSkip = found != (marksAreApart ? marks : characters.size()) - spaces;
        List<Glyph> glyphs = new ArrayList<>();
        int row = 0;
        int next = 0;
        for (int character : characters) {
            if (!spacesSkip && Character.isSpaceChar(character)) {
                glyphs.add(new Glyph(character, 0, NOWHERE));
            } else if (row < rows.size()) {
                List<Box> boxes = rows.get(row);
                int end = Math.min(boxes.size(), next + (marksAreApart ? MARKS.getOrDefault(character, 1) : 1));
                glyphs.add(new Glyph(character, row, union(boxes.subList(next, end))));
                next = end % boxes.size();
                row += next == 0 ? 1 : 0;
            }
        }
        return glyphs;
    }

    /** Where most of the row's letters stand, or else its lowest edge. */
    private static int baseline(List<Glyph> glyphs, int row) {
        List<Glyph> own = glyphs.stream()
                .filter(glyph -> glyph.row == row && !glyph.box.isEmpty())
                .toList();
        int[] feet = own.stream()
                .filter(glyph -> Character.isLetterOrDigit(glyph.character)
                        ? DESCENDING.indexOf(glyph.character) < 0
                        : STANDING_MARKS.indexOf(glyph.character) >= 0)
                .mapToInt(glyph -> bottom(glyph.box))
                .sorted()
                .toArray();
        return feet.length > 0
                ? feet[(feet.length - 1) / 2]
                : own.stream().mapToInt(glyph -> bottom(glyph.box)).max().orElse(0);
    }

    private static Box union(List<Box> boxes) {
        return boxes.stream().reduce(Box::union).orElseThrow();
    }

    private static int right(Box box) {
        return box.x() + box.width();
    }

    private static int bottom(Box box) {
        return box.y() + box.height();
    }
}
