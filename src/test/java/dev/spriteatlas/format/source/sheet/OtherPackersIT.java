package dev.spriteatlas.format.source.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Browser;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sheets that other packers really write, with trim and rotation on, give back every source pixel and name. */
class OtherPackersIT extends InProject {
    private final Map<String, Image> sources = new TreeMap<>();
    private Fixture packer;

    @BeforeEach
    void drawSources() throws IOException {
        packer = Fixture.copyOf("src/test/projects/libgdx-packer", elsewhere);
        for (int i = 0; i < 30; i++) {
            Image content = Art.noise(4 + 3 * (i % 20), 70 - 7 * (i % 10), i % 26);
            sources.put(
                    i < 10 ? "run_" + i : "props/p" + i,
                    Art.placed(content, i % 3, i % 5, content.width() + 6, content.height() + 7));
        }
        for (Map.Entry<String, Image> source : sources.entrySet()) {
            packer.write("art/" + source.getKey() + ".png", source.getValue());
        }
        project.set("alsoRead=sheets partName={part}");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void libGdx(boolean legacy) throws Exception {
        Image framed = Art.ninePatch("..##....", ".##...", ".######.", "..##..");
        packer.write("art/panel.9.png", framed);
        sources.put("panel", framed.crop(new Box(1, 1, 8, 6)));
        packer.write(
                "settings.json",
                ("{maxWidth: 128, maxHeight: 128, combineSubdirectories: true, rotation: true, stripWhitespaceX: true,"
                                + " stripWhitespaceY: true, silent: true, legacyOutput: " + legacy + "}")
                        .getBytes(UTF_8));
        Child.run(Child.maven(packer.base(), "atlas:run", "-Dart=" + packer.path("art")));
        assertThat(packer.text("target/peer/atlas.atlas"))
                .containsPattern("rotate: ?true")
                .contains(legacy ? "xy:" : "bounds:");

        assertGivesBackTheSources(packer.path("target/peer"));
        assertThat(project.output("atlas.manifest")).contains("split=2,4,1,3\tpad=1,1,2,2");
    }

    @Tag("browser")
    @ParameterizedTest
    @ValueSource(strings = {"JsonHash", "JsonArray", "Pixi", "Phaser3", "Starling", "XML"})
    void freeTexPacker(String exporter) throws Exception {
        Path sheets = packer.path("sheets");
        Browser.node("free-tex-packer.js", exporter, packer.path("art").toString(), sheets.toString());

        assertGivesBackTheSources(sheets);
        StringBuilder descriptions = new StringBuilder();
        for (Path file : Folders.files(sheets)) {
            descriptions.append(file.toString().endsWith(".png") ? "" : Files.readString(file));
        }
        assertThat(descriptions).containsPattern("\"rotated\": true|rotated=\"true\"|r=\"y\"");
    }

    private void assertGivesBackTheSources(Path sheets) throws Exception {
        Baked baked = project.from(sheets).baked();

        assertThat(baked.atlas.regions().keySet()).isEqualTo(sources.keySet());
        sources.forEach((name, source) -> Art.assertLooksSame(baked.pixels(name), source, name));
        assertThat(baked.frames("run")).hasSize(10);
    }
}
