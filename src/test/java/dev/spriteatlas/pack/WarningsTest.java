package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a user meant, and what has no effect or a surprising one, is never passed over in silence. */
class WarningsTest extends InProject {
    @Test
    void aPatternThatMatchesNothingIsNamedWithItsLineAndTheNearestName() throws Exception {
        project.addAll("hero.png", "ui/icons/ok.png")
                .add("atlas.properties", "trim=true\nheor.png/grid=2x2\nui/icon/trim=false\n*.gif/exclude=true");

        assertThat(project.warnings())
                .containsExactly(
                        "src/main/sprites/atlas.properties:2: \"heor.png\" matches no file or folder, so the line does nothing. The nearest name is hero.png.",
                        "src/main/sprites/atlas.properties:3: \"ui/icon\" matches no file, folder, sprite or animation, so the line does nothing. The nearest name is ui/icons.",
                        "src/main/sprites/atlas.properties:4: \"*.gif\" matches no file, folder, sprite or animation, so the line does nothing.");
    }

    @Test
    void aPatternMayBeMeantForTheFilesOfAnotherExecution() throws Exception {
        project.addAll("hero.png", "ui/ok.png")
                .add("atlas.properties", "ok.png/trim=true")
                .set("excludes=ui/**");

        assertThat(project.warnings()).isEmpty();
    }

    private static Image blobs(int columns, int rows, int cell) {
        Image image = new Image(columns * cell, rows * cell);
        for (int i = 0; i < columns * rows; i++) {
            image.paste(Art.solid(cell - 2, cell - 2, Art.RED), i % columns * cell + 1, i / columns * cell + 1);
        }
        return image;
    }

    @ParameterizedTest
    @CsvSource({"12, cells=6x6", "10, cells=6x6", "12, cells=7x7", "12, grid=12x14"})
    void aGridThatCutsThroughTheArtNamesTheOneThatFits(int cell, String line) throws Exception {
        project.add("hero.png", blobs(6, 7, cell)).add("atlas.properties", line);
        assertThat(project.warnings())
                .anyMatch(warning -> warning.contains("hero.png") && warning.endsWith("cells=6x7 would not"));

        assertThat(project.add("atlas.properties", "cells=6x7").warnings()).isEmpty();
        assertThat(project.add("atlas.properties", "cells=12x14").warnings()).isEmpty();
    }

    @Test
    void cellsThatDoNotDivideThePictureAreNamedAlthoughTheRestIsBlank() throws Exception {
        project.add("a.png", Art.placed(Art.noise(8, 4, 1), 0, 0, 9, 4)).set("cells=2x1");

        assertThat(project.warnings())
                .singleElement()
                .asString()
                .contains("9x4, which does not divide into 2x1 cells of 4x4");
    }

    @Test
    void aPivotInPixelsIsNamedOnceWithItsLine() throws Exception {
        project.addAll("a.png", "b.png").add("atlas.properties", "pivot=48,68");

        assertThat(project.warnings())
                .singleElement()
                .asString()
                .startsWith("pivot=48,68 (src/main/sprites/atlas.properties:1) lies far outside");
        assertThat(project.add("atlas.properties", "pivot=-0.5,1.5").warnings()).isEmpty();
    }

    @Test
    void starlingPadsTheNumbersOfFrames() throws Exception {
        project.add("walk.png", Art.noise(24, 2, 1))
                .addAll("sign2.png")
                .set("formats=starling")
                .add("atlas.properties", "walk.png/grid=2x2");
        assertThat(project.warnings()).isEmpty();
        assertThat(project.output("atlas.starling.xml")).contains("\"walk_0002\"", "\"walk_0011\"", "\"sign2\"");
    }

    @Test
    void failOnWarningFailsABakeAndOneThatOnlyRepeatsItsWarnings() throws Exception {
        project.addAll("a.png").add("cover.xcf", "layers").bake();
        Map<String, String> before = project.outputs();

        assertThat(project.set("failOnWarning").failure())
                .contains("1 warning fails the build", "cover.xcf", "<failOnWarning>");
        assertThat(project.addAll("b.png").failure()).contains("cover.xcf");
        assertThat(project.outputs()).isEqualTo(before);

        Files.delete(project.sprite("cover.xcf"));
        assertThat(project.baked().atlas.regions()).containsKey("b");
    }
}
