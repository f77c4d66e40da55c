package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.runtime.MapObject;
import dev.spriteatlas.runtime.MapTile;
import dev.spriteatlas.runtime.TileMap;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Maps;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game reads what Tiled shows: with templates, classes and tiles worked in. */
class ResolvedMapsTest extends InAssets {
    private static final String PROJECT = """
        {"propertyTypes": [
          {"name": "Wall", "type": "class", "useAs": ["tile", "object"], "members": [{"name": "solid", "type": "bool", "value": true}]},
          {"name": "Stats", "type": "class", "useAs": ["property"], "members": [
            {"name": "hp", "type": "int", "value": 10}, {"name": "speed", "type": "float", "value": 1.5}, {"name": "cry", "type": "file", "value": ""}]},
          {"name": "Enemy", "type": "class", "useAs": ["object"], "members": [
            {"name": "stats", "type": "class", "propertyType": "Stats", "value": {"hp": 3}}, {"name": "name", "type": "string", "value": "foe"}]}]}
        """;

    private static String objects(String objects) {
        return "<objectgroup name='o'>" + objects + "</objectgroup>";
    }

    private static String properties(String properties) {
        return "<properties>" + properties + "</properties>";
    }

    private static String list(String... items) {
        return "<property name='loot' type='list'>"
                + Stream.of(items).map(item -> "<item value='" + item + "'/>").collect(Collectors.joining())
                + "</property>";
    }

