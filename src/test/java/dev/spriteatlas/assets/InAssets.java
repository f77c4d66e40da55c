package dev.spriteatlas.assets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.maven.PomWording;
import dev.spriteatlas.runtime.AssetFiles;
import dev.spriteatlas.runtime.TileMap;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.Maps;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;

/** For tests that bake src/main/assets, which starts with the image of {@link Maps#TILESET}. */
abstract class InAssets extends InProject {
    static final Image TILES = Art.noise(12, 8, 1);
    static final String EMBEDDED = "<tileset firstgid='1' " + Maps.TILESET + "</tileset>";

    final Map<String, String> settings = new HashMap<>(Map.of("runtimePackage", "game"));

    @BeforeEach
    void addTiles() throws IOException {
        add("tiles.png", Art.png(TILES));
    }

    Path asset(String name) {
        return project.base.resolve("src/main/assets").resolve(name);
    }

    void add(String name, byte[] content) throws IOException {
        Folders.write(asset(name), content);
    }

    void add(String name, String text) throws IOException {
        add(name, text.getBytes(UTF_8));
    }

    Outcome bake() throws Exception {
        return project.assets(settings);
    }

    List<String> warnings() throws Exception {
        return TestProject.worded(bake().warnings());
    }

    String failure() {
        BadInputException failure = Assertions.catchThrowableOfType(BadInputException.class, this::bake);
        assertThat(failure).as("the failure").isNotNull();
        return failure.report(PomWording.INSTANCE).replace("src/main/assets/", "");
    }

    TileMap map(String name) throws Exception {
        bake();
        return TileMap.from(
                AssetFiles.fromSource(
                        path -> Files.readAllBytes(project.classes().resolve(path))),
                name);
    }

    Image output(String name) throws IOException {
        return Art.read(project.classes().resolve(name));
    }
}
