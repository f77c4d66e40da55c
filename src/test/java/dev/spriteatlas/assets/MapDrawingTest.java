package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.format.tiled.TiledFile;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.runtime.Java2dSprites;
import dev.spriteatlas.runtime.MapDrawer;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.runtime.TileMap;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Levels;
import dev.spriteatlas.testing.Maps;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares Tiled's drawing of each source with its drawing of the baked map, and with that of the Java2D adapter. */
class MapDrawingTest extends InAssets {
    private static Image drawn(TileMap map, int x, int y, int width, int height, long millis) {
        BufferedImage canvas = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = canvas.createGraphics();
        graphics.translate(-x, -y);
        try (MapDrawer<Graphics2D> drawer = new MapDrawer<>(new Java2dSprites(SpriteAtlas.empty()), map)) {
            drawer.view(x, y, width, height).draw(graphics, millis);
        }
        return Art.read(Art.encode(canvas, "png"));
    }

    private Image inTiled(Path source, String name, String... options) throws Exception {
        Image before = Maps.rasterised(source, elsewhere.resolve("before.png"), options);
        Art.assertLooksSame(
                Maps.rasterised(project.classes().resolve(name), elsewhere.resolve("after.png"), options),
                before,
                name + " after baking");
        return before;
    }

    /** The share of the pixels that differ by more than rounding. */
    private static double difference(Image ours, Image theirs) {
        byte[] a = Transforms.premultiply(ours).toBytes();
        byte[] b = Transforms.premultiply(theirs).toBytes();
        return IntStream.range(0, a.length / 4)
                        .filter(pixel -> IntStream.range(4 * pixel, 4 * pixel + 4)
                                .anyMatch(at -> Math.abs((a[at] & 0xFF) - (b[at] & 0xFF)) > 6))
                        .count()
                * 4.0
                / a.length;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "orientation='orthogonal' tilewidth='4' tileheight='4'",
                "orientation='orthogonal' renderorder='left-up' tilewidth='4' tileheight='4'",
                "orientation='isometric' tilewidth='8' tileheight='4'"
            })
    void flipsOffsetsTintsAnimationsAndObjectsAreDrawnAsTiledDrawsThem(String attributes) throws Exception {
        Levels.addBusy(asset("m.tmx"), attributes, "");
        TileMap map = map("m.tmx");
        Image expected = inTiled(asset("m.tmx"), "m.tmx", "--advance-animations", "150");
        Art.assertNear(drawn(map, 0, 0, expected.width(), expected.height(), 150), expected, 6, "the map");
        for (Box view : List.of(new Box(13, 9, 17, 11), new Box(30, 30, 5, 5))) {
            Art.assertNear(
                    drawn(map, view.x(), view.y(), view.width(), view.height(), 150), expected.crop(view), 6, "a view");
        }
    }

    @Test
    void aLayerWithParallaxIsInPlaceWhenTheViewIsOnTheOrigin() throws Exception {
        add("tiles.png", Art.png(Art.opaqueNoise(12, 8, 1)));
        add(
                "m.tmx",
                Maps.tmx(
                        "orientation='orthogonal' tilewidth='4' tileheight='4' parallaxoriginx='6' parallaxoriginy='4'",
                        "<imagelayer parallaxx='0.25' repeatx='1'><image source='tiles.png'/></imagelayer>"));
        TileMap map = map("m.tmx");
        Art.assertSame(drawn(map, 0, 0, 12, 8, 0), Art.opaqueNoise(12, 8, 1), "at the origin");
        Art.assertSame(
                drawn(map, 56, 0, 12, 8, 0).crop(new Box(0, 0, 10, 8)),
                Art.opaqueNoise(12, 8, 1).crop(new Box(2, 0, 10, 8)),
                "56 pixels on");
    }

    @Test
    void anotherOrientationLoadsButIsNotDrawn() throws Exception {
        add("m.tmx", Maps.tmx("orientation='hexagonal' tilewidth='4' tileheight='4'", EMBEDDED));
        TileMap map = map("m.tmx");
        assertThatThrownBy(() -> drawn(map, 0, 0, 1, 1, 0))
                .hasMessage("m.tmx is hexagonal, and only orthogonal and isometric maps can be drawn");
    }

    /** Its tiles are parts of one image, which Debian's Tiled cannot draw. */
    @Tag("slow")
    @Test
    void tiledsForestLooksTheSameWithBordersAsWithout() throws Exception {
        settings.put("directories", Corpus.folder("tiled").resolve("forest").toString());
        Image bordered = drawn(map("forest.tmx"), 0, 0, 640, 256, 0);
        String moved = Files.readString(project.classes().resolve("forest.tsx"));
        settings.put("tileExtrude", "0");
        bake();

        assertThat(project.classes().resolve("forest.tsx")).content().isNotEqualTo(moved);
        assertThat(IntStream.of(bordered.pixels()).distinct()).hasSizeGreaterThan(5);
        Art.assertLooksSame(bordered, drawn(map("forest.tmx"), 0, 0, 640, 256, 0), "the forest");
    }

    @Tag("slow")
    @Test
    void tiledsExamplesLookTheSameAfterBaking() throws Exception {
        Path folder = Corpus.folder("tiled");
        settings.put("directories", folder.toString());
        assertThat(warnings()).singleElement().asString().contains("chest-discovered.lua");
        List<String> maps = project.outputs().keySet().stream()
                .filter(name -> name.endsWith(".baked") && !name.contains("forest"))
                .map(Names::withoutExtension)
                .toList();
        assertThat(maps).hasSizeGreaterThanOrEqualTo(6);
        for (String name : maps) {
            TileMap map = map(name);
            // Debian's Tiled draws shapes, which a game does not, and knows neither templates nor parallax.
            Set<String> templated = TiledFile.of(folder.resolve(name), name).read().all("objectgroup").stream()
                    .filter(layer -> layer.children("object").stream().anyMatch(object -> object.has("template")))
                    .map(layer -> layer.text("name"))
                    .collect(Collectors.toSet());
            String[] hidden = map.layers().stream()
                    .filter(layer -> templated.contains(layer.name())
                            || layer.parallaxX() != 1
                            || layer.parallaxY() != 1
                            || layer.objects().stream()
                                    .anyMatch(object -> object.tile().isEmpty()))
                    .peek(layer -> layer.setVisible(false))
                    .flatMap(layer -> Stream.of("--hide-layer", layer.name()))
                    .toArray(String[]::new);
            inTiled(
                    folder.resolve(name),
                    name,
                    templated.stream()
                            .flatMap(layer -> Stream.of("--hide-layer", layer))
                            .toArray(String[]::new));
            if (!name.contains("hexagonal")) {
                Image expected = inTiled(folder.resolve(name), name, hidden);
                double differing = difference(drawn(map, 0, 0, expected.width(), expected.height(), 0), expected);
                System.out.println(name + ": " + differing + " of the pixels differ from Tiled's");
                assertThat(differing).as(name).isLessThan(0.005);
            }
        }
    }
}
