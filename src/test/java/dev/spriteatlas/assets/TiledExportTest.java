package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares our resolving of the corpus's maps with Tiled's own. */
class TiledExportTest extends InAssets {
    private static final Path TILED = Path.of("/usr/bin/tiled");

    /** FXGL's maps differ on purpose, since its loader takes only whole numbers. MapLoadersIT tests those. */
    @ParameterizedTest
    @ValueSource(strings = {"phaser", "pixi"})
    void tiledExportsTheSameObjectsFromABakedMapAsFromItsSource(String format) throws Exception {
        assumeTrue(Files.isExecutable(TILED), "Skipped: Debian's package tiled is not installed");
        Path folder = Corpus.folder("tiled");
        settings.clear();
        // The excluded maps have features that a loader cannot take.
        settings.putAll(
                Map.of("directories", folder.toString(), "formats", format, "excludes", "**/hexagonal*\n**/forest/**"));
        bake();

        int objects = 0;
        for (Path source : Folders.files(folder).stream()
                .filter(file -> file.toString().endsWith(".tmx"))
                .toList()) {
            String name = folder.relativize(source).toString();
            Path baked =
                    project.classes().resolve(format.equals("phaser") ? Names.withoutExtension(name) + ".tmj" : name);
            if (Files.exists(baked)) {
                List<String> expected = objectsIn(source, "--detach-templates", "--resolve-types-and-properties");
                assertThat(objectsIn(baked)).as(name).isEqualTo(expected);
                objects += expected.size();
            }
        }
        assertThat(objects).isGreaterThan(100);
    }

    /** Each object's line of JSON. Its tile's id is left out, since Tiled numbers the tilesets anew. */
    private List<String> objectsIn(Path map, String... options) throws Exception {
        Path json = elsewhere.resolve("export.json");
        List<String> command = new ArrayList<>(List.of(TILED.toString(), "--export-map", "json"));
        command.addAll(List.of(options));
        command.addAll(List.of(map.toString(), json.toString()));
        ProcessBuilder tiled = new ProcessBuilder(command);
        tiled.environment().putAll(Map.of("QT_QPA_PLATFORM", "offscreen", "HOME", elsewhere.toString()));
        Child.run(tiled);
        List<String> objects = new ArrayList<>();
        for (JsonElement layer :
                JsonParser.parseString(Files.readString(json)).getAsJsonObject().getAsJsonArray("layers")) {
            for (JsonElement object :
                    Objects.requireNonNullElse(layer.getAsJsonObject().getAsJsonArray("objects"), new JsonArray())) {
                // The export leaves a path in a property as it leads from the exported file.
                objects.add(object.toString()
                        .replaceAll("\"gid\":\\d+", "gid")
                        .replaceAll("\"file\",\"value\":\"[^\"]*\"", "file"));
            }
        }
        return objects;
    }
}
