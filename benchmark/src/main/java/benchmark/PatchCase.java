package benchmark;

import static benchmark.Report.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Changes a released game at random, and measures what {@code keepLayout} makes of that. It needs {@code xdelta3}. */
final class PatchCase {
    /** A patch's size varies fourfold with the sprites that are drawn, so the median of a few trials would be luck. */
    private static final int TRIALS = 61;

    private static final int RELEASES = 10;
    private static final int SAVES = 21;

    private final Report report;
    private final Game game;
    private final Path release;
    private final Random random = new Random(1);

    /** It changes the game's sprites. */
    PatchCase(Report report, Game game) {
        this.report = report;
        this.game = game;
        this.release = game.folder().resolve("release");
    }

    void run() throws IOException, InterruptedException {
        bake(BakeCases.TIGHT);
        keep();
        smallPatches();
        addingUnderWatch();
        tenReleases();
    }

    private List<String> keeping() {
        List<String> options = new ArrayList<>(BakeCases.TIGHT);
        options.add("-Datlas.keepLayout=release/atlas.manifest");
        return options;
    }

    private void bake(List<String> options) throws IOException, InterruptedException {
        Commands.seconds(game.maven("", "atlas:pack", options), game.log());
    }

    private void keep() throws IOException {
        Commands.delete(release);
        Files.createDirectories(release);
        for (Path page : game.pages()) {
            Files.copy(page, release.resolve(page.getFileName()));
        }
        Files.copy(game.classes().resolve("atlas.manifest"), release.resolve("atlas.manifest"));
    }

    private List<Path> pick(int count) throws IOException {
        List<Path> sprites = new ArrayList<>(Commands.pngFiles(game.spriteFolder()));
        Collections.shuffle(sprites, random);
        return sprites.subList(0, count);
    }

    private void smallPatches() throws IOException, InterruptedException {
        List<Double> shares = new ArrayList<>();
        long moved = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            List<Path> picked = pick(3);
            Path added = game.spriteFolder().resolve("added.png");
            byte[] removed = Files.readAllBytes(picked.get(1));
            byte[] repainted = Files.readAllBytes(picked.get(2));
            game.saveRepainted(picked.get(0), added, 1);
            Files.delete(picked.get(1));
            game.saveRepainted(picked.get(2), picked.get(2), 1);
            bake(keeping());
            shares.add(patchShare());
            moved += othersMoved(picked.get(2));
            Files.delete(added);
            Files.write(picked.get(1), removed);
            Files.write(picked.get(2), repainted);
        }
        double share = Report.median(shares);
        report.target(
                "one added, removed and repainted",
                game,
                format(
                        "%d others moved in %d trials; patch %.1f%% (%.1f to %.1f%%)",
                        moved, TRIALS, 100 * share, 100 * Collections.min(shares), 100 * Collections.max(shares)),
                "none; 5%",
                moved == 0 && share <= 0.05);
    }

    /** By the two manifests, without the sprite that was repainted. */
    private long othersMoved(Path repainted) throws IOException {
        Map<String, String> before = places(release);
        before.remove(game.spriteFolder().relativize(repainted).toString().replaceFirst("(\\.9)?\\.png$", ""));
        return places(game.classes()).entrySet().stream()
                .filter(now ->
                        !before.getOrDefault(now.getKey(), now.getValue()).equals(now.getValue()))
                .count();
    }

    private static Map<String, String> places(Path folder) throws IOException {
        return Files.readAllLines(folder.resolve("atlas.manifest")).stream()
                .filter(line -> line.startsWith("sprite\t"))
                .map(line -> line.split("\t"))
                .collect(Collectors.toMap(fields -> fields[1], fields -> fields[2] + fields[3] + fields[4]));
    }

    private double patchShare() throws IOException, InterruptedException {
        Path patch = game.folder().resolve("page.patch");
        long patchBytes = 0;
        long pageBytes = 0;
        for (Path page : game.pages()) {
            Path old = release.resolve(page.getFileName());
            List<String> command = new ArrayList<>(List.of("xdelta3", "-e", "-f"));
            command.addAll(Files.exists(old) ? List.of("-s", old.toString()) : List.of());
            command.addAll(List.of(page.toString(), patch.toString()));
            Commands.seconds(new ProcessBuilder(command), game.log());
            patchBytes += Files.size(patch);
            pageBytes += Files.size(page);
        }
        return (double) patchBytes / pageBytes;
    }

    private void addingUnderWatch() throws IOException, InterruptedException {
        List<Double> repaints = new ArrayList<>();
        List<Double> additions = new ArrayList<>();
        try (Watcher watcher = new Watcher(game, keeping())) {
            List<Path> picked = pick(2 * SAVES);
            for (int turn = 0; turn < SAVES; turn++) {
                Path repainted = picked.get(turn);
                Path model = picked.get(SAVES + turn);
                Path added = game.spriteFolder().resolve("saved" + turn + "x.png");
                repaints.add(watcher.secondsAfter(() -> game.saveRepainted(repainted, repainted, 1)));
                additions.add(watcher.secondsAfter(() -> game.saveRepainted(model, added, 1)));
            }
        }
        double ratio = Report.median(additions) / Report.median(repaints);
        report.target(
                "adding under watch",
                game,
                format("%.3f s; repainting %.3f s: %.2fx", Report.median(additions), Report.median(repaints), ratio),
                "2x",
                ratio <= 2);
    }

    /** Each adds 2% of the sprites, removes 1%, and resizes 1% by a factor from 0.75 to 1.25. */
    private void tenReleases() throws IOException, InterruptedException {
        bake(BakeCases.TIGHT);
        for (int number = 0; number < RELEASES; number++) {
            keep();
            int percent = Math.max(1, Commands.pngFiles(game.spriteFolder()).size() / 100);
            List<Path> picked = pick(4 * percent);
            for (int i = 0; i < picked.size(); i++) {
                Path sprite = picked.get(i);
                if (i < 2 * percent) {
                    game.saveRepainted(sprite, game.spriteFolder().resolve("release" + number + "/" + i + ".png"), 1);
                } else if (i < 3 * percent) {
                    Files.delete(sprite);
                } else {
                    game.saveRepainted(sprite, sprite, 0.75 + random.nextDouble() / 2);
                }
            }
            bake(keeping());
        }
        long kept = game.pageArea();
        int pages = game.pages().size();
        bake(BakeCases.TIGHT);
        double excess = (double) kept / game.pageArea() - 1;
        report.target(
                "ten releases",
                game,
                format(
                        "%.1f%% more area than a fresh layout; %d pages against %d",
                        100 * excess, pages, game.pages().size()),
                "15%",
                excess <= 0.15);
    }
}
