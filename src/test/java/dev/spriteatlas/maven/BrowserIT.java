package dev.spriteatlas.maven;

import static dev.spriteatlas.testing.Browser.picture;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Mipmaps;
import dev.spriteatlas.runtime.AtlasPage;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Browser;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Lettered;
import dev.spriteatlas.testing.Levels;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real engines and an independent KTX 2 parser, driven by the scripts in src/test/browser. */
@Tag("browser")
class BrowserIT {
    private static final String HOSTILE_NAME = "x</script><script>injected=1</script> \"q\" \u00E9";
    private static final Map<String, Image> SOURCES = new HashMap<>();
    private static Fixture game;
    private static Lettered lettered;

    @BeforeAll
    static void bake(@TempDir Path folder) throws Exception {
        game = Fixture.copyOf("src/test/projects/web", folder);
        // Opaque or clear, since browsers premultiply and so cannot give other pixels back exactly.
        for (int i = 0; i < 30; i++) {
            Image content = Art.opaqueNoise(4 + 3 * (i % 20), 80 - 7 * (i % 10), i % 20);
            add("props/p" + i, Art.placed(content, i % 3, i % 5, content.width() + 6, content.height() + 7));
        }
        add(HOSTILE_NAME, Art.opaqueNoise(5, 5, 1));
        add("constructor", Art.opaqueNoise(5, 5, 2));
        add("run_2", Art.opaqueNoise(60, 50, 3));
        add("run_10", Art.opaqueNoise(60, 9, 4));
        Image framed = Art.ninePatch("..###...", ".##.....", "........", "........");
        game.write("src/main/sprites/panel.9.png", framed);
        SOURCES.put("panel", framed.crop(new Box(1, 1, 8, 8)));
        Image[] frames = IntStream.range(0, 3)
                .mapToObj(i -> Art.placed(Art.opaqueNoise(30, 7, i), i, 2, 40, 10))
                .toArray(Image[]::new);
        game.write(
                "src/main/sprites/hero.aseprite",
                AsepriteWriter.animation(frames)
                        .tag("swing", 0, 2, 3, 0)
                        .slice("feet", 2, 0, 0, 0, 20, 10, 10, 10)
                        .toBytes());
        IntStream.range(0, 3).forEach(i -> SOURCES.put("hero_" + i, frames[i]));
        lettered = new Lettered(game);
        Levels.addCave(game);

        Child.run(Child.maven(game.base(), "atlas:pack", "atlas:assets"));
    }