    private void addProject(String text) throws IOException {
        Folders.write(project.base.resolve("game.tiled-project"), text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void theDefaultsOfClassesReachTilesAndObjectsAndTheirMembers() throws Exception {
        addProject(PROJECT);
        add(
                "m.tmx",
                Maps.tmx(EMBEDDED.replace(
                                "</tileset>", "<tile id='0' type='Wall'/><tile id='1' type='Enemy'/></tileset>")
                        + Maps.layer("a", 1, 2, 0, 0, 0, 0)
                        + objects(
                                "<object name='bat' type='Enemy'/><object name='block' gid='1'/><object name='ghost' gid='1' type='Enemy'>"
                                        + properties("<property name='stats' type='class' propertytype='Stats'>"
                                                + properties("<property name='speed' type='float' value='9'/>")
                                                + "</property>")
                                        + "</object>")));

        TileMap map = map("m.tmx");
        assertThat(map.layer("a").tileAt(0, 0).orElseThrow().flag("solid")).isTrue();
        assertThat(map.layer("a").tileAt(1, 0).orElseThrow().properties())
                .as("a class that is not for tiles")
                .isEmpty();
        assertThat(map.object("bat").properties())
                .isEqualTo(Map.of("name", "foe", "stats.hp", "3", "stats.speed", "1.5", "stats.cry", ""));
        assertThat(map.object("block").properties()).isEqualTo(Map.of("solid", "true"));
        assertThat(map.object("ghost").properties())
                .isEqualTo(Map.of("name", "foe", "stats.hp", "10", "stats.speed", "9", "stats.cry", ""));
    }

    @Test
    void aListTakesThePlaceOfTheTemplatesAndTheTilesWhole() throws Exception {
        add("chest.tx", "<template><object>" + properties(list("sword", "gold", "key")) + "</object></template>");
        add(
                "m.tmx",
                Maps.tmx(EMBEDDED.replace(
                                "</tileset>", "<tile id='0'>" + properties(list("a", "b")) + "</tile></tileset>")
                        + objects("<object name='short' template='chest.tx'>" + properties(list("apple"))
                                + "</object><object name='emptied' template='chest.tx'>" + properties(list())
                                + "</object><object name='tiled' gid='1'>" + properties(list("c")) + "</object>")));

        TileMap map = map("m.tmx");
        assertThat(map.object("short").properties()).isEqualTo(Map.of("loot.0", "apple"));
        assertThat(map.object("emptied").properties()).isEmpty();
        assertThat(map.object("tiled").properties()).isEqualTo(Map.of("loot.0", "c"));
        assertThat(project.output("m.tmx")).doesNotContain("template");
    }

    @Test
    void jsonHasListsInClassesAndTakesTheTypesOfMembersFromTheProject() throws Exception {
        addProject(PROJECT);
        add("cry.txt", "ow");
        add("levels/m.tmj", """
            {"orientation":"orthogonal","tilewidth":4,"tileheight":4,"tilesets":[],"layers":[{"type":"objectgroup","objects":[{"name":"orc","properties":[
            {"name":"s","type":"class","propertytype":"Stats","value":{"speed":2,"cry":"../cry.txt","loot":[{"type":"string","value":"a"},{"type":"int","value":2}]}}]}]}]}""");

        assertThat(map("levels/m.tmj").object("orc").properties())
                .isEqualTo(
                        Map.of("s.hp", "10", "s.speed", "2", "s.cry", "../cry.txt", "s.loot.0", "a", "s.loot.1", "2"));

        settings.put("formats", "libgdx");
        bake();
        assertThat(project.output("levels/m.tmj"))
                .contains("\"s.speed\",\"type\":\"float\"", "\"s.cry\",\"type\":\"file\"");
    }

    @Test
    void aTemplateGivesItsTileToTheIdZeroAndItsShapeToACollision() throws Exception {
        add("parts/slope.tx", "<template><object type='Solid'><polygon points='0,4 4,4 4,0'/></object></template>");
        add(
                "parts/t.tsx",
                "<tileset " + Maps.TILESET.replace("tiles.png", "../tiles.png") + "<tile id='1'>"
                        + objects("<object template='slope.tx'/>") + "</tile></tileset>");
        add("parts/o.tx", "<template><tileset firstgid='5' source='t.tsx'/><object name='chest' gid='6'/></template>");
        add("m.tmx", Maps.tmx(objects("<object template='parts/o.tx' gid='0'/>")));

        MapTile tile = map("m.tmx").object("chest").tile().orElseThrow();
        assertThat(tile.shapes()).singleElement().extracting(MapObject::shape).isEqualTo(MapObject.Shape.POLYGON);
        assertThat(project.output("m.tmx")).contains("<tileset firstgid=\"1\" source=\"parts/t.tsx\"/>", "gid=\"2\"");

        Files.delete(asset("parts/slope.tx"));
        assertThat(failure()).contains("the template \"slope.tx\" is missing");
    }

    @Test
    void aFileThatAPropertyNamesIsCheckedAndStaysValid() throws Exception {
        String files =
                "<property name='next' type='file' value='levels/two.tmx'/><property name='sheet' type='file' value='tiles.png'/>"
                        + "<property name='site' type='file' value='https://example.com/a.png'/><property name='all' type='file' value='levels'/>";
        add("m.tmx", Maps.tmx(properties(files) + EMBEDDED));
        assertThat(warnings().get(0)).contains("m.tmx:3", "\"next\"", "\"levels/two.tmx\" is missing");
        add("levels/Two.tmx", Maps.tmx(""));
        assertThat(failure()).contains("m.tmx:3", "the nearest name is levels/Two.tmx");
        Files.delete(asset("levels/Two.tmx"));

        add("levels/two.tmx", Maps.tmx(""));
        settings.put("formats", "phaser");
        assertThat(map("m.tmj").properties())
                .isEqualTo(Map.of(
                        "next",
                        "levels/two.tmj",
                        "sheet",
                        "tiles.png",
                        "site",
                        "https://example.com/a.png",
                        "all",
                        "levels"));
        assertThat(project.classes().resolve("tiles.png")).hasSameBinaryContentAs(asset("tiles.png"));

        add("art.psd", "private");
        add("m.tmx", Maps.tmx(properties("<property name='art' type='file' value='art.psd'/>")));
        assertThat(failure()).contains("is private");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<image source='tiles.png'/><tile id='3'><animation><frame tileid='9' duration='1'/></animation></tile>",
                "<image source='gone.png'/>",
                "<tile id='0'><image source='tiles.png'/></tile><tile id='3'><image source='gone.png'/></tile>"
            })
    void aFlawIsAWarningUntilAMapShowsIt(String content) throws Exception {
        add("flawed.tsx", "<tileset tilewidth='4' tileheight='4'>" + content + "</tileset>");
        String tilesets = EMBEDDED + "<tileset firstgid='11' source='flawed.tsx'/>";
        add("m.tmx", Maps.tmx(tilesets + Maps.layer("a", 1, 1, 1, 1, 1, 1)));
        settings.put("formats", "phaser");

        assertThat(warnings()).singleElement().asString().contains("flawed.tsx:1");
        assertThat(project.output("m.tmj")).doesNotContain("gone.png", "animation");

        add("m.tmx", Maps.tmx(tilesets + Maps.layer("a", 1, 1, 1, 1, 1, 14)));
        assertThat(failure()).contains("1 reference leads nowhere", "flawed.tsx:1");
    }

    @Test
    void aSavedProjectBakesOnlyTheMapsThatHaveAChangedClass() throws Exception {
        addProject(PROJECT);
        add("a.tmx", Maps.tmx(objects("<object name='x' type='Enemy'/>")));
        add("b.tmx", Maps.tmx(objects("<object name='x' type='Wall'/>")));
        add("inner/c.tmx", Maps.tmx(objects("<object name='x' type='Enemy'/>")));
        add("inner/own.tiled-project", PROJECT.replace("foe", "inner"));
        bake();

        addProject(PROJECT.replace("foe", "fiend"));
        assertThat(bake().summary()).contains("baked 1 file");
        assertThat(map("a.tmx").object("x").properties()).containsEntry("name", "fiend");
        assertThat(map("inner/c.tmx").object("x").properties()).containsEntry("name", "inner");
    }

    @ParameterizedTest
    @CsvSource({"phaser, m.tmj", "fxgl, m.tmx", "libgdx, m.tmx", "'phaser,libgdx', m.tmj m.tmx", "pixi, m.tmx"})
    void aMapIsWrittenForEachLoader(String formats, String names) throws Exception {
        add("t.tsx", "<tileset " + Maps.TILESET + "</tileset>");
        add(
                "m.tmx",
                Maps.tmx(
                        "<tileset firstgid='1' source='t.tsx'/><layer width='3' height='2'><data encoding='base64' compression='zstd'>"
                                + Maps.base64("zstd", 1, 2, 3, 4, 5, 6) + "</data></layer>"));
        settings.clear();
        settings.put("formats", formats);
        bake();

        assertThat(project.outputs().keySet())
                .filteredOn(name -> name.startsWith("m."))
                .containsExactlyInAnyOrder(names.split(" "));
        for (String name : names.split(" ")) {
            assertThat(project.output(name).contains("zstd")).isEqualTo(formats.equals("pixi"));
            assertThat(project.output(name).contains("t.tsx"))
                    .isEqualTo(name.endsWith("tmx") && !formats.equals("fxgl"));
        }
    }

    @Test
    void rulesForAutomappingAreLeftOut() throws Exception {
        add(
                "rule.tmx",
                Maps.tmx("<tileset firstgid='1' source=':/automap-tiles.tsx'/>"
                        + Maps.layer("input_a", 1, 0, 0, 0, 0, 0)));

        assertThat(warnings()).isEmpty();
        assertThat(project.outputs()).containsOnlyKeys("tiles.png");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "source='gone.tsx'>",
                "name='old' tilewidth='4' tileheight='4' tilecount='0'><image source='gone.png'/>"
            })
    void aDeadTilesetThatSharesItsFirstIdWithTheNextIsNamedAndTakenOut(String dead) throws Exception {
        add(
                "m.tmx",
                Maps.tmx(
                        "<tileset firstgid='1' " + dead + "</tileset>" + EMBEDDED + Maps.layer("a", 1, 2, 3, 4, 5, 6)));

        assertThat(warnings()).singleElement().asString().contains("gone.", "is missing");
        assertThat(project.output("m.tmx")).doesNotContain("gone").contains("tiles.png");
    }

