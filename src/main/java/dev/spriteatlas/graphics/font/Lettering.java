package dev.spriteatlas.graphics.font;

import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.graphics.image.Outline;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A font whose glyphs are still pictures of their own. The lists are sorted as those of a {@link Font} are. */
public record Lettering(Font.Metrics metrics, List<Letter> letters, List<Font.Kerning> kernings) {
    /**
     * With the glyphs of a second font on the same baseline, in a line that is high enough for both. Where both have a character, the
     * second's glyph takes the place of the first's, with none of its kerning.
     */
    public Lettering plus(Lettering other) {
        if (other.letters.isEmpty()) {
            return this;
        }
        int base = Math.max(metrics.base(), other.metrics.base());
        int below = Math.max(metrics.lineHeight() - metrics.base(), other.metrics.lineHeight() - other.metrics.base());
        Map<Integer, Letter> all = new TreeMap<>();
        for (Lettering font : List.of(this, other)) {
            int down = base - font.metrics.base();
            font.letters.forEach(old -> all.put(
                    old.codePoint(),
                    new Letter(old.codePoint(), old.image(), old.left(), old.top() + down, old.advance())));
        }
        Set<Integer> taken = other.codePoints();
        Stream<Font.Kerning> own =
                kernings.stream().filter(pair -> !taken.contains(pair.first()) && !taken.contains(pair.next()));
        return new Lettering(
                new Font.Metrics(
                        metrics.size(), base + below, base, metrics.padding(), metrics.field(), metrics.spread()),
                List.copyOf(all.values()),
                Stream.concat(own, other.kernings.stream())
                        .sorted(Font.Kerning.ORDER)
                        .toList());
    }

    private Set<Integer> codePoints() {
        return letters.stream().map(Letter::codePoint).collect(Collectors.toSet());
    }

    public Lettering withEach(UnaryOperator<Letter> change) {
        return new Lettering(metrics, letters.stream().map(change).toList(), kernings);
    }

    public Lettering outlined(double line, int colour) {
        int width = Outline.growth(line);
        Borders old = metrics.padding();
        Borders padding = new Borders(old.left() + width, old.right() + width, old.top() + width, old.bottom() + width);
        return new Lettering(
                        new Font.Metrics(metrics.size(), metrics.lineHeight(), metrics.base(), padding, "", 0),
                        letters,
                        kernings)
                .withEach(letter -> letter.outlined(line, colour));
    }

    public Lettering shadowed(int right, int down, int colour) {
        return withEach(letter -> letter.shadowed(right, down, colour));
    }

    /** Each glyph is resampled by itself, so that none takes colour from its neighbour. */
    public Lettering scaled(Scale from, Scale to, boolean smooth) {
        IntUnaryOperator length = pixels -> (int) to.convert(pixels, from);
        Borders old = metrics.padding();
        Borders padding = new Borders(
                length.applyAsInt(old.left()),
                length.applyAsInt(old.right()),
                length.applyAsInt(old.top()),
                length.applyAsInt(old.bottom()));
        return new Lettering(
                        new Font.Metrics(
                                Math.max(1, length.applyAsInt(metrics.size())),
                                Math.max(1, length.applyAsInt(metrics.lineHeight())),
                                length.applyAsInt(metrics.base()),
                                padding,
                                "",
                                0),
                        letters,
                        kernings.stream()
                                .map(pair -> new Font.Kerning(pair.first(), pair.next(), length.applyAsInt(pair.by())))
                                .filter(pair -> pair.by() != 0)
                                .toList())
                .withEach(letter -> letter.scaled(from, to, smooth));
    }

    /** The pixels of all glyphs. */
    public long area() {
        return letters.stream()
                .mapToLong(letter -> letter.image().pixels().length)
                .sum();
    }
}
