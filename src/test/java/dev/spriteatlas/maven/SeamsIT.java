package dev.spriteatlas.maven;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.GL20;
import com.google.gson.JsonObject;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Browser;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.VirtualScreen;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** White tiles on black and a white ball on white, drawn by real engines. Any level below 255 is a seam or a fringe. */
class SeamsIT extends InProject {
    private static final int WHITE = Image.rgba(255, 255, 255, 255);

    /** Dark sprites of the same size lie on every side of the white ones, and colours enough to need a lossy palette. */
    private static Map<String, Image> art() {
        Map<String, Image> art = new HashMap<>();
        Image ball = new Image(16, 16);
        Arrays.setAll(ball.pixels(), i -> Math.hypot(i % 16 - 7.5, i / 16 - 7.5) < 5 ? WHITE : 0);
        art.put("ball.png", ball);
        art.put("tile.png", Art.solid(16, 16, WHITE));
        art.put("glass.png", Art.solid(35, 35, Image.rgba(255, 255, 255, 128)));
        for (char name = 'a'; name <= 'z'; name++) {
            Image dark = Art.opaqueNoise(16, 16, name);
            Arrays.setAll(dark.pixels(), i -> dark.pixels()[i] & 0xFF3F3F3F);
            art.put(name + ".png", dark);
        }
        return art;
    }

    @Tag("browser")
    @ParameterizedTest
    @CsvSource({"pixi, pixi", "phaser, phaser", "phaser3, phaser"})
    void aBrowsersEngineDrawsNoSeamAndNoFringe(String engine, String format) throws Exception {
        for (Map.Entry<String, Image> sprite : art().entrySet()) {
            project.add(sprite.getKey(), sprite.getValue());
        }
        project.set("name=plain formats=" + format).bake();
        project.execution("linear")
                .set("name=linear filter=linear formats=" + format)
                .bake();
        project.execution("bare").set("name=bare extrude=0 formats=" + format).bake();

        project.execution("padded")
                .set("name=padded padding=2 formats=" + format)
                .bake();

        JsonObject darkest = Browser.probe(engine + "-tiles", project.base, "plain", "linear", "padded", "bare");

        for (String atlas : List.of("plain", "linear", "padded")) {
            assertThat(darkest.get(atlas)).as(atlas).hasToString("{\"tile\":255,\"ball\":255}");
        }
        assertThat(darkest.getAsJsonObject("bare").get("tile").getAsInt()).isLessThan(220);
    }

    @Tag("gl")
    @Test
    void libGdxDrawsNoSeamAndNoFringe() throws Exception {
        Fixture game = Fixture.copyOf("src/test/projects/seams", elsewhere);
        for (Map.Entry<String, Image> sprite : art().entrySet()) {
            game.write("src/main/sprites/" + sprite.getKey(), sprite.getValue());
        }
        Map<String, Integer> levels = new HashMap<>();
        try (VirtualScreen screen = new VirtualScreen(elsewhere)) {
            Pattern.compile("LEVEL (\\w+ \\w+) (\\d+)")
                    .matcher(Child.run(screen.attach(Child.maven(game.base(), "atlas:run"))))
                    .results()
                    .forEach(line -> levels.put(line.group(1), Integer.valueOf(line.group(2))));
        }

        for (String atlas : List.of("plain", "linear", "mipmap", "palette")) {
            assertThat(levels.get(atlas + " tiles"))
                    .as("%s in %s", atlas, levels)
                    .isGreaterThan(253);
            assertThat(levels.get(atlas + " ball"))
                    .as("%s in %s", atlas, levels)
                    .isGreaterThan(253);
        }
        assertThat(List.of(levels.get("bare tiles"), levels.get("bare ball"))).allMatch(level -> level < 220);
        assertThat(levels.get("premultiplied glass")).isEqualTo(128);
        assertThat(levels.get("premultiplied faded")).isBetween(63, 65);
        assertThat(levels.get("afterwards blending")).isEqualTo(GL20.GL_SRC_ALPHA);
    }
}
