package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Trim;
import dev.spriteatlas.runtime.SpriteFont;
import dev.spriteatlas.runtime.SpriteGlyph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The fonts of the tests that draw text in real engines, and what those must draw: white on black, from the point (8, 8), in a
 * picture of 512x192. The projects and scripts of those tests repeat the names and texts.
 */
public final class Lettered {
    /** From Debian's fonts-dejavu-core. */
    private static final Path DEJAVU =
            Path.of(System.getProperty("dejaVuSans", "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"));

    /** From Debian's fonts-vlgothic. */
    private static final Path JAPANESE =
            Path.of(System.getProperty("japaneseFont", "/usr/share/fonts/truetype/vlgothic/VL-PGothic-Regular.ttf"));

    private static final String MIXED = "I \u2764 \u0416\u0443\u043A and \u65E5\u672C\u306E\u306D\u3053.";
    private static final int PINK = Image.rgba(255, 40, 120, 255);

    /** Both lines start with the same letter, since libGDX aligns lines by the pictures of their first glyphs. */
    private static final String SENTENCE = "AVATAR, To Wave.\nAjoy \u0416\u0443\u043A 19";

    private static final String WORD = "Sharp";
    private static final int MARGIN = 8;

    private final Fixture game;

    /** Gives the game the fonts ui-20, ui-128 and mixed/talk-32, and the distance field more/field-32, in src/main/fonts. */
    public Lettered(Fixture game) throws IOException {
        this.game = game;
        game.write("src/main/fonts/ui.ttf", dejaVuSans());
        game.write("src/main/fonts/more/field.ttf", dejaVuSans());
        String settings = """
            ui.ttf/characters="%1$s"
            more/field.ttf/characters="%1$s"
            ui.ttf/fontSizes=20, 128
            more/field.ttf/fontSizes=32
            more/field.ttf/fontStyle=sdf
            """.formatted(SENTENCE.replace("\n", "") + WORD);
        game.write("src/main/fonts/atlas.properties", settings.getBytes(UTF_8));
        addMixedFont();
    }

    /** The font mixed/talk-32, from two files and a sprite. The POM names the translations. */
    private void addMixedFont() throws IOException {
        Image heart = new Image(22, 22);
        Arrays.setAll(heart.pixels(), i -> isInHeart((i % 22 - 10.5) / 9, (12 - i / 22) / 9.0) ? PINK : 0);
        game.write("src/main/fonts/mixed/heart.png", Art.png(heart));
        game.write("src/main/fonts/mixed/talk.ttf", dejaVuSans());
        game.write("src/main/fonts/mixed/japanese.ttf", Files.readAllBytes(JAPANESE));
        game.write("src/main/i18n/texts.properties", ("love=" + MIXED).getBytes(UTF_8));
        game.write("src/main/fonts/mixed/atlas.properties", """
                talk.ttf/fontSizes=32
                talk.ttf/fallback=japanese.ttf
                talk.ttf/glyph.U+2764=mixed/heart
                """.getBytes(UTF_8));
    }

    private static boolean isInHeart(double x, double y) {
        return Math.pow(x * x + y * y - 1, 3) < x * x * y * y * y;
    }

    /** English, Russian, Japanese and a pink heart, wherever the engine starts the text. */
    public void assertMixed(Image drawn, String what) throws IOException {
        Art.assertNear(ink(kept(drawn, what)), ink(set("mixed/talk-32", 1, MIXED)), 2, what);
        assertThat(drawn.pixels()).as("the colours of %s", what).contains(PINK);
    }

    public static byte[] dejaVuSans() throws IOException {
        return Files.readAllBytes(DEJAVU);
    }

    /** For an engine that puts the top left corner of the first line at the point. The picture is zoomed by the scale. */
    public void assertSentence(Image drawn, int scale, String what) throws IOException {
        Art.assertNear(kept(drawn, what), set("ui-20", scale, SENTENCE), 2, what);
    }

    /** For an engine with an idea of its own of where text starts. */
    public void assertSentenceAnywhere(Image drawn, int scale, String what) throws IOException {
        Art.assertNear(ink(kept(drawn, what)), ink(set("ui-20", scale, SENTENCE)), 2, what);
    }

    /** Compares the field, enlarged by a factor, with the word as FreeType renders it at 128 pixels. */
    public void assertWord(Image drawn, int factor, String what) throws IOException {
        Image large = set("ui-128", 1, WORD);
        double shrink = 4.0 / factor;
        assertThat(ink(kept(drawn, what)).width() * shrink)
                .as("the width of %s", what)
                .isCloseTo(ink(large).width(), withinPercentage(3));
        assertThat(count(drawn, 128, 255) * shrink * shrink)
                .as("the area of %s", what)
                .isCloseTo(count(large, 128, 255), withinPercentage(15));
        // An edge is about a pixel wide. A picture that is merely enlarged four times has edges of four.
        assertThat(count(drawn, 32, 223) * shrink)
                .as("the soft pixels of %s", what)
                .isBetween(0.5 * count(large, 32, 223), 1.5 * count(large, 32, 223));
    }

    private static Image kept(Image drawn, String what) throws IOException {
        Folders.write(Path.of("target", "text", what + ".png"), Art.png(drawn));
        return drawn;
    }

    private static double count(Image picture, int darkest, int lightest) {
        return (double) IntStream.of(picture.pixels())
                .map(Image::red)
                .filter(grey -> grey >= darkest && grey <= lightest)
                .count();
    }

    private static Image ink(Image picture) {
        Image lit = new Image(picture.width(), picture.height());
        Arrays.setAll(lit.pixels(), i -> Image.red(picture.pixels()[i]) > 64 ? Image.OPAQUE : 0);
        assertThat(lit.pixels()).as("whether anything is drawn").contains(Image.OPAQUE);
        return picture.crop(Trim.visibleBox(lit, 0));
    }

    /** Sets a text from the manifest's numbers and the page's pixels. */
    private Image set(String name, int scale, String text) {
        Baked baked = game.atlas("target/classes", scale == 1 ? "text" : "text@2x");
        SpriteFont font = SpriteFont.of(baked.atlas, name);
        assertThat(font.kerning('A', 'V')).isNegative();
        assertThat(text.replace("\n", "").codePoints()).allMatch(font::has);
        Image picture = Art.solid(512, 192, Art.BLACK);
        int top = MARGIN * scale;
        for (String line : text.lines().toList()) {
            int pen = MARGIN * scale;
            for (int i = 0; i < line.length(); i++) {
                pen += i == 0 ? 0 : font.kerning(line.charAt(i - 1), line.charAt(i));
                SpriteGlyph glyph = font.glyph(line.charAt(i));
                paint(picture, Glyphs.pixels(baked, name, line.charAt(i)), pen + glyph.left(), top + glyph.top());
                pen += glyph.advance();
            }
            top += font.lineHeight();
        }
        return picture;
    }

    private static void paint(Image picture, Image glyph, int left, int top) {
        for (int i = 0; i < glyph.pixels().length; i++) {
            int x = left + i % glyph.width();
            int y = top + i / glyph.width();
            int under = picture.get(x, y);
            int over = glyph.pixels()[i];
            ToIntFunction<IntUnaryOperator> blend = channel -> channel.applyAsInt(under)
                    + Math.round((channel.applyAsInt(over) - channel.applyAsInt(under)) * Image.alpha(over) / 255f);
            picture.set(
                    x,
                    y,
                    Image.rgba(
                            blend.applyAsInt(Image::red),
                            blend.applyAsInt(Image::green),
                            blend.applyAsInt(Image::blue),
                            255));
        }
    }
}
