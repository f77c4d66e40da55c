package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.format.engine.BuiltInExporters;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Maps;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is written in another way for a loader, and what is refused. MapLoadersIT asks the loaders themselves. */
class MapsForLoadersTest extends InAssets {
    private static final String SIZE = " width='3' height='2' tilewidth='4' tileheight='4'";

    private static String withTile(String attributes, String tileset, int gid) {
        return Maps.tmx(attributes + SIZE, tileset + Maps.layer("a", gid, 0, 0, 0, 0, 0));
    }

    private static String collection(String tile) {
        return "<tileset firstgid='1' name='c' tilewidth='12' tileheight='8'><tile id='0' " + tile
                + "><image source='tiles.png'/></tile></tileset>";
    }

    private static String infinite(int x, String gids) {
        return Maps.tmx(
                "infinite='1'" + SIZE,
                EMBEDDED + "<layer name='a' width='3' height='2'><data encoding='csv'><chunk x='" + x
                        + "' y='1' width='2' height='1'>" + gids + "</chunk></data></layer>");
    }

    static Stream<Arguments> beyondALoader() {
        String hexagonal = "orientation='hexagonal' staggeraxis='y'";
        return Stream.of(
                Arguments.of("libgdx", infinite(-1, "1,1"), "libGDX cannot take an infinite map with tiles left of"),
                Arguments.of("fxgl", infinite(9_000_000, "1,1"), "more than 16777216 cells"),
                Arguments.of("libgdx", withTile(hexagonal, EMBEDDED, 0x10000001), "turned by 60 or 120"),
                Arguments.of("phaser", withTile(hexagonal, EMBEDDED, Maps.DIAGONAL | 1), "turned by 60 or 120"),
                Arguments.of("phaser", withTile("orientation='oblique'", EMBEDDED, 1), "the orientation oblique"),
                Arguments.of("phaser", withTile("orientation='staggered' staggeraxis='x'", EMBEDDED, 1), "staggered"),
                Arguments.of("phaser", withTile("", collection("width='4'"), 1), "a part of its image"),
                Arguments.of("fxgl", withTile("orientation='staggered'", EMBEDDED, 1), "a staggered map"),
                Arguments.of("fxgl", withTile(hexagonal, EMBEDDED, 1), "with shifted rows"),
                Arguments.of("fxgl", withTile("orientation='isometric'", EMBEDDED, Maps.DOWN | 1), "a flipped tile"),
                Arguments.of("fxgl", withTile("", EMBEDDED, Maps.DIAGONAL | 1), "turned by 90 degrees"),
                Arguments.of("fxgl", withTile("", collection(""), 1), "not that of a cell"),
                Arguments.of("fxgl", withTile("", EMBEDDED.replace("tiles.", "art/tiles."), 1), "\"art/tiles.png\""),
                Arguments.of(
                        "fxgl",
                        Maps.tmx("<imagelayer name='sky'><image source='tiles.png'/></imagelayer>"),
                        "FXGL cannot take the image layer \"sky\""));
    }

    @ParameterizedTest
    @MethodSource("beyondALoader")
    void whatALoaderCannotExpressIsAnErrorForThatLoaderAlone(String loader, String map, String feature)
            throws Exception {
        add("art/tiles.png", Art.png(TILES));
        add("m.tmx", map);
        bake();

        settings.put("formats", loader);
        assertThat(failure()).contains("1 feature of a map", "m.tmx:", feature);
    }

    @Test
    void aGameThatMayDrawWithMapDrawerGetsOnlyAWarning() throws Exception {
        add("m.tmx", infinite(-1, "1,2"));
        settings.put("runtimeAdapters", "libgdx");

        assertThat(warnings()).singleElement().asString().contains("libGDX cannot take an infinite map");
        assertThat(map("m.tmx").layer("a").gidAt(-1, 1)).isEqualTo(1);
    }

    private String bakedFor(String loader, String map) throws Exception {
        add("m.tmx", map);
        settings.put("formats", loader);
        bake();
        return project.output(loader.equals("phaser") ? "m.tmj" : "m.tmx");
    }

    @ParameterizedTest
    @ValueSource(strings = {"libgdx", "phaser", "fxgl"})
    void aTileThatNoMapShowsIsNotRefused(String loader) throws Exception {
        assertThat(bakedFor(loader, withTile("", collection("width='4'"), 0))).contains("layer");
    }

