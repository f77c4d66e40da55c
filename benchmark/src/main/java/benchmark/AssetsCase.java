package benchmark;

import static benchmark.Report.format;
import static benchmark.Report.median;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** Bakes made-up maps and other files with the command line, in -Xmx256m. Times are of whole processes. */
record AssetsCase(Report report, int runs, Path cliJar, Path folder) {
    private static final int MAPS = 200;
    private static final int FILES_PER_MAP = 10;
    private static final int MAP_SIDE = 100;
    private static final int HUGE_SIDE = 2000;
    private static final int TARGET = 12;
    private static final Pattern BAKED = Pattern.compile("baked (\\d+) files?\\)");

    void run() throws IOException, InterruptedException {
        Game game = withMaps(MAPS);
        double few = cleanSeconds(game);
        saveOneMap(game);

        Game tenfold = withMaps(10 * MAPS);
        double many = cleanSeconds(tenfold);
        report.target(
                "assets",
                tenfold,
                format("ten times the assets take %.1fx the time: %.2f s and %.2f s", many / few, many, few),
                "at most " + TARGET + "x",
                many / few <= TARGET);

        Game huge = withTileset(format("a map of %dx%d", HUGE_SIDE, HUGE_SIDE));
        writeMap(huge, "huge", HUGE_SIDE, 0);
        // A bake that runs out of memory ends the benchmark.
        report.target("assets", huge, format("%.2f s", cleanSeconds(huge)), "bakes in -Xmx256m", true);
    }

    private void saveOneMap(Game game) throws IOException, InterruptedException {
        List<Double> seconds = new ArrayList<>();
        int mostBaked = 0;
        for (int turn = 0; turn < runs; turn++) {
            writeMap(game, "level0", MAP_SIDE, -1 - turn);
            seconds.add(bake(game));
            Matcher baked = BAKED.matcher(Files.readString(game.log()));
            if (!baked.find()) {
                throw new IOException("The saved map was not baked:\n" + Files.readString(game.log()));
            }
            mostBaked = Math.max(mostBaked, Integer.parseInt(baked.group(1)));
        }
        report.target(
                "assets",
                game,
                format("saving one map bakes %d, in %.2f s", mostBaked, median(seconds)),
                "1 file",
                mostBaked == 1);
    }

    private double cleanSeconds(Game game) throws IOException, InterruptedException {
        List<Double> seconds = new ArrayList<>();
        for (int turn = 0; turn < runs; turn++) {
            game.clean();
            seconds.add(bake(game));
        }
        return median(seconds);
    }

    private double bake(Game game) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Commands.tool("java"), "-Xmx256m", "-jar", cliJar.toString()));
        command.addAll(List.of("assets", "assets", "target/classes", "--buildDirectory=target/state"));
        command.add("--runtimePackage=game");
        return Commands.seconds(new ProcessBuilder(command).directory(folder.toFile()), game.log());
    }

    private Game withMaps(int maps) throws IOException {
        Game game = withTileset(format("%,d maps, %,d other files", maps, FILES_PER_MAP * maps));
        Random random = new Random(1);
        byte[] content = new byte[4096];
        for (int map = 0; map < maps; map++) {
            writeMap(game, "level" + map, MAP_SIDE, map);
            Path others = Files.createDirectories(folder.resolve("assets/data" + map));
            for (int file = 0; file < FILES_PER_MAP; file++) {
                random.nextBytes(content);
                Files.write(others.resolve(file + ".bin"), content);
            }
        }
        return game;
    }

    /** Starts anew, with a tileset of 256 tiles. */
    private Game withTileset(String name) throws IOException {
        Commands.delete(folder);
        Path assets = Files.createDirectories(folder.resolve("assets"));
        BufferedImage tiles = new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB);
        tiles.setRGB(0, 0, 256, 256, new Random(1).ints(256 * 256).toArray(), 0, 256);
        ImageIO.write(tiles, "png", assets.resolve("tiles.png").toFile());
        Files.writeString(
                assets.resolve("tiles.tsx"),
                "<tileset name='tiles' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>");
        return new Game(name, folder, List.of());
    }

    private static void writeMap(Game game, String name, int side, long seed) throws IOException {
        String tiles = new Random(seed)
                .ints((long) side * side, 1, 257)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(","));
        Files.writeString(game.folder().resolve("assets/" + name + ".tmx"), format("""
            <map orientation="orthogonal" width="%1$d" height="%1$d" tilewidth="16" tileheight="16">
             <tileset firstgid="1" source="tiles.tsx"/>
             <layer name="ground" width="%1$d" height="%1$d"><data encoding="csv">%2$s</data></layer>
            </map>
            """, side, tiles));
    }
}
