package dev.spriteatlas.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.InProject;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Every letter of this font is 4 pixels wide and advances 5, and a space advances 2. */
class SpriteTextTest extends InProject {
    /** The canvas is a list of where each piece lands. */
    private static final class Recorder extends SpriteDrawer<List<String>, Integer> {
        Recorder(SpriteAtlas atlas, boolean yGrowsDown) {
            super(atlas, yGrowsDown);
        }

        @Override
        Integer upload(byte[] png, boolean premultiplied, String filter) {
            return 0;
        }

        @Override
        Integer cut(Integer page, int x, int y, int width, int height) {
            return height;
        }

        @Override
        void paint(List<String> canvas, Integer piece, Placing placing, Ink ink) {
            if (canvas != null) {
                canvas.add((int) placing.x + "," + (int) placing.y);
            }
        }
    }

    private SpriteText<List<String>> text(String glyphs, String settings, boolean yGrowsDown) throws Exception {
        Image grid = new Image(8 * glyphs.codePointCount(0, glyphs.length()), 10);
        for (int x = 0; x < grid.width(); x += 8) {
            grid.paste(Art.noise(4, 10, x), x, 0);
        }
        project.add("f.png", grid)
                .add("atlas.properties", "grid=8x10\nglyphs=\"" + glyphs + "\"")
                .set(settings);
        return new SpriteText<>(new Recorder(project.baked().atlas.variant(2), yGrowsDown), "f");
    }

    private static String drawn(SpriteText<List<String>> font, String text) {
        List<String> places = new ArrayList<>();
        font.draw(places, text, 100, 50);
        return String.join(" ", places);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "typesetter.csv", delimiter = '|')
    void linesBreakBetweenWordsAndAreMeasuredAsTheyAreDrawn(
            float room, String typed, String places, float width, float height) throws Exception {
        String text = typed.translateEscapes();
        for (String scales : List.of("scales=1", "scales=1,2")) {
            SpriteText<List<String>> font =
                    text("ab-?\uD83D\uDE00", scales, true).wrap(room);
            assertThat(drawn(font, text)).isEqualTo(places);
            assertThat(List.of(font.width(text), font.height(text))).containsExactly(width, height);
        }
    }

    @Test
    void eachLineIsAlignedAndLinesGoDownTheScreen() throws Exception {
        SpriteText<List<String>> font = text("ab", "", false);
        assertThat(drawn(font.align(SpriteText.Align.RIGHT), "ab\na")).isEqualTo("90,50 95,50 95,40");
        assertThat(drawn(font.align(SpriteText.Align.CENTRE).scale(2), "ab")).isEqualTo("90,50 100,50");
    }

    @Test
    void withoutAQuestionMarkAnUnknownCharacterIsABoxAndAnUnknownFontThrows() throws Exception {
        assertThat(drawn(text("ab", "", true), "z").split(" ")).hasSize(4);
        assertThatThrownBy(() -> SpriteFont.of(project.baked().atlas, "g"))
                .hasMessageContaining("There is no font \"g\"");
    }

    @Test
    void drawingAllocatesNothing() throws Exception {
        SpriteText<List<String>> font =
                text("ab\uD83D\uDE00", "", true).wrap(30).colour(0xff0000);
        StringBuilder text = new StringBuilder("ab ab \uD83D\uDE00 z\nb");
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        font.draw(null, text, 0, 0);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 20_000; frame++) {
            font.draw(null, text, font.width(text), font.height(text));
        }
        // The look for a new bake, ten times a second, takes some.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(8 * 20_000);
    }

    @Test
    void aMultiChannelFieldCoversWhereTwoOfItsColoursDo() {
        Ink ink = new Ink();
        ink.spread = 2;
        ink.multiChannel = true;
        int[] pixels = {0xFFFF0000, 0xFF00FFFF, 0xFF0090FF, 0x70000000};
        ink.recolour(pixels, pixels.length, false);
        assertThat(pixels).containsExactly(0x00FFFFFF, 0xFFFFFFFF, 0xC0FFFFFF, 0x40FFFFFF);
    }
}
