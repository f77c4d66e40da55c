package dev.spriteatlas.pack.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Browser;
import dev.spriteatlas.testing.InProject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each variant in each page format, in the real engines. */
@Tag("browser")
class WebVariantsIT extends InProject {
    private static final Map<String, String> FORMATS = Map.of(
            "png",
            "compression=small hashNames",
            "png8",
            "pageFormat=png8",
            "webp",
            "pageFormat=webp",
            "lossy",
            "pageFormat=webp quality=95");

    private final List<String> variants = new ArrayList<>();

    @BeforeEach
    void bake() throws Exception {
        Image slopes = Art.solid(32, 16, Image.rgba(238, 128, 191, 255));
        slopes.paste(Art.solid(16, 16, Image.rgba(17, 128, 191, 255)), 0, 0);
        project.add("box.png", Art.placed(Art.solid(24, 16, Art.RED), 8, 4, 40, 24))
                .add("bumps.png", Art.solid(32, 16, -1))
                .add("bumps_n.png", slopes)
                .addAll("walk_0.png", "walk_1.png", "walk_2.png");
        for (Map.Entry<String, String> format : FORMATS.entrySet()) {
            String name = "gfx/" + format.getKey();
            project.execution(format.getKey())
                    .set("scales=1,0.5,2 resample=nearest trim formats=pixi,phaser normalMapSuffix=_n name=" + name)
                    .set(format.getValue())
                    .bake();
            variants.addAll(List.of(name, name + "@0.5x", name + "@2x"));
        }
    }

    private JsonObject probe(String engine) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("probe.js", engine + "-variants", project.base.toString()));
        arguments.addAll(variants);
        JsonObject seen = JsonParser.parseString(Browser.node(arguments.toArray(String[]::new)))
                .getAsJsonObject();
        assertThat(seen.get("errors")).hasToString("[]");
        return seen;
    }

    private static void assertIsTheBox(JsonElement picture, String variant) {
        Image expected = Art.placed(Art.solid(24, 16, Art.RED), 8, 4, 64, 64);
        Art.assertNear(
                Transforms.premultiply(Browser.picture(picture)),
                expected,
                variant.contains("lossy") ? 90 : 0,
                variant);
    }

    @Test
    void pixiDrawsASpriteAtOneSizeFromEach() throws Exception {
        JsonObject seen = probe("pixi");

        variants.forEach(variant -> assertIsTheBox(seen.get(variant), variant));
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser", "phaser3"})
    void phaserDoesSoTooAndLightsItFromItsNormalMap(String engine) throws Exception {
        JsonObject seen = probe(engine);

        for (String variant : variants) {
            JsonObject drawn = seen.getAsJsonObject(variant);
            assertIsTheBox(drawn.get("picture"), variant);
            Image lit = Browser.picture(drawn.get("lit"));
            assertThat(Image.red(lit.get(13, 8)))
                    .as("the slope towards the light in " + variant)
                    .isGreaterThan(Image.red(lit.get(18, 8)) + 60);
            assertThat(drawn.get("duration").getAsInt()).isEqualTo(300);
        }
    }
}