    @Test
    void anInfiniteMapGrowsToHoldItsTilesWhereTheyAre() throws Exception {
        assertThat(bakedFor("libgdx", infinite(3, "0,2"))).contains("width=\"5\"", "0,0,0,0,0,\n0,0,0,0,2\n");
        assertThat(bakedFor("libgdx", infinite(-1, "0,2"))).contains("0,0,0,\n2,0,0\n");
        assertThat(bakedFor("phaser", infinite(-1, "1,2"))).contains("\"startx\":-1");
    }

    @Test
    void aTurnedTileObjectStaysWhereTiledShowsIt() throws Exception {
        String map = Maps.tmx(EMBEDDED.replace("name=", "objectalignment='topright' name=")
                + "<objectgroup><object gid='1' x='20' y='30' width='8' height='4' rotation='90'/></objectgroup>");

        assertThat(bakedFor("libgdx", map)).contains("x=\"16.0\" y=\"22.0\"");
    }

    @Test
    void libGdxGetsNoShapeOrValueThatItFailsOn() throws Exception {
        String map = Maps.tmx("<objectgroup><object><properties><property name='c' type='color' value=''/></properties>"
                + "<polygon points='0,0 1,1'/></object><object><polyline points='0,0'/></object>"
                + "<object><text pixelsize='9'>a</text></object></objectgroup>");

        assertThat(bakedFor("libgdx", map))
                .contains("#00000000", "<polyline points=\"0,0 1,1\"", "<point/>", "pixelSize=\"9\"");
    }

    @Test
    void fxglGetsLayersWithNamesOfTheirOwnAndObjectsAtTheNearestPixel() throws Exception {
        String layer = Maps.layer("a", 1, 1, 1, 1, 1, 1);
        add(
                "m.tmx",
                Maps.tmx(EMBEDDED + layer + "<group offsetx='10' visible='0'>" + layer
                        + "<objectgroup name='o' offsetx='1'><object x='0.9' y='0'/></objectgroup></group>"));
        settings.put("formats", "fxgl");

        assertThat(warnings()).singleElement().asString().contains("FXGL draws the layer \"a\" although it is hidden");
        assertThat(project.output("m.tmx")).contains("name=\"a\"", "name=\"a 2\"", "x=\"12\"");
    }

    @Test
    void fxglGetsAnImageLayerWithAClassAsATileObjectOfItsOwnTileset() throws Exception {
        String sky = "<imagelayer name='sky' class='Scenery' offsetx='3' offsety='2' parallaxx='0.5'>"
                + "<image source='tiles.png' width='12' height='8'/></imagelayer>";

        assertThat(bakedFor("fxgl", Maps.tmx(EMBEDDED + sky + Maps.layer("a", 1, 1, 1, 1, 1, 1))))
                .contains("firstgid=\"7\"", "gid=\"7\"", "type=\"Scenery\"", "x=\"3\"", "y=\"10\"")
                .contains("name=\"parallaxx\" type=\"float\" value=\"0.5\"")
                .doesNotContain("imagelayer");
    }

    @Test
    void phaserCanFindEachTilesetByName() throws Exception {
        assertThat(bakedFor("phaser", Maps.tmx(EMBEDDED + EMBEDDED.replace("firstgid='1'", "firstgid='7'"))))
                .contains("\"name\":\"t\"", "\"name\":\"t 2\"");
    }

    @Test
    void libGdxAndFxglCannotShareAFile() throws Exception {
        add("m.tmx", withTile("", EMBEDDED, 1));
        settings.put("formats", "libgdx,fxgl");

        assertThat(warnings()).singleElement().asString().contains("m.tmx", "written for FXGL");
    }

    @Test
    void aMisspeltEngineIsAnErrorButAnExportersIdIsNot() throws Exception {
        settings.put("formats", "phaser3");
        assertThat(failure()).contains("formats", "phaser3", "the nearest name is phaser");

        for (String id : Stream.concat(
                        BuiltInExporters.ALL.stream().map(each -> each.id()), Stream.of("godot", "phaser-custom"))
                .toList()) {
            settings.put("formats", id);
            assertThat(warnings()).as(id).isEmpty();
        }
    }

    @Test
    void anExportBesideItsMapIsAClashThatAnExcludeEnds() throws Exception {
        add("m.tmx", withTile("", EMBEDDED, 1));
        add("m.tmj", "{\"type\":\"map\",\"tilewidth\":4,\"tileheight\":4}");
        settings.put("formats", "phaser");
        assertThat(failure()).contains("m.tmj and m.tmx", "an export of the other", "excludes");

        settings.put("excludes", "*.tmj");
        bake();
        assertThat(project.output("m.tmj")).contains("tiles.png");
    }
}
