package dev.spriteatlas.assets;

import static dev.spriteatlas.options.PackOptions.FAIL_ON_WARNING;
import static dev.spriteatlas.options.PackOptions.RUNTIME_ADAPTERS;
import static dev.spriteatlas.options.PackOptions.RUNTIME_PACKAGE;
import static dev.spriteatlas.options.PackOptions.SOURCE_DIRECTORY;

import dev.spriteatlas.assets.tiled.TiledKind;
import dev.spriteatlas.assets.work.TiledProjects;
import dev.spriteatlas.format.java.RuntimeSources;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.job.BakedFiles;
import dev.spriteatlas.job.GameFiles;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.job.JobRequest;
import dev.spriteatlas.job.JobRun;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.RuntimeAdapter;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * All that one {@code assets} execution asks for, checked.
 *
 * @param execution its id in the POM; empty on the command line
 * @param atlases those of the module, whose sprites a skin may name
 * @param spriteFolders those whose images a map may use
 * @param dependencies tell whether the game can decode its sounds
 */
public record AssetsRequest(
        Project project,
        Options options,
        String execution,
        List<AtlasFiles> atlases,
        List<Path> spriteFolders,
        Dependencies dependencies)
        implements JobRequest {
    /** Takes what the user typed, by option name. */
    public static AssetsRequest read(
            Project project,
            Map<String, String> typed,
            String execution,
            List<AtlasFiles> atlases,
            Predicate<String> mayBeOfAnExporter)
            throws BadInputException {
        return new AssetsRequest(
                project,
                AssetOptions.TABLE.read(typed, (option, options) -> check(option, options, mayBeOfAnExporter)),
                execution,
                atlases,
                List.of(project.locate(Options.DEFAULTS.get(SOURCE_DIRECTORY))),
                Dependencies.NONE);
    }

    /** With the source folders of the module's atlases in place of the default one, if there are any. */
    public AssetsRequest withSprites(List<Path> folders) {
        return folders.isEmpty()
                ? this
                : new AssetsRequest(project, options, execution, atlases, folders, dependencies);
    }

    public AssetsRequest withDependencies(Dependencies ofGame) {
        return new AssetsRequest(project, options, execution, atlases, spriteFolders, ofGame);
    }

    private static void check(Option<?> option, Options options, Predicate<String> mayBeOfAnExporter)
            throws FormatException {
        if (option == RUNTIME_ADAPTERS
                && !options.get(RUNTIME_ADAPTERS).isEmpty()
                && options.get(RUNTIME_PACKAGE).isEmpty()) {
            throw FormatException.of("needs a ", RUNTIME_PACKAGE, " to generate the classes in");
        }
        if (option == AssetOptions.FORMATS) {
            TiledKind.checkFormats(options.get(AssetOptions.FORMATS), mayBeOfAnExporter);
        }
        String constants = options.get(AssetOptions.ASSETS_CLASS).orElse("");
        if (option == AssetOptions.ASSETS_CLASS
                && readerClasses(options, true).stream().anyMatch(constants::equalsIgnoreCase)) {
            throw FormatException.of("is \"" + constants + "\", which is a class of the reader in ", RUNTIME_PACKAGE);
        }
    }

    /** Their qualified names. */
    static List<String> readerClasses(Options options, boolean hasMaps) {
        Set<RuntimeAdapter> adapters = options.get(RUNTIME_ADAPTERS);
        return options.get(RUNTIME_PACKAGE).stream()
                .flatMap(name -> (hasMaps
                                ? RuntimeSources.classesForMaps(adapters)
                                : RuntimeSources.classesWith(adapters, false))
                        .stream().map(each -> name + "." + each))
                .toList();
    }

    @Override
    public String kind() {
        return "assets";
    }

    @Override
    public String name() {
        return String.join(", ", sourceFolders().stream().map(project::show).toList());
    }

    @Override
    public List<Path> sourceFolders() {
        List<String> named = options.get(AssetOptions.DIRECTORIES);
        return (named.isEmpty() ? List.of(BundleOptions.DEFAULT_DIRECTORY) : named)
                .stream().map(project::locate).toList();
    }

    @Override
    public List<Path> watched() {
        return Stream.of(sourceFolders(), spriteFolders, TiledProjects.above(project, sourceFolders()))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Path outputFolder() {
        return project.locate(options.get(AssetOptions.OUTPUT_DIRECTORY));
    }

    /** It has no main output, so it is known by where it writes, and by its execution or else by where it reads. */
    @Override
    public Path stateDirectory() {
        return project.stateDirectory(outputFolder()
                .resolve(Digest.of(execution.isEmpty() ? name() : execution).toString()));
    }

    /** Only outside the build directory, where the outputs outlive the journal. */
    Optional<Receipt> receipt() {
        if (outputFolder().startsWith(project.buildDirectory())) {
            return Optional.empty();
        }
        List<String> sources = execution.isEmpty() ? waysToSources() : List.of();
        Digest job = Digest.of(execution + String.join("\n", sources));
        return Optional.of(new Receipt(
                outputFolder().resolve(Receipt.PREFIX + job.toString().substring(0, 8)), sources));
    }

    /** The way from the output folder to each source folder, which is the same from whatever folder the command is called. */
    private List<String> waysToSources() {
        Path output = outputFolder();
        return sourceFolders().stream()
                .map(source -> Objects.equals(source.getRoot(), output.getRoot()) ? output.relativize(source) : source)
                .map(way -> way.toString().replace(File.separatorChar, '/'))
                .sorted()
                .toList();
    }

    @Override
    public List<Path> sureOutputs() {
        return Stream.of(options.get(AssetOptions.ASSETS_CLASS).map(project::javaSource), typeScriptFile())
                .flatMap(Optional::stream)
                .toList();
    }

    /** A project's jobs each need a file, so only a job with no name of its own writes {@code assets.ts}. */
    Optional<Path> typeScriptFile() {
        if (options.get(AssetOptions.FORMATS).stream().noneMatch(Implied.TYPESCRIPT::equalsIgnoreCase)) {
            return Optional.empty();
        }
        String job = execution.isEmpty()
                ? Names.lastPart(project.show(sourceFolders().get(0)))
                : execution;
        String suffix = job.matches("assets|default|default-cli") ? "" : "-" + job.replaceAll("[\\\\/:*?\"<>|]", "_");
        return Optional.of(project.typeScriptSource("assets" + suffix));
    }

    @Override
    public List<Path> sharedOutputs() {
        return readerClasses(options, true).stream().map(project::javaSource).toList();
    }

    @Override
    public GameFiles gameFiles() throws IOException {
        List<Path> files = BakedFiles.read(stateDirectory()).outputsBySource().values().stream()
                .flatMap(List::stream)
                .map(project::locate)
                .toList();
        return new GameFiles(outputFolder(), files, false);
    }

    @Override
    public boolean mayFeedItsOwnKind() {
        return false;
    }

    @Override
    public boolean keepsOutputsOfOldNames() {
        return false;
    }

    @Override
    public int threads() {
        return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public boolean failsOnWarning() {
        return options.get(FAIL_ON_WARNING);
    }

    @Override
    public Digest settings() {
        return options.key()
                .with(Digest.of(
                        spriteFolders.stream().map(project::show).toList().toString()))
                .with(Digest.of(SoundHints.restOnDependencies(options) ? dependencies.declared() : ""));
    }

    @Override
    public Outcome run(Ownership ownership, Host host, boolean force) throws IOException, BadInputException {
        return JobRun.perform(this, ownership, host, force, new AssetsBake(this, ownership, host));
    }
}
