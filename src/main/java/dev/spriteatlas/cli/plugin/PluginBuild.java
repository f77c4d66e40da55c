package dev.spriteatlas.cli.plugin;

import dev.spriteatlas.cli.plugin.PluginRequest.GameCommand;
import dev.spriteatlas.cli.plugin.PluginRequest.MirrorFolders;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.live.LiveSession;
import dev.spriteatlas.live.compile.ClassFolder;
import dev.spriteatlas.live.game.Game;
import dev.spriteatlas.live.game.LiveCode;
import dev.spriteatlas.live.game.OnAssetChange;
import dev.spriteatlas.live.game.OnCodeChange;
import dev.spriteatlas.live.watch.WatchLoop;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.process.EndOfInput;
import dev.spriteatlas.workspace.Job;
import dev.spriteatlas.workspace.JobClaim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out a plugin's request. */
public record PluginBuild(PluginRequest request, Project project, Host host, PluginLog log) {
    /** Returns the exit status, which is the game's if one was played. */
    public int run() throws IOException, BadInputException, InterruptedException {
        PluginJobs maker = new PluginJobs(request, project, host);
        List<JobClaim> claims = maker.claims();
        List<Job> jobs = maker.jobs(claims);
        List<Job> mirrors = Stream.ofNullable(request.mirror())
                .map(folders -> new Mirror(project, folders, webShipment(claims, folders), log).asJob())
                .toList();
        GameCommand game = request.game();
        if (game != null) {
            return play(new LiveSession(jobs, mirrors, List.of(), request.force(), host.log()), game);
        }
        List<Job> all = Stream.concat(jobs.stream(), mirrors.stream()).toList();
        if (request.watch()) {
            return watch(all);
        }
        if (request.tool() == Tool.VITE) {
            jobs.forEach(job -> job.folders().forEach(log::source));
        }
        for (Job job : all) {
            job.run(request.force()).tell(log);
        }
        return 0;
    }

    private @Nullable WebShipment webShipment(List<JobClaim> claims, MirrorFolders folders) {
        return request.tool() == Tool.VITE
                ? new WebShipment(
                        claims.stream().map(JobClaim::request).toList(),
                        project.locate(folders.from().get(0)),
                        project.locate(folders.to()))
                : null;
    }

    /** Until standard input closes. A bake that is under way then is finished. */
    private int watch(List<Job> jobs) throws IOException, InterruptedException {
        AtomicBoolean ended = new AtomicBoolean();
        EndOfInput.onReaching(() -> ended.set(true));
        try (WatchLoop loop = new WatchLoop(jobs, log)) {
            loop.start(request.force());
            long toldRebuilds = -1;
            List<String> toldFailures = List.of();
            while (!ended.get()) {
                if (loop.rebuilds() != toldRebuilds || !loop.failures().equals(toldFailures)) {
                    toldRebuilds = loop.rebuilds();
                    toldFailures = loop.failures();
                    log.settled(toldFailures);
                }
                loop.tick();
            }
        }
        return 0;
    }

    /** It compiles nothing, but takes the classes that another build or an IDE writes. */
    private int play(LiveSession session, GameCommand command) throws IOException, InterruptedException {
        List<Path> classPath = command.classPath().stream().map(project::locate).toList();
        Game game = new Game(
                Path.of(command.java()),
                command.mainClass(),
                classPath,
                command.jvmArguments(),
                command.arguments(),
                project.locate(command.workingDirectory()));
        List<ClassFolder> classes = classPath.stream()
                .filter(Files::isDirectory)
                .map(ClassFolder::new)
                .toList();
        Path work = project.workDirectory().resolve("run");
        return session.play(
                game, new LiveCode(OnCodeChange.SWAP, List.of(), classes, Instant.now(), work), OnAssetChange.RELOAD);
    }
}
