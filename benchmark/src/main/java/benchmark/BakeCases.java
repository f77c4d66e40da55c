package benchmark;

import static benchmark.Report.format;
import static benchmark.Report.median;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Times {@code mvn atlas:pack} in fresh JVMs, in turns with the same command skipped and with the peer. */
record BakeCases(Report report, int runs) {
    static final List<String> TIGHT =
            List.of("-Datlas.algorithm=tight", "-Datlas.trim", "-Datlas.mergeDuplicates", "-Datlas.powerOfTwo=false");

    private interface Step {
        void run(int turn) throws IOException;
    }

    private static final class Times {
        final List<Double> whole = new ArrayList<>();
        final List<Double> skipped = new ArrayList<>();
        final List<Double> peer = new ArrayList<>();

        double ours() {
            return median(whole) - median(skipped);
        }
    }

    void clean(List<Game> games, boolean tight) throws IOException, InterruptedException {
        String name = tight ? "tight bake" : "clean bake";
        for (Game game : games) {
            Times times = new Times();
            for (int turn = 0; turn < runs; turn++) {
                // With trimming, the peer takes minutes on some sets.
                if (turn == 0 || !tight) {
                    times.peer.add(peer(game, tight));
                }
                game.clean();
                pack(game, "", tight ? TIGHT : List.of(), times);
            }
            speed(name, game, times, tight ? 6 : 7);
            long ours = Commands.pngBytes(game.classes());
            long theirs = Commands.pngBytes(peerOutput(game));
            String bytes = format("%,d PNG bytes; peer %,d", ours, theirs);
            if (tight) {
                Matcher occupancy = Pattern.compile("([0-9.]+)% occupied").matcher(Files.readString(game.log()));
                double percent = occupancy.find() ? Double.parseDouble(occupancy.group(1)) : 0;
                report.target(
                        name,
                        game,
                        format("%.1f%% of %,d page pixels are slots; ", percent, game.pageArea()) + bytes,
                        "98.5%",
                        percent >= 98.5);
            } else {
                report.target(name, game, bytes, "no more", ours <= theirs);
            }
        }
    }

    void incremental(Game game) throws IOException, InterruptedException {
        game.clean();
        pack(game, "", List.of(), new Times());
        rebuild("nothing changed", game, turn -> {}, "Up to date", 50);
        rebuild("one sprite repainted", game, game::repaint, "measured 1 file,", 25);
        addition(game);
    }

    /** A new tallest sprite moves every other one, which is the most that a rebuild can have to do. */
    private void addition(Game game) throws IOException, InterruptedException {
        Path tallest = game.spriteFolder().resolve("tallest.png");
        Times clean = new Times();
        Times added = new Times();
        for (int turn = 0; turn < 2 * runs; turn++) {
            game.clean();
            pack(game, "", List.of(), clean);
            ImageIO.write(new BufferedImage(100, 500, BufferedImage.TYPE_INT_RGB), "png", tallest.toFile());
            pack(game, "", List.of(), added);
            Files.delete(tallest);
        }
        String measured = format("%.2f s; clean bake %.2f s", added.ours(), clean.ours());
        report.target("one sprite added", game, measured, "no slower", added.ours() <= clean.ours());
    }

    private void rebuild(String name, Game game, Step edit, String expectedLog, int ratio)
            throws IOException, InterruptedException {
        Times times = new Times();
        // These times are small differences of large ones, so they get more runs than the peer.
        for (int turn = 0; turn < 3 * runs; turn++) {
            if (turn % 3 == 0) {
                times.peer.add(peer(game, false));
            }
            edit.run(turn);
            pack(game, "", List.of(), times);
            game.expectInLog(expectedLog);
        }
        speed(name, game, times, ratio);
    }

    void memory(Game game, Path folder) throws IOException, InterruptedException {
        Game tenfold = game.tenfold(folder);
        for (List<String> options : List.of(List.<String>of(), TIGHT)) {
            Times once = new Times();
            Times tenTimes = new Times();
            for (int turn = 0; turn < runs; turn++) {
                game.clean();
                pack(game, "-Xmx256m", options, once);
                tenfold.clean();
                pack(tenfold, "-Xmx256m", options, tenTimes);
            }
            double ratio = tenTimes.ours() / once.ours();
            String measured = format(
                    "%.2f s; %,d sprites %.2f s, both in 256 MB: %.1fx",
                    once.ours(), tenfold.sprites().size(), tenTimes.ours(), ratio);
            report.target(options.isEmpty() ? "memory" : "memory, tight", game, measured, "at most 12x", ratio <= 12);
        }
    }

    double peerSeconds(Game game) throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        for (int turn = 0; turn < runs; turn++) {
            times.add(peer(game, false));
        }
        return median(times);
    }

    private void speed(String name, Game game, Times times, int target) {
        double ratio = median(times.peer) / times.ours();
        String measured = format(
                "%.2f s (whole command %.2f s); peer %.2f s: %.1fx",
                times.ours(), median(times.whole), median(times.peer), ratio);
        report.target(name, game, measured, target + "x", ratio >= target);
    }

    private static void pack(Game game, String jvmOptions, List<String> options, Times times)
            throws IOException, InterruptedException {
        List<String> skipping =
                Stream.concat(options.stream(), Stream.of("-Datlas.skip")).toList();
        times.skipped.add(Commands.seconds(game.maven(jvmOptions, "atlas:pack", skipping), game.log()));
        times.whole.add(Commands.seconds(game.maven(jvmOptions, "atlas:pack", options), game.log()));
    }

    private static double peer(Game game, boolean trim) throws IOException, InterruptedException {
        Commands.delete(peerOutput(game));
        return Commands.seconds(Commands.java(Peer.class, game.spriteFolder(), peerOutput(game), trim), game.log());
    }

    private static Path peerOutput(Game game) {
        return game.folder().resolve("peer");
    }
}
