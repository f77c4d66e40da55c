package dev.spriteatlas.maven;

import dev.spriteatlas.live.compile.ClassFolder;
import dev.spriteatlas.live.compile.SourceModule;
import dev.spriteatlas.live.game.Game;
import dev.spriteatlas.live.game.JvmOptions;
import dev.spriteatlas.live.game.LiveCode;
import dev.spriteatlas.live.game.OnAssetChange;
import dev.spriteatlas.live.game.OnCodeChange;
import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.options.Values;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.toolchain.ToolchainManager;
import org.jspecify.annotations.Nullable;

/** Builds the game, starts it in a JVM of its own, and keeps its art, resources and code current until it ends. */
@Mojo(name = "run", aggregator = true, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public final class RunMojo extends LiveMojo {
    /** The game's class with the <code>main</code> method. */
    @Parameter(property = "atlas.mainClass", required = true)
    private String mainClass;

    /** The artifactId or folder of the module whose class path is used. By default, the one that holds the main class. */
    @Parameter(property = "atlas.module")
    private @Nullable String module;

    /** The arguments of the <code>main</code> method. */
    @Parameter(property = "atlas.arguments")
    private @Nullable List<@Nullable String> arguments;

    /** Options for the game's JVM. */
    @Parameter(property = "atlas.jvmArguments")
    private @Nullable List<@Nullable String> jvmArguments;

    /** The game's working directory. By default, the module's folder. */
    @Parameter(property = "atlas.workingDirectory")
    private @Nullable File workingDirectory;

    /**
     * What saved code does. With <code>swap</code> it enters the running game, which restarts only where a swap would not
     * show the change. The others are <code>restart</code> and <code>ignore</code>.
     */
    @Parameter(property = "atlas.onCodeChange", defaultValue = "swap")
    private String onCodeChange;

    /**
     * What a bake or a copied resource does. With <code>reload</code> the game goes on, and loads the new files itself;
     * it restarts only for a baked asset that it does not follow. With <code>restart</code> it starts again.
     */
    @Parameter(property = "atlas.onAssetChange", defaultValue = "reload")
    private String onAssetChange;

    @Inject
    private ProjectDependenciesResolver dependenciesResolver;

    @Inject
    private ToolchainManager toolchains;

    @Override
    void perform()
            throws IOException, InterruptedException, BadInputException, MojoExecutionException, MojoFailureException {
        OnAssetChange onAssets = choice(OnAssetChange.class, "onAssetChange", onAssetChange);
        GameClassPath reactor = new GameClassPath(session, dependenciesResolver);
        MavenProject launcher =
                module == null ? reactor.moduleWith(mainClass.strip()) : reactor.moduleNamed(module.strip());
        Path folder = absolute(workingDirectory == null ? launcher.getBasedir() : workingDirectory);
        if (!Files.isDirectory(folder)) {
            throw Findings.failure(
                    OptionTable.BAD_SETTING,
                    Message.option("workingDirectory"),
                    Message.of("is " + folder + ", and there is no such folder"));
        }
        List<Path> classPath = reactor.toRun(launcher);
        List<MavenProject> modules = session.getProjects().stream()
                .filter(each -> classPath.contains(ModuleExecutions.classesOf(each)))
                .toList();
        GameJdk jdk = new GameJdk(this, toolchains);
        Game game = new Game(
                jdk.javaToRun(launcher, modules),
                mainClass.strip(),
                classPath,
                JvmOptions.rejoined(items(jvmArguments)),
                items(arguments),
                folder);
        LiveCode code = code(reactor, jdk, game, Path.of(launcher.getBuild().getDirectory(), "atlas", "run"));
        int status = liveSession(assetJobs(), true).play(game, code, onAssets);
        if (status != 0) {
            throw new MojoFailureException(game.mainClass() + " ended with exit status " + status + ".");
        }
    }

    private LiveCode code(GameClassPath reactor, GameJdk jdk, Game game, Path workDirectory)
            throws IOException, BadInputException, MojoExecutionException {
        OnCodeChange onChange = choice(OnCodeChange.class, "onCodeChange", onCodeChange);
        List<SourceModule> modules = new ArrayList<>();
        List<ClassFolder> folders = new ArrayList<>();
        for (MavenProject each : session.getProjects()) {
            ClassFolder classes = new ClassFolder(ModuleExecutions.classesOf(each));
            if (onChange == OnCodeChange.IGNORE || !game.classPath().contains(classes.root())) {
                continue;
            }
            folders.add(classes);
            // Only the forked lifecycle's copy of the module knows the folders of generated sources.
            Optional<ModuleCompiler> compiler = ModuleCompiler.of(this, each.getExecutionProject());
            if (compiler.isPresent()) {
                modules.add(compiler.get().sources(jdk.javaToCompile(each), classes, reactor.toCompile(each)));
            }
        }
        folders.sort(Comparator.comparingInt(folder -> game.classPath().indexOf(folder.root())));
        return new LiveCode(onChange, modules, folders, session.getStartTime().toInstant(), workDirectory);
    }

    private static <E extends Enum<E>> E choice(Class<E> type, String parameter, String value)
            throws BadInputException {
        try {
            return Values.choice(type, value);
        } catch (FormatException e) {
            throw Findings.failure(OptionTable.BAD_SETTING, Message.option(parameter), e.reason());
        }
    }
}
