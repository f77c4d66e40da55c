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

/** Makes a font of the cells of a picture. Each glyph is as wide as its visible pixels, but all digits have one width. */
public final class GridLetters {
    private GridLetters() {}

    /**
     * Of a character that is given twice the first cell counts, so a repeated space skips a cell.
     *
     * @param cells one for each character, all of one height. The blank cells at the end may be missing
     */
    public static Lettering of(List<Integer> characters, List<Image> cells) {
        int height = cells.stream().mapToInt(Image::height).max().orElseThrow();
        int gap = Math.max(1, height / 16);
        Map<Integer, Letter> letters = new TreeMap<>();
        for (int i = 0; i < Math.min(characters.size(), cells.size()); i++) {
            Image cell = cells.get(i);
            if (characters.get(i) != ' ' && !cell.isBlank(new Box(0, 0, cell.width(), cell.height()))) {
                Box ink = Trim.visibleBox(cell, 0);
                letters.putIfAbsent(
                        characters.get(i),
                        new Letter(characters.get(i), cell.crop(ink), 0, ink.y(), ink.width() + gap));
            }
        }
        List<Letter> drawn = List.copyOf(letters.values());
        int space = Math.max(1, median(drawn, Letter::advance, height) / 2);
        letters.put((int) ' ', Letter.blank(' ', space));
        characters.stream()
                .filter(Character::isSpaceChar)
                .forEach(blank -> letters.putIfAbsent(blank, Letter.blank(blank, space)));
        widenDigits(letters, gap);
        int base = median(drawn, letter -> letter.top() + letter.image().height(), height);
        return new Lettering(new Font.Metrics(height, height, base), List.copyOf(letters.values()), List.of());
    }

    /** Their pictures grow too, since libGDX starts and ends a line at the edge of a picture. */
    private static void widenDigits(Map<Integer, Letter> letters, int gap) {
        List<Letter> digits = letters.values().stream()
                .filter(letter -> Character.isDigit(letter.codePoint()))
                .toList();
        int width =
                digits.stream().mapToInt(digit -> digit.image().width()).max().orElse(0);
        for (Letter digit : digits) {
            Image ink = digit.image();
            Image centred = ink.crop(new Box((ink.width() - width) / 2, 0, width, ink.height()));
            letters.put(digit.codePoint(), new Letter(digit.codePoint(), centred, 0, digit.top(), width + gap));
        }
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
