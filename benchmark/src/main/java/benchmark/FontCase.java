package benchmark;

import static benchmark.Report.format;
import static benchmark.Report.median;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Bakes few and many glyphs of a CJK font with the command line, in turns with gdx-freetype. Times are of whole processes. */
record FontCase(Report report, int runs, Path cliJar, Path font, Path folder) {
    private static final int SIZE = 24;
    private static final int FEW = 700;
    private static final int MANY = 7_000;
    private static final int TARGET = 12;

    void run() throws IOException, InterruptedException {
        Game game = new Game(font.getFileName().toString(), folder, List.of());
        Commands.delete(folder);
        Files.copy(font, Files.createDirectories(game.spriteFolder()).resolve(font.getFileName()));
        double few = seconds(game, FEW);
        double many = seconds(game, MANY);
        report.target(
                "fonts",
                game,
                format("%,d glyphs take %.1fx the time of %,d, in -Xmx256m", MANY, many / few, FEW),
                "at most " + TARGET + "x",
                many / few <= TARGET);
    }

    private double seconds(Game game, int glyphs) throws IOException, InterruptedException {
        Path text = Files.writeString(folder.resolve("characters.txt"), characters(glyphs));
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (int turn = 0; turn < runs; turn++) {
            theirs.add(Commands.seconds(Commands.java(FontPeer.class, font, SIZE, text), game.log()));
            game.clean();
            List<String> command =
                    new ArrayList<>(List.of(Commands.tool("java"), "-Xmx256m", "-jar", cliJar.toString()));
            command.addAll(List.of("pack", "src/main/sprites", "target/classes", "--buildDirectory=target/state"));
            command.addAll(List.of("--fontSizes=" + SIZE, "--charactersFrom=" + text.getFileName()));
            ours.add(Commands.seconds(new ProcessBuilder(command).directory(folder.toFile()), game.log()));
        }
        if (records(game, "glyph") != glyphs) {
            throw new IOException(
                    font + " lacks some of the " + glyphs + " characters:\n" + Files.readString(game.log()));
        }
        report.figure(
                format("%,d glyphs", glyphs),
                game,
                format(
                        "%.2f s with %,d kerning pairs; gdx-freetype %.2f s",
                        median(ours), records(game, "kerning"), median(theirs)));
        return median(ours);
    }

    /** ASCII and kana, which fonts kern, and then Chinese characters. */
    private static String characters(int count) {
        int[] codePoints = IntStream.concat(
                        IntStream.concat(IntStream.rangeClosed(' ', '~'), IntStream.rangeClosed(0x3041, 0x3096)),
                        IntStream.concat(IntStream.rangeClosed(0x30A1, 0x30FA), IntStream.rangeClosed(0x4E00, 0x9FA5)))
                .limit(count)
                .toArray();
        return new String(codePoints, 0, count);
    }

    private static long records(Game game, String kind) throws IOException {
        return Files.readAllLines(game.classes().resolve("atlas.manifest")).stream()
                .filter(line -> line.startsWith(kind + "\t"))
                .count();
    }
}
