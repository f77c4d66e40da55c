package dev.spriteatlas.maven;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.AssetFiles;
import dev.spriteatlas.runtime.MapLayer;
import dev.spriteatlas.runtime.MapObject;
import dev.spriteatlas.runtime.MapTile;
import dev.spriteatlas.runtime.TileMap;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Browser;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.VirtualScreen;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One map, saved as an infinite TMX and as JSON of a fixed size, in each engine's own loader. */
@Tag("gl")
class MapLoadersIT {
    /** A flipped tile is negative. An object has its class, top left corner, size and tile. A bar is a line break. */
    private static final List<String> FACTS = """
        map art=[parts/key.txt]
        map sky=[#80102030]
        map story=["One" & <two>|three ]
        tiles ground 1 2 3 -4 5 6
        tiles roofs 0 0 0 0 0 6
        layer roofs depth=[2]
        tile solid=[true]
        tile drops.0=[dust]
        object bat Enemy 4,2 4x4 3
        object bat loot.0=[wing]
        object bat loot.1=[7]
        object bat note=[]
        object bat stats.hp=[3]
        object bat stats.speed=[1.5]
        object stone Prop 1,5 2x2 12
        object stone guard=[1]
        object sign Prop 2,1 8x5 0
        object sign text=[ Keep|out]
        """.lines().toList();

    private static Fixture game;
    private static String output;

    @BeforeAll
    static void bakeAndRun(@TempDir Path folder) throws Exception {
        game = Fixture.copyOf("src/test/projects/map-loaders", folder);
        Image tiles = new Image(12, 8);
        Arrays.setAll(tiles.pixels(), i -> Image.rgba(0, i % 4, 1 + i % 12 / 4 + i / 48 * 3, 255));
        game.write("src/main/assets/tiles.png", tiles);
        game.write("src/main/assets/tree.png", Art.solid(6, 8, Image.rgba(0, 0, 7, 255)));
        game.write("src/main/assets/stone.png", Art.solid(2, 2, Image.rgba(0, 0, 12, 255)));
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            output = Child.run(screen.attach(Child.maven(game.base(), "atlas:run")));
        }
    }

    private static List<String> printed(String engine, String map) {
        String start = engine + " " + map + " has ";
        return output.lines()
                .filter(line -> line.contains(start))
                .map(line -> line.substring(line.indexOf(start) + start.length()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml", "json"})
    void libGdxReadsAll(String map) {
        assertThat(printed("libgdx", map)).containsExactlyInAnyOrderElementsOf(FACTS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml", "json"})
    void fxglReadsAllButThePropertiesOfTilesAndLayers(String map) {
        assertThat(printed("fxgl", map))
                .containsExactlyInAnyOrderElementsOf(FACTS.stream()
                        .filter(fact -> !fact.matches("(tile|layer) .*"))
                        .toList());
    }

    @Tag("browser")
    @ParameterizedTest
    @ValueSource(strings = {"phaser", "phaser3"})
    void phaserReadsAll(String engine) throws Exception {
        JsonObject seen = Browser.probe(engine + "-map", game.path("target/web"), "xml.tmj", "json.tmj");

        for (String map : List.of("xml.tmj", "json.tmj")) {
            assertThat(seen.getAsJsonArray(map).asList().stream().map(JsonElement::getAsString))
                    .as(map)
                    .containsExactlyInAnyOrderElementsOf(FACTS);
        }
        assertThat(seen.getAsJsonArray("errors")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml.tmj", "json.tmj"})
    void tileMapReadsAll(String name) {
        TileMap map =
                TileMap.from(AssetFiles.fromSource(path -> Files.readAllBytes(game.path("target/web/" + path))), name);

        List<String> facts = new ArrayList<>(facts("map", map.properties()));
        facts.addAll(facts("tile", map.tile(2).orElseThrow().properties()));
        for (MapLayer layer : List.of(map.layer("ground"), map.layer("roofs"))) {
            facts.addAll(facts("layer " + layer.name(), layer.properties()));
            facts.add(IntStream.range(0, 6)
                    .map(cell -> layer.gidAt(cell % 3, cell / 3))
                    .mapToObj(gid -> (gid < 0 ? "-" : "") + (gid & Integer.MAX_VALUE))
                    .collect(Collectors.joining(" ", "tiles " + layer.name() + " ", "")));
        }
        for (MapObject object : map.objects()) {
            String owner = "object " + object.name();
            facts.add(owner + " " + object.type() + " " + (int) object.left() + "," + (int) object.top() + " "
                    + (int) object.width() + "x" + (int) object.height() + " "
                    + object.tile().map(MapTile::id).orElse(0));
            facts.addAll(facts(owner, object.text().isEmpty() ? object.properties() : Map.of("text", object.text())));
        }
        assertThat(facts).containsExactlyInAnyOrderElementsOf(FACTS);
    }

    private static List<String> facts(String owner, Map<String, String> properties) {
        return properties.entrySet().stream()
                .map(each ->
                        owner + " " + each.getKey() + "=[" + each.getValue().replace('\n', '|') + "]")
                .toList();
    }
}
