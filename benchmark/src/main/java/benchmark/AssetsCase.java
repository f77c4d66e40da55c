package benchmark;

import static benchmark.Report.format;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** Bakes made-up maps and other files, and converts the maps for Phaser beside Tiled's own export. */
record AssetsCase(FeatureTimer timer, Path folder) {
    private static final int MAPS = 200;
    private static final int FILES_PER_MAP = 10;
    private static final int MAP_SIDE = 100;
    private static final int HUGE_SIDE = 2000;

    void run() throws IOException, InterruptedException {
        Game small = withMaps(MAPS / 10);
        Game large = withMaps(MAPS);
        timer.time("maps for the reader", small, large, "assets", List.of("runtimePackage=game"));
        double ours = timer.time("maps for Phaser", small, large, "assets", List.of("formats=phaser"))
                .small();
        if (Commands.isOnPath("tiled")) {
            double theirs = timer.peer(
                    small,
                    "ls src/main/sprites | grep tmx | QT_QPA_PLATFORM=offscreen xargs -P2 -I{} tiled --embed-tilesets --export-map json src/main/sprites/{} peer/{}.tmj");
            timer.compare("maps for Phaser", small, ours, "Tiled", theirs, 0);
        }

        Game tenth = withTileset("a smaller map");
        writeMap(tenth, "huge", (int) (HUGE_SIDE / Math.sqrt(10)), 0);
        Game huge = withTileset(format("a map of %dx%d", HUGE_SIDE, HUGE_SIDE));
        writeMap(huge, "huge", HUGE_SIDE, 0);
        timer.time("one map", tenth, huge, "assets", List.of("runtimePackage=game"));
    }

    private Game withMaps(int maps) throws IOException {
        Game game = withTileset(format("%,d maps, %,d other files", maps, FILES_PER_MAP * maps));
        Random random = new Random(1);
        byte[] content = new byte[4096];
        for (int map = 0; map < maps; map++) {
            writeMap(game, "level" + map, MAP_SIDE, map);
            Path others = Files.createDirectories(game.spriteFolder().resolve("data" + map));
            for (int file = 0; file < FILES_PER_MAP; file++) {
                random.nextBytes(content);
                Files.write(others.resolve(file + ".bin"), content);
            }
        }
        return game;
    }

    /** With a tileset of 256 tiles. */
    private Game withTileset(String name) throws IOException {
        Game game = Game.empty(name, folder.resolve(name.replaceAll("\\W", "")));
        Path assets = Files.createDirectories(game.spriteFolder());
        BufferedImage tiles = new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB);
        tiles.setRGB(0, 0, 256, 256, new Random(1).ints(256 * 256).toArray(), 0, 256);
        ImageIO.write(tiles, "png", assets.resolve("tiles.png").toFile());
        Files.writeString(
                assets.resolve("tiles.tsx"),
                "<tileset name='tiles' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>");
        return game;
    }

    private static void writeMap(Game game, String name, int side, long seed) throws IOException {
        String tiles = new Random(seed)
                .ints((long) side * side, 1, 257)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(","));
        Files.writeString(game.spriteFolder().resolve(name + ".tmx"), format("""
            <map orientation="orthogonal" width="%1$d" height="%1$d" tilewidth="16" tileheight="16">
             <tileset firstgid="1" source="tiles.tsx"/>
             <layer name="ground" width="%1$d" height="%1$d"><data encoding="csv">%2$s</data></layer>
            </map>
            """, side, tiles));
    }
}