    private static void add(String name, Image image) throws IOException {
        SOURCES.put(name, image);
        game.write("src/main/sprites/" + name + ".png", image);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pixi", "phaser"})
    void theEngineDrawsEverySpriteAsItsSourceAndPlaysEveryAnimation(String engine) throws Exception {
        SpriteAtlas atlas = game.atlas("target/classes", engine).atlas;
        assertThat(atlas.pages()).hasSizeGreaterThan(2);
        assertThat(atlas.regions().values().stream()
                        .anyMatch(region -> region.rotation() != SpriteRegion.Rotation.NONE))
                .isEqualTo(engine.equals("pixi"));

        JsonObject seen = probe(engine);

        JsonObject sprites = seen.getAsJsonObject("sprites");
        assertThat(sprites.keySet()).isEqualTo(SOURCES.keySet());
        SOURCES.forEach((name, source) ->
                Art.assertLooksSame(picture(sprites.getAsJsonObject(name).get("picture")), source, name));
        assertThat(sprites.getAsJsonObject("hero_1").get("pivot")).hasToString("[0.25,1]");
        assertThat(sprites.getAsJsonObject("panel").get("borders")).hasToString("[2,3,1,5]");
        assertThat(strings(seen.getAsJsonObject("animations").get("run"))).containsExactly("run_2:100", "run_10:100");
        assertThat(strings(seen.getAsJsonObject("animations").get("hero/swing")))
                .containsExactly("hero_2:150", "hero_1:100", "hero_0:50", "hero_1:100");
        assertThat(strings(seen.get("errors"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"starling", "css"})
    void theMarkupFormatsDrawEverySpriteAsItsSource(String format) throws Exception {
        assertThat(game.atlas("target/classes", "markup").atlas.pages()).hasSizeGreaterThan(1);

        JsonObject seen = probe(format);

        JsonObject sprites = seen.getAsJsonObject("sprites");
        // Starling sorts the frames of an animation as text, so their numbers have leading zeros.
        UnaryOperator<String> unpadded =
                name -> format.equals("starling") ? name.replaceFirst("(?<!\\d)0+(?=\\d+$)", "") : name;
        assertThat(sprites.keySet().stream().map(unpadded)).containsExactlyInAnyOrderElementsOf(SOURCES.keySet());
        sprites.asMap()
                .forEach((name, seenSprite) ->
                        Art.assertLooksSame(picture(seenSprite), SOURCES.get(unpadded.apply(name)), name));
        assertThat(strings(seen.get("errors"))).isEmpty();
    }

    @Test
    void pixiDrawsTextAsTheManifestSetsItAndADistanceFieldSharply() throws Exception {
        JsonObject seen = probe("pixi-text");

        lettered.assertSentenceAnywhere(picture(seen.get("sentence1")), 1, "sentence1.pixi");
        lettered.assertSentenceAnywhere(picture(seen.get("sentence2")), 2, "sentence2.pixi");
        lettered.assertMixed(picture(seen.get("mixed")), "mixed.pixi");
        lettered.assertWord(picture(seen.get("field")), 4, "field.pixi");
        assertThat(strings(seen.get("errors"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser", "phaser3"})
    void phaserDrawsTextAsTheManifestSetsIt(String engine) throws Exception {
        JsonObject seen = probe(engine + "-text");

        lettered.assertSentence(picture(seen.get("sentence1")), 1, "sentence1." + engine);
        lettered.assertSentence(picture(seen.get("sentence2")), 2, "sentence2." + engine);
        lettered.assertMixed(picture(seen.get("mixed")), "mixed." + engine);
        assertThat(strings(seen.get("errors"))).isEmpty();
    }

    @Test
    void withLinearFilteringPhaser3DrawsSeamsInTheSourceMapAlone() throws Exception {
        JsonObject zoomsWithSeams = Browser.probe("phaser3-seams", game.base(), "target/classes/", "src/main/assets/");

        assertThat(zoomsWithSeams.get("target/classes/").getAsInt()).isZero();
        assertThat(zoomsWithSeams.get("src/main/assets/").getAsInt()).isGreaterThan(90);
        assertThat(strings(zoomsWithSeams.get("errors"))).isEmpty();
    }

    /** It clamps each tile in its shader, so the source map would show no seam either. */
    @Test
    void phaser4DrawsTheBakedMapWithoutSeams() throws Exception {
        JsonObject zoomsWithSeams = Browser.probe("phaser-seams", game.base(), "target/classes/");

        assertThat(zoomsWithSeams.get("target/classes/").getAsInt()).isZero();
        assertThat(strings(zoomsWithSeams.get("errors"))).isEmpty();
    }

    @Test
    void anIndependentParserAcceptsTheKtx2Files() throws Exception {
        AtlasPage page = game.atlas("target/classes", "gpu").atlas.pages().get(0);
        List<String> levelBytes = IntStream.range(0, Mipmaps.levels(page.width(), page.height()))
                .mapToObj(level -> String.valueOf(
                        16 * Math.max(1, page.width() / 4 >> level) * Math.max(1, page.height() / 4 >> level)))
                .toList();

        JsonObject files = probe("ktx2");

        Map.of("bc7", 145, "bc3", 137, "etc2", 151, "astc", 157).forEach((format, vulkanFormat) -> {
            JsonObject file = files.getAsJsonObject("gpu." + format + ".ktx2");
            assertThat(Stream.of("vkFormat", "pixelWidth", "pixelHeight", "flags")
                            .map(key -> file.get(key).getAsInt()))
                    .containsExactly(vulkanFormat, page.width(), page.height(), 1);
            assertThat(strings(file.get("levelBytes"))).isEqualTo(levelBytes);
        });
    }

    private static JsonObject probe(String name) throws Exception {
        return Browser.probe(name, game.base());
    }

    private static List<String> strings(JsonElement array) {
        return array.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }
}
