package dev.spriteatlas.format.source.font;

import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.font.Letter;
import dev.spriteatlas.graphics.font.Lettering;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Trim;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Makes a font of the cells of a picture. Each glyph is as wide as its visible pixels. */
public final class GridLetters {
    private GridLetters() {}

    /**
     * Of a character that is given twice the first cell counts, so a repeated space skips a cell.
     *
     * @param cells one for each character. The blank cells at the end may be missing
     */
    public static Lettering of(List<Integer> characters, List<Image> cells) {
        int height = cells.stream().mapToInt(Image::height).max().orElseThrow();
        int gap = Math.max(1, height / 16);
        Map<Integer, Letter> letters = new TreeMap<>();
        for (int i = 0; i < Math.min(characters.size(), cells.size()); i++) {
            Image cell = cells.get(i);
            if (characters.get(i) != ' ' && !cell.isBlank(new Box(0, 0, cell.width(), cell.height()))) {
                Box ink = Trim.visibleBox(cell, 0);
                // Islands differ in height, and stand on one line.
                letters.putIfAbsent(
                        characters.get(i),
                        new Letter(
                                characters.get(i),
                                cell.crop(ink),
                                0,
                                height - cell.height() + ink.y(),
                                ink.width() + gap));
            }
        }
        List<Letter> drawn = List.copyOf(letters.values());
        int space = Math.max(1, median(drawn, Letter::advance, height) / 2);
        letters.put((int) ' ', Letter.blank(' ', space));
        characters.stream()
                .filter(Character::isSpaceChar)
                .forEach(blank -> letters.putIfAbsent(blank, Letter.blank(blank, space)));
        int base = median(drawn, letter -> letter.top() + letter.image().height(), height);
        return new Lettering(new Font.Metrics(height, height, base), List.copyOf(letters.values()), List.of());
    }

    private static int median(List<Letter> letters, ToIntFunction<Letter> length, int ofNone) {
        return letters.stream()
                .mapToInt(length)
                .sorted()
                .skip(letters.size() / 2)
                .findFirst()
                .orElse(ofNone);
    }
}
