package dev.spriteatlas.format.source.artwork;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest extends InProject {
    /** One row of text for each row of 4x4 cells, with a dot for a blank one. Each other cell is noise of its own. */
    private static Image sheet(int margin, int spacing, String... rows) {
        Image sheet = new Image(
                2 * margin + rows[0].length() * (4 + spacing) - spacing,
                2 * margin + rows.length * (4 + spacing) - spacing);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                if (rows[y].charAt(x) != '.') {
                    sheet.paste(cell(rows[y].charAt(x)), margin + x * (4 + spacing), margin + y * (4 + spacing));
                }
            }
        }
        return sheet;
    }

    private static Image cell(char letter) {
        return Art.placed(Art.noise(3, 2, letter), 1, 1, 4, 4);
    }

    @ParameterizedTest
    @CsvSource({"grid=4x4,abcdef", "cells=3x2,abcdef", "grid=4 gridOrder=columns,adbecf"})
    void cellsAreFramesInTheirOrder(String settings, String letters) throws Exception {
        Baked baked = project.add("a.png", sheet(2, 1, "abc", "def"))
                .set(settings + " gridMargin=2 gridSpacing=1 frameDuration=40")
                .baked();

        assertThat(baked.frames("a")).hasSize(6);
        for (int i = 0; i < 6; i++) {
            Art.assertSame(baked.pixels("a_" + i), cell(letters.charAt(i)), "cell " + i);
        }
        assertThat(baked.atlas.animation("a").durationMillis()).isEqualTo(240);
    }

    @Test
    void theLaterOfGridAndCellsWins() throws Exception {
        project.add("a.png", sheet(0, 0, "abcd"))
                .add("b.png", sheet(0, 0, "abcd"))
                .add("c.png", sheet(0, 0, "abcd"));
        Baked baked = project.add("atlas.properties", "cells=2x1\na.png/grid=4x4\nc.png/grid=none")
                .set("grid=1x1")
                .baked();

        assertThat(baked.atlas.regions()).containsOnlyKeys("a_0", "a_1", "a_2", "a_3", "b_0", "b_1", "c");
    }

    @Test
    void blankCellsKeepTheirNumbersExceptAtTheEndOfTheFileOrOfANamedLine() throws Exception {
        project.add("a.png", sheet(0, 0, "a.b.", "cd..", "e...", "...."))
                .add(
                        "atlas.properties",
                        "grid=4x4\nanimations=top:row0, side:column1, hit:4+2+4, back:2-0, none:row3\ndirection=pingpong\nrepeat=2");

        Baked baked = project.baked();

        assertThat(baked.frames("a")).hasSize(9);
        assertThat(baked.frames("a/top")).containsExactly("a_0", "a_1", "a_2");
        assertThat(baked.frames("a/side")).containsExactly("a_1", "a_5");
        assertThat(baked.frames("a/hit")).containsExactly("a_4", "a_2", "a_4");
        assertThat(baked.frames("a/back")).containsExactly("a_2", "a_1", "a_0");
        assertThat(project.output("atlas.manifest")).contains("animation\ta/top\tdirection=pingpong\trepeat=2\n");
        assertThat(project.warnings()).singleElement().asString().contains("no animation \"none\"");
    }

    @Test
    void trimMergingExtrusionAndPivotsWorkForEachCellAfterTheColourKey() throws Exception {
        Image keyed = sheet(0, 0, "aba.");
        Arrays.setAll(keyed.pixels(), i -> keyed.pixels()[i] == 0 ? Image.rgba(255, 0, 255, 255) : keyed.pixels()[i]);

        Baked baked = project.add("a.png", keyed)
                .set("grid=4x4 colorKey=#FF00FF trim mergeDuplicates extrude=1 pivot=0.5,1")
                .baked();

        assertThat(baked.atlas.regions()).containsOnlyKeys("a_0", "a_1", "a_2");
        Art.assertSame(baked.pixels("a_2"), cell('a'), "the third cell");
        SpriteRegion first = baked.atlas.region("a_0");
        assertThat(List.of(first.width(), first.height(), first.x(), first.pivotX(), first.pivotY()))
                .isEqualTo(List.of(3, 2, baked.atlas.region("a_2").x(), 2f, 4f));
        assertThat(baked.slot("a_0", 1).get(4, 1)).isEqualTo(cell('a').get(3, 1));
    }

    @Test
    void faintPixelsCountAsMarginUpToTheThreshold() throws Exception {
        project.add(
                "a.png", Art.of(4, Image.rgba(9, 9, 9, 8), Image.rgba(9, 9, 9, 9), Art.RED, Image.rgba(9, 9, 9, 1)));

        SpriteRegion region = project.set("trim trimThreshold=8").baked().atlas.region("a");

        assertThat(List.of(region.left(), region.width())).containsExactly(1, 2);
    }

    @Test
    void visiblePixelsOutsideTheGridGetAWarning() throws Exception {
        project.add("spills.png", Art.noise(9, 4, 1))
                .add("fine.png", Art.placed(Art.noise(8, 4, 1), 0, 0, 11, 7))
                .set("grid=4x4");

        assertThat(project.warnings())
                .singleElement()
                .asString()
                .contains("spills.png", "outside its 2x1 cells of 4x4");
    }

    @Test
    void everyMistakeNamesItsFileAndItsLineInOneRun() throws Exception {
        project.add("small.png", sheet(0, 0, "a"))
                .add("short.png", sheet(0, 0, "ab"))
                .add("flat.png", sheet(0, 0, "ab"))
                .add("many.png", new Image(500, 500));
        project.add("atlas.properties", """
                grid=4x4
                small.png/grid=8x8
                short.png/animations=walk:0-2
                flat.png/animations=idle:row1
                many.png/grid=1x1
                animations=walk 0-3
                cells=4
                colorKey=pink
                partName={name}
                """);

        assertThat(project.failure().replaceAll(" {2,}", " "))
                .contains(
                        "small.png it is 4x4, too small for grid=8x8 (src/main/sprites/atlas.properties:2)",
                        "short.png its last cell is 1, counting from 0, but \"walk\" needs cell 2 in animations=walk:0-2 (src/main/sprites/atlas.properties:3)",
                        "flat.png its last row is 0",
                        "cuts it into 250000 cells",
                        ":6 animations is \"walk 0-3\"; expected name:cells",
                        ":7 cells is \"4\"; expected columns and rows, such as 4x1",
                        ":8 colorKey is \"pink\"",
                        ":9 partName is \"{name}\"");
    }

    @Test
    void theGridReachesThePreviewAlsoFromTheCache() throws Exception {
        project.add("hero.png", Art.noise(12, 8, 1)).set("grid=4x4").bake();

        assertThat(project.set("preview").bake().summary()).contains("measured 0 files");
        assertThat(project.base.resolve("target/atlas/atlas.html")).content().contains("\"grid\":\"3x2 cells of 4x4\"");
    }
}
