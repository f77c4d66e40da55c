package dev.spriteatlas.format.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonExportersTest extends InProject {

    @ParameterizedTest
    @ValueSource(strings = {"shelf", "tight"})
    void pixiKeepsEachAnimationOnOnePage(String algorithm) throws Exception {
        for (String name : List.of("a", "b", "c")) {
            project.add(name + "_0.png", Art.noise(14, 14, name.hashCode()))
                    .add(name + "_1.png", Art.noise(14, 13, name.hashCode()))
                    .add(name + "_2.png", Art.solid(14, 12, Art.RED));
        }
        project.set("formats=pixi maxWidth=32 maxHeight=32 mergeDuplicates algorithm=" + algorithm)
                .bake();

        Set<String> animations = new HashSet<>();
        for (String file : List.of("atlas", "atlas-2", "atlas-3")) {
            JsonObject sheet = json(file + ".pixi.json");
            sheet.getAsJsonObject("animations").asMap().forEach((name, frames) -> {
                animations.add(name);
                assertThat(frames.getAsJsonArray().asList())
                        .hasSize(3)
                        .allMatch(frame -> sheet.getAsJsonObject("frames").has(frame.getAsString()));
            });
            assertThat(sheet.getAsJsonObject("meta").has("related_multi_packs")).isEqualTo(file.equals("atlas"));
        }
        assertThat(animations).containsOnly("a", "b", "c");
    }

    @Test
    void anAnimationThatNoPageHoldsIsAnErrorForPixiOnly() throws Exception {
        project.add("a.png", Art.noise(8, 4, 1))
                .set("grid=4x4 maxWidth=8 maxHeight=8 formats=phaser")
                .bake();

        assertThat(project.set("formats=pixi").failure())
                .contains("1 animation does not fit on one 8x8 page", "  a   has 2 frames");
    }

    @ParameterizedTest
    @CsvSource({"0,0,012,-1", "1,3,210,2", "2,0,0121,-1", "2,1,012,0", "2,3,0121012,0", "3,2,21012,0", "2,1000,0121,499"
    })
    void phaserGetsTheFramesInPlayOrder(int direction, int repeat, String order, int phaserRepeat) throws Exception {
        Image frame = Art.noise(2, 2, 1);
        project.add(
                        "a.ase",
                        AsepriteWriter.animation(frame, frame, frame)
                                .tag("t", 0, 2, direction, repeat)
                                .toBytes())
                .set("formats=phaser")
                .bake();

        JsonObject animation =
                json("atlas.phaser-anims.json").getAsJsonArray("anims").get(1).getAsJsonObject();

        assertThat(animation.getAsJsonArray("frames").asList().stream()
                        .map(each -> each.getAsJsonObject()
                                .get("frame")
                                .getAsString()
                                .substring(2)))
                .containsExactly(order.split(""));
        assertThat(animation.get("repeat").getAsInt()).isEqualTo(phaserRepeat);
    }

    @Test
    void anAxisWithoutMarksStretchesAsAWhole() throws Exception {
        project.add("a.9.png", Art.ninePatch(".##..", "....", ".....", "...."))
                .set("formats=pixi")
                .bake();

        assertThat(project.output("atlas.pixi.json"))
                .contains("\"borders\":{\"left\":1,\"top\":0,\"right\":2,\"bottom\":0}");
    }

    private JsonObject json(String file) throws IOException {
        return JsonParser.parseString(project.output(file)).getAsJsonObject();
    }
}
