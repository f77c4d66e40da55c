package dev.spriteatlas.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.MapLayer;
import dev.spriteatlas.runtime.MapObject;
import dev.spriteatlas.runtime.TileMap;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Maps;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledTest extends InAssets {
    private static final int[] GIDS = {1, 1, 0, 6 | Maps.ACROSS | Maps.DIAGONAL, 2, 3 | Maps.DOWN};

    private static int[] gids(MapLayer layer, int left, int top) {
        return IntStream.range(0, 6)
                .map(i -> layer.gidAt(left + i % 3, top + i / 3))
                .toArray();
    }

    private static String json(String layer, String more) {
        return "{\"height\":2, \"layers\":[{" + layer
                + ", \"height\":2, \"name\":\"a\", \"type\":\"tilelayer\", \"width\":3}], \"orientation\":\"orthogonal\", \"tileheight\":4, \"tilewidth\":4, \"width\":3, "
                + more
                + "\"tilesets\":[{\"firstgid\":1, \"image\":\".\\/tiles.png\", \"imagewidth\":12, \"imageheight\":8, \"name\":\"t\", \"tileheight\":4, \"tilewidth\":4}]}";
    }

    static Stream<Arguments> encodings() throws IOException {
        List<Arguments> maps = new ArrayList<>();
        UnaryOperator<String> xml =
                data -> Maps.tmx(EMBEDDED + "<layer name='a' width='3' height='2'>" + data + "</data></layer>");
        maps.add(Arguments.of("m.tmx", Maps.tmx(EMBEDDED + Maps.layer("a", GIDS))));
        maps.add(Arguments.of(
                "m.xml",
                xml.apply("<data>"
                        + IntStream.of(GIDS)
                                .mapToObj(gid -> gid == 0 ? "<tile/>" : "<tile gid='" + Maps.csv(gid) + "'/>")
                                .collect(Collectors.joining("\n")))));
        maps.add(Arguments.of("m.json", json("\"data\":[" + Maps.csv(GIDS) + "]", "")));
        for (String compression : List.of("", "zlib", "gzip", "zstd")) {
            maps.add(Arguments.of(
                    "m.tmx",
                    xml.apply("<data encoding='base64' compression='" + compression + "'>\n  "
                            + Maps.base64(compression, GIDS) + "\n")));
            maps.add(Arguments.of(
                    "m.tmj",
                    json(
                            "\"data\":\"" + Maps.base64(compression, GIDS) + "\", \"compression\":\"" + compression
                                    + "\"",
                            "")));
        }
        return maps.stream();
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void everyEncodingGivesTheSameTilesAndTheBakedFileBakesAgain(String name, String text) throws Exception {
        add(name, text);
        assertThat(gids(map(name).layer("a"), 0, 0)).isEqualTo(GIDS);
        Map<String, String> first = project.outputs();
        add(name, project.output(name));
        add("tiles.png", Files.readAllBytes(project.classes().resolve("tiles.png")));
        bake();
        assertThat(project.outputs()).isEqualTo(first).containsOnlyKeys(name, name + ".baked", "tiles.png");
    }

    @Test
    void anInfiniteMapHasTilesInNegativeColumns() throws Exception {
        add(
                "a.tmx",
                Maps.tmx(
                        "orientation='orthogonal' infinite='1' tilewidth='4' tileheight='4'",
                        EMBEDDED + "<layer name='a'><data encoding='csv'><chunk x='-33' y='63' width='3' height='2'>"
                                + Maps.csv(GIDS)
                                + "</chunk></data></layer><layer name='empty' width='9' height='9'><data encoding='csv'/></layer>"));
        add(
                "b.tmj",
                json(
                        "\"chunks\":[{\"data\":\"" + Maps.base64("zlib", GIDS)
                                + "\", \"x\":-33, \"y\":63, \"width\":3, \"height\":2}], \"compression\":\"zlib\"",
                        "\"infinite\":true, "));
        assertThat(gids(map("a.tmx").layer("a"), -33, 63)).isEqualTo(GIDS);
        assertThat(gids(map("b.tmj").layer("a"), -33, 63)).isEqualTo(GIDS);
    }

    @Test
    void everyTileKeepsItsPlaceAndGetsItsEdgesRepeated() throws Exception {
        Image spaced = Art.noise(2 + 3 * 4 + 2 * 3 + 1, 2 + 2 * 4 + 3, 2);
        spaced.paste(new Image(4, 4), 2, 2);
        add("tiles.png", Art.png(spaced));
        add(
                "t.tsx",
                "<tileset margin='2' spacing='3' " + Maps.TILESET
                        + "<tile id='4' probability='0.50'><x a='&lt;&#10;'/></tile></tileset>");
        settings.put("tileExtrude", "2");
        bake();
        Image baked = output("tiles.png");
        for (int y = 0; y < 16; y++) {
            for (int x = 0; x < 24; x++) {
                assertThat(baked.get(x, y))
                        .isEqualTo(spaced.get(
                                2 + x / 8 * 7 + Math.max(0, Math.min(3, x % 8 - 2)),
                                2 + y / 8 * 7 + Math.max(0, Math.min(3, y % 8 - 2))));
            }
        }
        assertThat(project.output("t.tsx")).isEqualToIgnoringWhitespace("""
        <?xml version="1.0" encoding="UTF-8"?>
        <tileset margin="2" spacing="4" name="t" tilewidth="4" tileheight="4" tilecount="6" columns="3">\
        <image source="tiles.png" width="24" height="16"/><tile id="4" probability="0.50"><x a="&lt;&#xa;"/></tile></tileset>
        """);
    }

    @Test
    void eachCutOfOneImageGetsAFileAndAWholeUseKeepsTheName() throws Exception {
        add(
                "maps/m.tmx",
                Maps.tmx(
                        EMBEDDED.replace("tiles.png", "..\\tiles.png")
                                + "<tileset firstgid='7' tilewidth='6' tileheight='8'><image source='../tiles.png'/></tileset><imagelayer><image source='../tiles.png'/></imagelayer>"));
        bake();
        assertThat(project.outputs())
                .containsOnlyKeys("maps/m.tmx", "maps/m.tmx.baked", "tiles.png", "tiles.4x4.png", "tiles.6x8.png");
        assertThat(project.output("maps/m.tmx"))
                .contains("\"../tiles.4x4.png\"", "\"../tiles.6x8.png\"", "\"../tiles.png\"");
        assertThat(project.classes().resolve("tiles.png")).hasSameBinaryContentAs(asset("tiles.png"));
    }

    @Test
    void aFlawedPngThatIsUsedWholeIsWrittenAgain() throws Exception {
        byte[] png = Art.png(TILES);
        add("tiles.png", Arrays.copyOf(png, png.length - 12));
        add("m.tmx", Maps.tmx("<imagelayer><image source='tiles.png'/></imagelayer>"));
        assertThat(warnings()).singleElement().asString().contains("no IEND chunk");
        assertThat(project.classes().resolve("tiles.png")).content(ISO_8859_1).contains("IEND");
        Art.assertLooksSame(output("tiles.png"), TILES, "the image");
    }

    @Test
    void anAsepriteTilesetBecomesAPngWithItsColourKeyAndRecolouring() throws Exception {
        add(
                "art.aseprite",
                AsepriteWriter.animation(Art.of(3, Art.RED, Art.BLUE, Art.GREEN))
                        .toBytes());
        add("t.tsx", "<tileset tilewidth='1' tileheight='1'><image source='art.aseprite' trans='0000ff'/></tileset>");
        add("atlas.properties", "art.aseprite/edit=recolor ff0000 000000");
        settings.put("tileExtrude", "0");
        assertThat(warnings()).isEmpty();
        assertThat(output("art.png").pixels()).containsExactly(Art.BLACK, 0, Art.GREEN);
        assertThat(project.outputs()).containsOnlyKeys("art.png", "t.tsx", "tiles.png");
        assertThat(project.output("t.tsx")).contains("art.png").doesNotContain("trans");
    }

    @Test
    void anObjectTakesFromItsTemplateAndItsTile() throws Exception {
        add(
                "t.tsx",
                "<tileset " + Maps.TILESET
                        + "<tile id='1' type='coin'><properties><property name='worth' value='5'/></properties><objectgroup><object id='1' x='1' y='1'><polygon points='0,0 2,0.5'/></object></objectgroup></tile></tileset>");
        add(
                "kinds/gem.tx",
                "<template><tileset firstgid='1' source='../t.tsx'/><object name='gem' gid='2' width='8' height='6'><properties><property name='a' value='1'/><property name='b' value='1'/></properties></object></template>");
        add(
                "m.tmx",
                Maps.tmx(
                        EMBEDDED
                                + "<tileset firstgid='50' source='t.tsx'/><group name='g' opacity='0.5' offsetx='2'><objectgroup name='o' opacity='0.5' offsetx='1'><object id='3' template='kinds/gem.tx' x='10' y='20'><properties>"
                                + "<property name='b'>two\n\tlines</property><property name='stats' type='class'><properties><property name='speed' value='1.5'/></properties></property></properties></object></objectgroup></group>"));
        TileMap map = map("m.tmx");
        MapObject gem = map.object("gem");
        assertThat(gem.properties())
                .isEqualTo(Map.of("worth", "5", "a", "1", "b", "two\n\tlines", "stats.speed", "1.5"));
        assertThat(List.of(gem.type(), gem.tile().orElseThrow().id(), gem.left(), gem.top()))
                .isEqualTo(List.of("coin", 51, 10f, 14f));
        assertThat(gem.tile().orElseThrow().shapes().get(0).points()).containsExactly(0, 0, 2, 0.5);
        assertThat(List.of(map.layer("g/o").opacity(), map.layer("o").offsetX()))
                .containsExactly(0.25f, 3f);
        assertThatThrownBy(() -> map.object("gme")).hasMessageContaining("Did you mean \"gem\"");
    }

    @Test
    void jsonHasItsPropertiesInTheOldAndTheNewForm() throws Exception {
        String data = "\"data\":[0,0,0,0,0,0], \"properties\":";
        add(
                "new.tmj",
                json(
                        data
                                + "[{\"name\":\"n\", \"type\":\"int\", \"value\":3}, {\"name\":\"c\", \"type\":\"class\", \"value\":{\"data\":{\"on\":true}}}, {\"name\":\"l\", \"type\":\"list\", \"value\":[{\"type\":\"string\", \"value\":\"x\"}]}]",
                        ""));
        add("old.json", json(data + "{\"n\":\"3\", \"name\":\"x\"}", ""));
        assertThat(map("new.tmj").layer("a").properties()).isEqualTo(Map.of("n", "3", "c.data.on", "true", "l.0", "x"));
        assertThat(map("old.json").layer("a").properties()).isEqualTo(Map.of("n", "3", "name", "x"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"m.tmx", "m.tmj"})
    void aMapIsTheSameHoweverItIsSaved(String name) throws Exception {
        String text = name.endsWith("x")
                ? Maps.tmx(EMBEDDED + Maps.layer("é", GIDS))
                : json("\"data\":[\n" + Maps.csv(GIDS) + "], \"class\":\"é\"", "");
        add(name, text);
        bake();
        Map<String, String> clean = project.outputs();
        for (byte[] saved : List.of(
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.replace("UTF-8", "UTF-16").getBytes(StandardCharsets.UTF_16),
                text.replace("?>", "?><!DOCTYPE map SYSTEM \"map.dtd\">").getBytes(UTF_8))) {
            add(name, saved);
            bake();
            assertThat(project.outputs()).isEqualTo(clean);
        }
        add(name, text.getBytes(ISO_8859_1));
        assertThat(failure()).contains("is not UTF-8");
    }

    @Test
    void oneRunNamesEveryBadReferenceWithItsLineAndTheNearestName() throws Exception {
        Folders.write(project.base.resolve("src/main/secret.png"), Art.png(TILES));
        add("sets/grass.tsx", "<tileset " + Maps.TILESET.replace("tiles.png", "../tiles.png") + "</tileset>");
        add(
                "a.tmx",
                Maps.tmx(
                        "<tileset firstgid='1' source='sets/gras.tsx'/>\n<objectgroup><object template='lost.tx'/></objectgroup>\n<imagelayer><image source='../secret.png'/></imagelayer>"
                                + Maps.layer("a", GIDS)));
        add(
                "b.tmx",
                Maps.tmx(EMBEDDED + "\n" + Maps.layer("ground", 1, 1, 1, 1, 7, 7)
                        + "<objectgroup><object id='4' gid='99'/></objectgroup>"));
        assertThat(failure().replaceAll(" +", " ").lines())
                .contains(
                        "5 references lead nowhere:",
                        " a.tmx:3 the tileset \"sets/gras.tsx\" is missing or left out; the nearest name is sets/grass.tsx",
                        " a.tmx:4 the template \"lost.tx\" is missing or left out",
                        " a.tmx:5 the image \"../secret.png\" lies outside the asset folders",
                        " b.tmx:4 the tile at 1,1 of the layer \"ground\" has the id 7, which no tileset has: it would be the tile 6, but the tileset \"t\" ends at the tile 5");
        assertThat(project.classes()).doesNotExist();
    }

    @Test
    void aReferenceToAFileThatWouldOnlyBeCopiedIsAnError() throws Exception {
        add("grass.tiles", "<tileset " + Maps.TILESET + "</tileset>");
        add("jump.wav", "RIFF");
        add(
                "m.tmx",
                Maps.tmx(
                        "<tileset firstgid='1' source='grass.tiles'/><imagelayer><image source='jump.wav'/></imagelayer>"
                                + Maps.layer("a", GIDS)));
        assertThat(failure()).contains("it is a tileset that is not baked under this name", "\"jump.wav\" is no image");
    }

    @Test
    void jsonThatLacksKeysWhichTiledWritesIsBakedToo() throws Exception {
        String cut = "\"tilewidth\":4, \"tileheight\":4";
        add("t.json", "{\"type\":\"tileset\", \"image\":\"tiles.png\", " + cut + "}");
        add("m.json", "{\"layers\":[], \"tilesets\":[{\"image\":\"tiles.png\", " + cut + "}], " + cut + "}");
        bake();
        assertThat(project.classes().resolve("t.json")).content().contains("\"spacing\":4");
        assertThat(project.classes().resolve("m.json")).content().contains("\"spacing\":4");
    }

    @Test
    void onlyAnImageIsSuggestedForAMissingImage() throws Exception {
        add("underground.tmx", Maps.tmx("<imagelayer><image source='underground.png'/></imagelayer>"));
        assertThat(failure()).contains("is missing").doesNotContain("nearest");
    }

    static Stream<Arguments> damaged() throws IOException {
        String layer = "<layer width='%d' height='%d'><data encoding='base64' compression='zlib'>%s</data></layer>";
        return Stream.of(
                Arguments.of(
                        layer.formatted(3, 2, Maps.base64("zlib", new int[1 << 22])), "has more than its 3x2 tiles"),
                Arguments.of(layer.formatted(50_000, 50_000, ""), "the limit is 16777216"),
                Arguments.of(layer.formatted(3, 2, "AAAA"), "data is damaged"),
                Arguments.of(Maps.layer("a", 1, 1), "has 2 tiles; expected 3x2"),
                Arguments.of("<group>".repeat(200), "nested more than"),
                Arguments.of("<layer>", "not well-formed"),
                Arguments.of(
                        "<tileset tilewidth='40' tileheight='4'><image source='tiles.png'/></tileset>"
                                + Maps.layer("a", GIDS),
                        "too small for a tile of 40x4"));
    }

    @ParameterizedTest
    @MethodSource("damaged")
    void aDamagedMapIsNamedWithItsLine(String content, String reason) throws Exception {
        add("m.tmx", Maps.tmx(content));
        assertThat(failure()).containsPattern("m.tmx:[34] ").contains(reason);
    }

    @Test
    void noEntityIsLoaded() throws Exception {
        Path secret = Folders.write(elsewhere.resolve("secret.txt"), "hidden".getBytes(UTF_8));
        add(
                "m.tmx",
                Maps.tmx("<properties><property name='a'>&e;</property></properties>")
                        .replace("?>", "?><!DOCTYPE map [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>"));
        assertThat(failure()).contains("not well-formed").doesNotContain("hidden");
    }
}
