package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LdtkTest extends InAssets {
    private static final String PAINTED = "\"gridTiles\": [{\"t\": 0}]";

    private void addProject(String name, String image, String levelContent) throws IOException {
        add(name, """
                {"__header__": {"fileType": "LDtk Project JSON"},
                "defs": {"tilesets": [{"uid": 7, "relPath": "%s"}, {"uid": 8, "relPath": null}],
                  "entities": [{"tileRect": {"tilesetUid": 7}}], "externalEnums": [{"externalRelPath": "../Items.hx"}]},
                "worlds": [{"levels": [{"bgRelPath": null, "externalRelPath": "game/one.ldtkl"}]}]}""".formatted(image));
        add(
                "game/one.ldtkl",
                "{\"layerInstances\": [{\"__tilesetDefUid\": 7, \"__tilesetRelPath\": \"" + image + "\", "
                        + levelContent + "}]}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {PAINTED, "\"autoLayerTiles\": [{}]", "\"entityInstances\": [{\"__tile\": {\"tilesetUid\": 7}}]"})
    void aMissingImageIsAnErrorOnceALevelShowsIt(String content) throws Exception {
        addProject("game.ldtk", "tile.png", "\"gridTiles\": []");
        assertThat(warnings()).singleElement().asString().contains("game.ldtk:2", "the nearest name is tiles.png");
        addProject("game.ldtk", "tile.png", content);
        assertThat(failure()).contains("game.ldtk:2", "the image \"tile.png\" is missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.ldtk", "game.json"})
    void aLevelAndItsBackgroundMustBeThere(String name) throws Exception {
        addProject(name, "tiles.png", PAINTED);
        add("game/one.ldtkl", "{\n\"layerInstances\": [");
        assertThat(failure()).contains("one.ldtkl:2", "not valid JSON");
        Files.delete(asset("game/one.ldtkl"));
        add(name, Files.readString(asset(name)).replace("\"bgRelPath\": null", "\"bgRelPath\": \"sky.png\""));
        assertThat(failure())
                .contains(name + ":4", "the level \"game/one.ldtkl\" is missing", "the image \"sky.png\" is missing");
    }

    @Test
    void aProjectAndItsImagesStayAsTheyAreThoughATilesetCutsThem() throws Exception {
        addProject("game.ldtk", "tiles.png", PAINTED);
        Folders.write(asset("game/backups/old/game.ldtk"), Files.readAllBytes(asset("game.ldtk")));
        add("t.tsx", "<tileset " + Maps.TILESET + "</tileset>");
        assertThat(warnings()).isEmpty();
        for (String name : List.of("game.ldtk", "game/one.ldtkl", "tiles.png")) {
            assertThat(project.classes().resolve(name)).hasSameBinaryContentAs(asset(name));
        }
        assertThat(project.output("t.tsx")).contains("tiles.4x4.png");
    }

    @Test
    void anAsepriteFileBecomesAPngUnlessItShips() throws Exception {
        add("art/cave.aseprite", AsepriteWriter.animation(TILES).toBytes());
        addProject("game.ldtk", "art/cave.aseprite", PAINTED);
        bake();
        for (String name : List.of("game.ldtk", "game/one.ldtkl")) {
            assertThat(project.output(name))
                    .isEqualTo(Files.readString(asset(name)).replace(".aseprite", ".png"));
        }
        assertThat(output("art/cave.png").width()).isEqualTo(TILES.width());
        settings.put("includes", "**\n**/*.aseprite");
        bake();
        for (String name : List.of("game.ldtk", "game/one.ldtkl", "art/cave.aseprite")) {
            assertThat(project.classes().resolve(name)).hasSameBinaryContentAs(asset(name));
        }
    }
}
