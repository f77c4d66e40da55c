package benchmark;

import static benchmark.Report.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Bakes sources that are no PNG files: SVG, fonts and sounds. */
record SourceCases(FeatureTimer timer, Path home, Path folder) {
    private static final double MOST_FOR_A_FONT = 0.25;
    private static final int GLYPHS = 3000;
    private static final int SOUNDS = 30;

    void svg(Path files) throws IOException, InterruptedException {
        Game large = Game.copyOf(files, "SVG files", folder.resolve("large"), ".svg");
        double ours = timer.time("SVG", large.tenth(folder.resolve("small")), large, "pack", List.of())
                .large();
        double theirs = timer.peer(large, "node '" + home.resolve("resvg.js") + "' src/main/sprites peer");
        timer.compare("SVG", large, ours, "resvg-js", theirs, 2);
    }

    /** Takes a font with ASCII and one with Chinese characters. */
    void fonts(Path latin, Path cjk) throws IOException, InterruptedException {
        Game ascii = withFont("large", latin, 0);
        Game sprites =
                Game.copyOf(home.resolve("../examples/hello/src/main/sprites"), "ten sprites", folder.resolve("small"));
        double more =
                timer.launch(ascii, List.of("fontSizes=16", "characters=ascii")) - timer.launch(sprites, List.of());
        timer.report()
                .target(
                        "a first TTF",
                        ascii,
                        format("%.2f s more than ten sprites", more),
                        MOST_FOR_A_FONT + " s",
                        more <= MOST_FOR_A_FONT);

        Game small = withFont("small", cjk, GLYPHS / 10);
        Game large = withFont("large", cjk, GLYPHS);
        double smooth = timer.time("smooth glyphs", small, large, "pack", glyphs("fontStyle=smooth"))
                .large();
        timer.compare("smooth glyphs", large, smooth, "gdx-freetype", gdxFreeType(large, cjk), 0);
        double sdf = timer.time("sdf glyphs", small, large, "pack", glyphs("fontStyle=sdf"))
                .large();
        timer.compare("sdf glyphs", large, sdf, "smooth", smooth, 3);

        timer.time(
                "fallback glyphs",
                withFont("small", latin, GLYPHS / 10),
                withFont("large", latin, GLYPHS),
                "pack",
                glyphs("fallback=" + cjk));
    }

    private static List<String> glyphs(String setting) {
        return List.of("fontSizes=32", "charactersFrom=text.txt", "failOnWarning", setting);
    }

    private double gdxFreeType(Game game, Path font) throws IOException, InterruptedException {
        ProcessBuilder command =
                Commands.java(FontPeer.class, font, 32, game.folder().resolve("text.txt"));
        return Commands.median(timer.runs(), () -> Commands.seconds(command, game.log()));
    }

    private Game withFont(String size, Path font, int chinese) throws IOException {
        Game game = Game.empty(
                font.getFileName() + (chinese > 0 ? format(", %,d glyphs", chinese) : ""), folder.resolve(size));
        Files.copy(font, game.add(font.getFileName().toString()));
        StringBuilder text = new StringBuilder();
        for (int glyph = 0; glyph < chinese; glyph++) {
            text.appendCodePoint(0x4E00 + glyph);
        }
        Files.writeString(game.folder().resolve("text.txt"), text);
        return game;
    }

    /** Ten seconds of stereo noise in each file. */
    void sounds() throws IOException, InterruptedException {
        for (String type : List.of("ogg", "mp3", "flac", "wav")) {
            Game large = Game.empty(SOUNDS + " " + type + " files", folder.resolve("large"));
            Path first = large.add("0." + type);
            Commands.seconds(
                    new ProcessBuilder(
                            "sox", "-R", "-n", "-r44100", "-c2", first.toString(), "synth", "10", "pinknoise"),
                    large.log());
            for (int copy = 1; copy < SOUNDS; copy++) {
                Files.copy(first, large.add(copy + "." + type));
            }
            double ours = timer.time(
                            "sounds", large.tenth(folder.resolve("small")), large, "assets", List.of("soundFormat=wav"))
                    .large();
            double theirs = timer.peer(
                    large, "ls src/main/sprites | xargs -P2 -I{} sox -D src/main/sprites/{} -b16 peer/{}.wav");
            timer.compare("sounds", large, ours, "sox", theirs, 0);
        }
    }
}
