package dev.spriteatlas.cli.plugin;

import dev.spriteatlas.cli.plugin.PluginRequest.GameCommand;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.live.LiveSession;
import dev.spriteatlas.live.compile.ClassFolder;
import dev.spriteatlas.live.game.Game;
import dev.spriteatlas.live.game.LiveCode;
import dev.spriteatlas.live.game.OnAssetChange;
import dev.spriteatlas.live.game.OnCodeChange;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.workspace.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Carries out a plugin's request. */
public record PluginBuild(PluginRequest request, Project project, Host host) {
    /** Returns the exit status, which is the game's if one was played. */
    public int run() throws IOException, BadInputException, InterruptedException {
        List<Job> jobs = new PluginJobs(request, project, host).all();
        List<Job> mirrors = Stream.ofNullable(request.mirror())
                .map(folders -> new Mirror(project, folders, host.log()).asJob())
                .toList();
        GameCommand game = request.game();
        if (game != null) {
            return play(new LiveSession(jobs, mirrors, List.of(), request.force(), host.log()), game);
        }
        for (Job job : Stream.concat(jobs.stream(), mirrors.stream()).toList()) {
            job.run(request.force()).tell(host.log());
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
