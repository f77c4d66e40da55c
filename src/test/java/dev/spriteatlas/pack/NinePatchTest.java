package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.InProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NinePatchTest extends InProject {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .##..  | ..#. | .....  | .... | split=1,2,2,1
            .##..  | ..#. | .##..  | ..#. | split=1,2,2,1
            .##..  | ..#. | '#####'| .##. | split=1,2,2,1 pad=0,0,1,1
            .##..  | .... | ..#..  | .... | split=1,2,0,4 pad=2,2,-1,-1
            .#.#.  | ...# | .....  | .... | split=1,3,3,0
            """)
    void marksGiveTheValuesThatLibGdxGivesThem(String top, String left, String bottom, String right, String expected)
            throws Exception {
        Image framed = Art.ninePatch(top, left, bottom, right);

        Art.assertSame(
                project.add("button.9.png", framed).baked().pixels("button"),
                framed.crop(new Box(1, 1, 5, 4)),
                "the patch");
        assertThat(project.output("atlas.manifest")).contains("\tw=5\th=4\t" + expected.replace(' ', '\t') + "\n");
    }

    @Test
    void isNeverTrimmedOrRotated() throws Exception {
        Image framed = new Image(22, 6);
        framed.set(5, 0, Art.BLACK);
        framed.set(5, 3, Art.RED);
        project.add("bar.9.png", framed).set("algorithm=tight trim rotate maxWidth=16");

        assertThat(project.failure()).contains("bar.9.png   20x4 needs 22x6");
    }

    @Test
    void cornersAndOpticalBoundsAreIgnored() throws Exception {
        Image framed = Art.ninePatch(".#.", ".#.", "...", "...");
        framed.set(0, 0, Art.GREEN);
        framed.set(1, 4, Art.RED);
        project.add("a.9.png", framed).bake();

        assertThat(project.output("atlas.manifest")).contains("\tsplit=1,1,1,1\n");
    }

    @Test
    void aBadFramePixelIsNamedWithItsCoordinate() throws Exception {
        Image framed = Art.ninePatch(".#.", ".#.", "...", "...");
        framed.set(4, 2, Art.GREEN);

        assertThat(project.add("a.9.png", framed).failure()).contains("a.9.png", "(4,2) #00ff00ff");
    }

    @Test
    void winsOverItsPlainTwinWithOneWarning() throws Exception {
        project.addAll("a.png", "b.png", "c.9.big.png")
                .add("a.9.png", Art.ninePatch("#", "#", ".", "."))
                .add("b.9.PNG", Art.ninePatch("#", "#", ".", "."));

        assertThat(project.warnings())
                .satisfiesExactlyInAnyOrder(
                        warning -> assertThat(warning).contains("c.9.big.png"),
                        warning -> assertThat(warning).contains("2 images", "a.png", "b.png"));
        assertThat(project.baked().atlas.region("a").split()).isPresent();
    }

    @Test
    void anAsepriteFileCanBeOne() throws Exception {
        project.add(
                "a.9.aseprite",
                AsepriteWriter.animation(Art.ninePatch(".#.", "#..", "...", "..."))
                        .toBytes());

        assertThat(project.baked().atlas.region("a").split().orElseThrow()).containsExactly(1, 1, 0, 2);
    }
}
