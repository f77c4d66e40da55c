package dev.spriteatlas.format.source.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LibGdxDescriptionTest extends InProject {
    private final Image sheet = Art.opaqueNoise(16, 4, 1);

    private static String region(String name, int x) {
        return name + "\nbounds:" + x + ",0,4,4\n";
    }

    @Test
    void regionsOfOneNameAreFramesInTheOrderOfTheFile() throws Exception {
        int[] lefts = {8, 0, 12, 4};
        StringBuilder text = new StringBuilder("s.png\n");
        for (int left : lefts) {
            text.append(region("walk", left));
        }
        Baked baked =
                project.add("s.png", sheet).add("s.atlas", text.toString()).baked();
        for (int i = 0; i < lefts.length; i++) {
            Art.assertSame(baked.pixels("s/walk_" + i), sheet.crop(new Box(lefts[i], 0, 4, 4)), "frame " + i);
        }
        assertThat(project.output("atlas.manifest"))
                .containsSubsequence(
                        "animation\ts/walk\n",
                        "frame\ts/walk_0",
                        "frame\ts/walk_1",
                        "frame\ts/walk_2",
                        "frame\ts/walk_3");
    }

    @Test
    void theyFollowThoseWithAnIndexAndAnExactRepeatIsOneSprite() throws Exception {
        project.add("s.png", sheet)
                .add(
                        "s.atlas",
                        "s.png\n" + region("a", 0) + region("a", 4) + region("a", 8) + "index:3\n" + region("b", 12)
                                + region("b", 12));
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("s/a_3", "s/a_4", "s/a_5", "s/b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"s.atlas", "s.atlas.txt", "s.atlas.bytes"})
    void aFlawIsAnErrorWhateverTheEnding(String file) throws Exception {
        project.add("s.png", sheet).add(file, "s.png\nwalk\nbounds:0,0,4\n");
        assertThat(project.failure()).contains(file + ":2", "needs 4 numbers");
        project.add(file, "gone.png\n" + region("a", 0) + "\nlost.png\n" + region("b", 0));
        assertThat(project.failure()).contains(file + ":1", "is missing");
    }
}
