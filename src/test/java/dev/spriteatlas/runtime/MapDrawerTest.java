package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.Maps;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapDrawerTest extends InProject {
    /** The canvas counts what is painted, and keeps the last y. */
    private static final class Counter extends SpriteDrawer<int[], byte[]> {
        int uploads;

        Counter(boolean yGrowsDown) {
            super(SpriteAtlas.empty(), yGrowsDown);
        }

        @Override
        byte[] upload(byte[] png, boolean premultiplied, String filter) {
            uploads++;
            return png;
        }

        @Override
        byte[] cut(byte[] page, int x, int y, int width, int height) {
            return page;
        }

        @Override
        void paint(int[] canvas, byte[] piece, Placing placing, Ink ink) {
            canvas[0]++;
            canvas[1] = (int) placing.y;
        }
    }

    private TileMap baked(String map, int seed) throws Exception {
        Folders.write(project.base.resolve("src/main/assets/tiles.png"), Art.png(Art.noise(12, 8, seed)));
        Folders.write(project.base.resolve("src/main/assets/m.tmx"), map.getBytes(UTF_8));
        project.assets(Map.of("runtimePackage", "game"));
        try {
            System.setProperty("atlas.dir", project.classes().toString());
            return TileMap.fromClassPath("m.tmx");
        } finally {
            System.clearProperty("atlas.dir");
        }
    }

    private static String filled(String orientation, int side) {
        String objects = IntStream.range(0, side * side / 100)
                .mapToObj(i -> "<object gid='2' x='" + i % (side / 10) * 40 + "' y='" + i / (side / 10) * 40 + "'/>")
                .collect(Collectors.joining());
        return Maps.tmx(
                "orientation='" + orientation + "' tilewidth='4' tileheight='4' width='" + side + "' height='" + side
                        + "'",
                "<tileset firstgid='1' " + Maps.TILESET + "</tileset><layer name='a' width='" + side + "' height='"
                        + side + "'><data encoding='csv'>" + "1,".repeat(side * side) + "</data></layer><objectgroup>"
                        + objects + "</objectgroup>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"orthogonal", "isometric"})
    void aViewCostsTheSameInALargerMapAndAllocatesNothing(String orientation) throws Exception {
        List<Integer> counts = new ArrayList<>();
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int side : new int[] {100, 800}) {
            TileMap map = baked(filled(orientation, side), 1);
            MapDrawer<int[]> drawer = new MapDrawer<>(new Counter(true), map).view(map.drawnX(160, 160), 160, 50, 30);
            int[] canvas = new int[2];
            drawer.draw(canvas, 0);
            counts.add(canvas[0]);
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 5_000; frame++) {
                drawer.draw(canvas, frame);
            }
            // The look for a new bake, ten times a second, takes some.
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(12 * 5_000);
        }
        assertThat(counts.get(1)).isEqualTo(counts.get(0)).isBetween(100, 500);
    }

    @Test
    void whereYGrowsUpTheFirstRowIsStillAtTheTop() throws Exception {
        int[] canvas = new int[2];
        new MapDrawer<>(
                        new Counter(false),
                        baked(
                                Maps.tmx("<tileset firstgid='1' " + Maps.TILESET + "</tileset>"
                                        + Maps.layer("a", 1, 0, 0, 0, 0, 0)),
                                1))
                .draw(canvas, "a", 0);
        assertThat(canvas).containsExactly(1, 8);
    }

    @Test
    void untilAViewIsGivenEachMapIsDrawnWhole() throws Exception {
        MapDrawer<int[]> drawer = new MapDrawer<>(new Counter(true), baked(filled("orthogonal", 10), 1));
        drawer.use(baked(filled("orthogonal", 30), 1));
        int[] canvas = new int[2];
        drawer.draw(canvas, "a", 0);
        assertThat(canvas[0]).isEqualTo(30 * 30);
    }

    @Test
    void aGroupHidesAndShowsItsLayersButNotThoseThatAreHiddenThemselves() throws Exception {
        String layers = Maps.layer("a", 1, 1, 0, 0, 0, 0)
                + Maps.layer("b", 1, 0, 0, 0, 0, 0).replace("<layer", "<layer visible='0'");
        TileMap map = baked(
                Maps.tmx("<tileset firstgid='1' " + Maps.TILESET + "</tileset><group name='roofs' visible='0'><group>"
                        + layers + "</group></group>"),
                1);
        MapDrawer<int[]> drawer = new MapDrawer<>(new Counter(true), map);
        int[] canvas = new int[2];
        drawer.draw(canvas, 0);
        assertThat(canvas[0]).isZero();
        map.layer("roofs").setVisible(true);
        drawer.draw(canvas, "roofs", 0);
        assertThat(canvas[0]).isEqualTo(2);
        map.layer("roofs").setVisible(false);
        assertThat(map.layer("a").isVisible()).isFalse();
    }

    @Test
    @Timeout(60)
    void aSavedMapAndARepaintedTilesetAreFollowed() throws Exception {
        Counter art = new Counter(true);
        MapDrawer<int[]> drawer = new MapDrawer<>(art, baked(filled("orthogonal", 10), 1));
        drawer.draw(new int[2], 0);
        baked(filled("orthogonal", 20), 1);
        while (drawer.map().columns() != 20) {
            Thread.sleep(10);
        }
        drawer.draw(new int[2], 0);
        assertThat(art.uploads).isEqualTo(1);
        baked(filled("orthogonal", 20), 2);
        while (art.uploads == 1) {
            drawer.draw(new int[2], 0);
            Thread.sleep(10);
        }
        assertThat(art.uploads).isEqualTo(2);
    }
}
