package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.runtime.AssetBundle;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Maps;
import dev.spriteatlas.testing.TestProject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssetsTest extends InAssets {
    private void addAGame() throws IOException {
        add("t.tsx", "<tileset " + Maps.TILESET + "</tileset>");
        for (String name : List.of("a", "b")) {
            add(
                    "levels/" + name + ".tmx",
                    Maps.tmx("<tileset firstgid='1' source='../t.tsx'/>" + Maps.layer(name, 1, 2, 3, 4, 5, 6)));
        }
        add("story.json", "{\"layers\": 3");
    }

    private void assertBakes(String count) throws Exception {
        Outcome outcome = bake();
        TestProject clean = new TestProject(Files.createTempDirectory(elsewhere, "clean"));
        Folders.copy(project.base.resolve("src"), clean.base.resolve("src"));
        assertThat(outcome.summary()).contains("baked " + count + ")");
        assertThat(outcome.warnings()).isEqualTo(clean.assets(settings).warnings());
        assertThat(project.results()).isEqualTo(clean.results());
        assertThat(bake().rebuilt()).isFalse();
    }

    @Test
    void aSaveBakesOnlyWhatDependsOnItAndEqualsACleanBuild() throws Exception {
        addAGame();
        assertBakes("5 files");
        add("levels/a.tmx", Maps.tmx("<tileset firstgid='1' source='../t.tsx'/>" + Maps.layer("a", 1, 1, 1, 1, 1, 1)));
        assertBakes("1 file");
        add("tiles.png", Art.png(Art.noise(12, 8, 2)));
        assertBakes("1 file");
        add("tiles.png", Art.png(Art.noise(16, 8, 2)));
        assertBakes("4 files");
        add("other.tsx", "<tileset tilewidth='8' tileheight='8'><image source='tiles.png'/></tileset>");
        assertBakes("5 files");
        add("atlas.properties", "tiles.png/edit=recolor 123456 000000\ntile.png/trim=true");
        assertBakes("1 file");
        assertThat(warnings())
                .anyMatch(warning -> warning.contains("lacks the colour 123456"))
                .anyMatch(warning -> warning.contains("The nearest name is tiles.png"));
        Files.delete(asset("levels/b.tmx"));
        Files.writeString(project.classes().resolve("story.json"), "edited");
        assertBakes("1 file");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.atlas | tiles.png;size: 12,8;coin;  bounds: 4,0,4,4
            a.json  | {"frames": {"coin": {"frame": {"x":4, "y":0, "w":4, "h":4}}}, "meta": {"image": "tiles.png"}}
            a.fnt   | common lineHeight=4;page id=0 file="tiles.png";char id=48 x=4 y=0 width=4 height=4 xadvance=4
            a.p     | a;- Delay -;- Image Paths -;art/tiles.png
            """)
    void anImageThatAnotherFileDescribesStaysAsItIsBesideItsTiles(String name, String lines) throws Exception {
        addAGame();
        bake();
        add(name, lines.replace(';', '\n'));
        assertBakes("5 files");
        assertThat(project.classes().resolve("tiles.png")).hasSameBinaryContentAs(asset("tiles.png"));
        assertThat(project.classes().resolve("t.tsx")).content().contains("\"tiles.4x4.png\"");
        assertThat(output("tiles.4x4.png").width()).isEqualTo(24);
        Files.delete(asset(name));
        assertBakes("4 files");
    }

    @Test
    void aFailedBakeLeavesTheLastOutputs() throws Exception {
        addAGame();
        bake();
        Map<String, String> before = project.results();
        add("story.json", "new");
        Files.move(asset("t.tsx"), asset("u.tsx"));
        assertThat(failure()).contains("levels/a.tmx:3", "levels/b.tmx:3");
        assertThat(project.results()).isEqualTo(before);
    }

    @Test
    void eachAssetHasAConstantAndOnlyAGameWithMapsGetsTheirClasses() throws Exception {
        Path generated = project.base.resolve("target/generated-sources/atlas/game");
        settings.putAll(Map.of("assetsClass", "game.Assets", "runtimeAdapters", "java2d"));
        project.addAll("a.png")
                .set("runtimePackage=game runtimeAdapters=java2d")
                .bake();
        bake();
        assertThat(generated.resolve("TileMap.java")).doesNotExist();
        addAGame();
        bake();
        assertThat(generated.resolve("Assets.java"))
                .content()
                .contains("class Levels", "A_TMX = \"levels/a.tmx\"")
                .doesNotContain("baked");
        assertThat(generated.resolve("MapDrawer.java")).exists();
        assertThat(project.bake().rebuilt()).isFalse();
    }

    @Test
    void typeScriptHasThePathsAfterTheBake() throws Exception {
        settings.put("formats", "phaser, typescript");
        addAGame();
        bake();
        assertThat(project.base.resolve("target/generated-sources/atlas/assets.ts"))
                .content()
                .contains("A_TMJ: \"levels/a.tmj\"", "| \"levels/a.tmj\"")
                .doesNotContain("baked", "a.tmx");
        settings.put("formats", "typscript");
        assertThat(failure()).contains("the nearest name is typescript");
    }

    @Test
    void anAssetMayNotTakeTheNameOfAPage() throws Exception {
        project.addAll("a.png").bake();
        add("atlas.png", Art.png(TILES));
        assertThat(failure()).contains("target/classes/atlas.png", "is also written by the execution default");
    }

    @Test
    void aBundleTakesTheBakedFormAndTheAtlasesThatItNames() throws Exception {
        addAGame();
        add("atlas.properties", "# Nothing.");
        settings.putAll(Map.of("outputDirectory", "target/assets", "excludes", "*.json"));
        project.addAll("a.png").bake();
        bake();
        project.bundle(Map.of("includeAtlases", "atlas"));
        try (AssetBundle bundle = AssetBundle.open(project.base.resolve("target/game.bundle"))) {
            assertThat(bundle.names())
                    .contains("atlas.manifest", "levels/a.tmx.baked", "story.json")
                    .doesNotContain("atlas.properties");
            assertThat(Art.read(bundle.bytes("tiles.png")).width()).isEqualTo(24);
        }
        assertThatThrownBy(() -> project.bundle(Map.of("includeAtlases", "ui")))
                .hasMessageContaining("\"ui\", which is not true, false or the name");
    }

    @Test
    void aSkinAndAnEffectAreCheckedAgainstTheAtlas() throws Exception {
        project.addAll("button.png", "fx/spark.png", "white.png").bake();
        add("skin.json", """
        {
        // No quotes and no commas.
        Color: { red: { r: 1, a: 1 } }
        TintedDrawable: { dim: { name: white, color: red } }
        com.badlogic.gdx.scenes.scene2d.ui.TextButton$TextButtonStyle: {
          default: { up: button, "down": "buton", over: dim, font: body, fontColor: red
             pressedOffsetX: 1 }
        }
        game.Own: { a: { up: anything } }
        }""");
        add(
                "boom.p",
                "boom\r\n- Delay -\r\nactive: false\r\n- Image Paths -\r\nC:\\art\\spark.png\r\nsmoke.png\r\n\r\nnext\r\n");
        assertThat(warnings())
                .containsExactly(
                        "src/main/assets/boom.p:6: no atlas has the sprite \"smoke\"",
                        "src/main/assets/skin.json:6: no atlas has the sprite \"buton\"; the nearest name is button");
        project.addAll("buton.png", "smoke.png").bake();
        assertThat(warnings()).isEmpty();
    }

    @Test
    void aSoundIsCopiedWithAWarningIfItsHeaderIsWrong() throws Exception {
        ByteArrayOutputStream wav = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(new byte[800]), new AudioFormat(8000, 8, 1, false, false), 800),
                AudioFileFormat.Type.WAVE,
                wav);
        add("a.wav", wav.toByteArray());
        add("b.wav", Arrays.copyOf(wav.toByteArray(), 300));
        add("c.ogg", wav.toByteArray());
        add("d.mp3", "ID3\3\0\0\0\0\1\0");
        add("e.ogg", "");
        assertThat(warnings())
                .satisfiesExactly(
                        b -> assertThat(b).contains("b.wav", "cut short"),
                        c -> assertThat(c).contains("c.ogg", "in the format WAV"),
                        d -> assertThat(d).contains("d.mp3", "cut short"),
                        e -> assertThat(e).contains("e.ogg", "empty"));
        assertThat(project.classes().resolve("b.wav")).hasSameBinaryContentAs(asset("b.wav"));
    }

    @Test
    void aRealPacksSoundsHaveNoFlaw() throws Exception {
        settings.put("directories", Corpus.folder("prehistoric-platformer").toString());
        assertThat(warnings()).isEmpty();
        assertThat(project.outputs().keySet()).anyMatch(name -> name.matches(".*\\.(wav|ogg)"));
    }

    @Test
    void outsideTheBuildDirectoryItKnowsItsUneditedFilesAfterAClean() throws Exception {
        addAGame();
        settings.put("outputDirectory", "web");
        bake();
        Folders.delete(project.base.resolve("target"));
        Files.delete(asset("levels/b.tmx"));
        add("story.json", "second");
        bake();
        assertThat(project.base.resolve("web/story.json")).hasContent("second");
        assertThat(project.base.resolve("web/levels/b.tmx")).doesNotExist();
        Folders.delete(project.base.resolve("target"));
        Files.writeString(project.base.resolve("web/story.json"), "edited by hand");
        assertThat(failure()).contains("web/story.json", "may have been edited", "-Datlas.force");
    }

    @Test
    void aLineSeparatorInANameIsEscapedInItsConstant() throws Exception {
        Folders.write(PathNames.resolve(asset(""), "a\u2028b\u0085c\u000Bd\".txt"), new byte[1]);
        settings.put("assetsClass", "game.Assets");
        bake();

        assertThat(project.base.resolve("target/generated-sources/atlas/game/Assets.java"))
                .content()
                .contains("= \"a\\u2028b\\u0085c\\u000bd\\\".txt\";");
    }
}
