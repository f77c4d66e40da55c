package dev.spriteatlas.live;

import dev.spriteatlas.job.GameFiles;
import dev.spriteatlas.live.compile.ClassFolder;
import dev.spriteatlas.live.compile.CodeBuild;
import dev.spriteatlas.live.game.AssetChanges;
import dev.spriteatlas.live.game.Game;
import dev.spriteatlas.live.game.GameKeeper;
import dev.spriteatlas.live.game.LiveCode;
import dev.spriteatlas.live.game.OnAssetChange;
import dev.spriteatlas.live.watch.BuildFiles;
import dev.spriteatlas.live.watch.StopSignal;
import dev.spriteatlas.live.watch.WatchLoop;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.workspace.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Builds once, and then keeps everything current until Ctrl-C or the end of the game.
 *
 * @param assets atlases and bundles
 * @param resources copied after them
 * @param buildFiles those that the jobs were configured from
 */
public record LiveSession(List<Job> assets, List<Job> resources, List<Path> buildFiles, boolean force, BuildLog log) {

    public void watch() throws IOException, InterruptedException {
        BuildFiles configuration = new BuildFiles(buildFiles, log);
        try (StopSignal stop = new StopSignal();
                WatchLoop loop = new WatchLoop(jobs(), log)) {
            loop.start(force);
            log.info(watching() + " Press Ctrl-C to stop.");
            while (!stop.isRaised()) {
                loop.tick();
                configuration.announceEdits();
            }
            log.info("Stopped watching.");
        }
    }

    /** Returns the game's exit status, or 0 if the user stopped it from here. */
    public int play(Game game, LiveCode code, OnAssetChange onAssetChange) throws IOException, InterruptedException {
        BuildFiles configuration = new BuildFiles(buildFiles, log);
        try (StopSignal stop = new StopSignal();
                CodeBuild compiler = new CodeBuild(code.modules(), code.compiledAt(), code.workDirectory());
                GameKeeper keeper = new GameKeeper(game, code, log)) {
            List<Job> all = jobs();
            all.replaceAll(
                    job -> onAssetChange == OnAssetChange.RESTART ? restarting(keeper, job) : showing(keeper, job));
            if (!code.modules().isEmpty()) {
                all.add(new Job("the code", compiler.sourceFolders(), force -> compiler.run()));
            }

            all.add(new Job(
                    "the running game",
                    code.folders().stream().map(ClassFolder::root).toList(),
                    force -> keeper.followClasses()));
            try (WatchLoop loop = new WatchLoop(all, log)) {
                loop.start(force);
                log.info(watching() + " Starting " + game.mainClass() + ".");
                keeper.start();
                compiler.warmUp();
                // Not after the loop, which may be in the middle of a long bake.
                stop.whenRaised(keeper::close);
                OptionalInt status = OptionalInt.empty();
                while (status.isEmpty() && !stop.isRaised()) {
                    loop.tick();
                    configuration.announceEdits();
                    status = stop.isRaised() ? status : keeper.attend(loop.rebuilds());
                }
                return stop.isRaised() ? 0 : status.getAsInt();
            }
        }
    }

    private static Job restarting(GameKeeper keeper, Job job) {
        return new Job(job.name(), job.folders(), force -> {
            Outcome outcome = job.run(force);
            if (outcome.rebuilt()) {
                keeper.restartSoon("a save has changed " + job.name());
            }
            return outcome;
        });
    }

    private static Job showing(GameKeeper keeper, Job job) {
        AssetChanges changes = new AssetChanges();
        return new Job(job.name(), job.folders(), force -> {
            Outcome outcome = job.run(force);
            GameFiles baked = job.products().list();
            keeper.show(changes.takeReplaced(baked), baked);
            return outcome;
        });
    }

    private List<Job> jobs() {
        List<Job> jobs = new ArrayList<>(assets);
        jobs.addAll(resources);
        return jobs;
    }

    private String watching() {
        List<String> names = assets.stream().map(Job::name).toList();
        return "Watching the sources of " + (names.isEmpty() ? "the game" : Words.some(names)) + ".";
    }
}