    @Test
    void aTilesetOutsideTheFolderOfTheMapsProjectGetsItsDefaultsToo() throws Exception {
        add("maps/game.tiled-project", PROJECT);
        add("t.tsx", "<tileset " + Maps.TILESET + "<tile id='0' type='Wall'/></tileset>");
        add("maps/m.tmx", Maps.tmx("<tileset firstgid='1' source='../t.tsx'/>" + Maps.layer("a", 1, 0, 0, 0, 0, 0)));
        settings.put("formats", "libgdx");
        bake();
        assertThat(project.output("maps/m.tmx")).contains("name=\"solid\"").doesNotContain("t.tsx");

        Files.move(asset("maps/game.tiled-project"), asset("game.tiled-project"));
        bake();
        assertThat(project.output("maps/m.tmx")).contains("../t.tsx");
        assertThat(project.output("t.tsx")).contains("name=\"solid\"");
    }

    @Test
    void aPathToAFolderOrToNoAssetStartsAtTheMapThatInheritsIt() throws Exception {
        addProject("""
            {"propertyTypes": [{"name": "Door", "type": "class", "useAs": ["object"], "members": [
              {"name": "voices", "type": "file", "value": "src/main/assets/voices"}]}]}""");
        add("voices/hello.txt", "hello");
        add(
                "door.tx",
                "<template><object name='door' type='Door'>"
                        + properties(
                                "<property name='later' type='file' value='mods/extra.txt'/><property name='art' type='file' value='../sprites/door.png'/>"
                                        + "<property name='fixed' type='file' value='/opt/door.txt'/>")
                        + "</object></template>");
        add("levels/m.tmx", Maps.tmx(objects("<object template='../door.tx'/>")));

        assertThat(map("levels/m.tmx").object("door").properties())
                .isEqualTo(Map.of(
                        "voices",
                        "../voices",
                        "later",
                        "../mods/extra.txt",
                        "art",
                        "../../sprites/door.png",
                        "fixed",
                        "/opt/door.txt"));
    }

    @Test
    void aTileWithSeveralElementsHasOneClass() throws Exception {
        add(
                "m.tmx",
                Maps.tmx(EMBEDDED.replace(
                                "</tileset>",
                                "<tile id='0' type='Wall'/><tile id='0' type='Wall'/><tile id='0'/></tileset>")
                        + Maps.layer("a", 1, 0, 0, 0, 0, 0)));

        assertThat(map("m.tmx").layer("a").tileAt(0, 0).orElseThrow().type()).isEqualTo("Wall");
    }

    @Test
    void aMapThatWasPaintedWithGainedColumnsAsksToSaveTheTileset() throws Exception {
        add("tiles.png", Art.png(Art.noise(20, 8, 1)));
        add("m.tmx", Maps.tmx(EMBEDDED + Maps.layer("a", 1, 7, 10, 0, 0, 0)));
        assertThat(failure()).containsOnlyOnce("painted with the new ones").doesNotContain("no tileset has");

        add("m.tmx", Maps.tmx(EMBEDDED + Maps.layer("a", 11, 0, 0, 0, 0, 0)));
        assertThat(failure()).contains("no tileset has");
    }
}
