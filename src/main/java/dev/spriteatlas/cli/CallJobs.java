package dev.spriteatlas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.assets.AssetsRequest;
import dev.spriteatlas.bundle.BundleRequest;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.manifest.ManifestListing;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.job.JobRequest;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.AtlasRequest;
import dev.spriteatlas.pack.export.ExporterRegistry;
import dev.spriteatlas.pack.migrate.PackJsonImport;
import dev.spriteatlas.pack.unpack.Unpacker;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.support.process.ChildJvm;
import dev.spriteatlas.workspace.Job;
import dev.spriteatlas.workspace.JobClaim;
import dev.spriteatlas.workspace.ModuleClaims;
import dev.spriteatlas.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the job that a call asks for. The working directory stands in for a project's folder. */
final class CallJobs {
    static final String BUILD_DIRECTORY = ".atlas";

    private static final String MODULE = "command-line";
    private static final ProblemKind MISPLACED = ProblemKind.of(
            "output is in the wrong place",
            "outputs are in the wrong place",
            "Give the sources, the output and --buildDirectory folders of their own.");

    private final Call call;
    private final Path base;
    private final BuildLog log;
    private final Path output;

    CallJobs(Call call, Path workingDirectory, BuildLog log) {
        this.call = call;
        this.base = workingDirectory;
        this.log = log;
        this.output =
                locate(requireNonNull(call.typed().get(call.command().output().name())));
    }

    static String version() {
        try {
            return ChildJvm.version("plugin");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Unpacker unpacker() throws IOException, BadInputException {
        Project project = project();
        return new Unpacker(project, typed(project), host(project));
    }

    void importPackJson() throws IOException, BadInputException {
        PackJsonImport.run(base, output, log);
    }

    private Project project() throws IOException {
        return project(base, buildDirectory());
    }

    static Project project(Path base, Path buildDirectory) throws IOException {
        return new Project(base, buildDirectory, versionForCache());
    }

    /** With every path as the project names it. */
    private Map<String, String> typed(Project project) {
        Map<String, String> typed = new LinkedHashMap<>(call.typed());
        for (Option<?> paths : List.of(
                call.command().input(),
                call.command().output(),
                PackOptions.TEMPLATES,
                PackOptions.CHARACTERS_FROM,
                PackOptions.FALLBACK,
                PackOptions.KEEP_LAYOUT)) {
            typed.computeIfPresent(
                    paths.name(),
                    (name, text) ->
                            text.lines().map(path -> project.show(locate(path))).collect(Collectors.joining("\n")));
        }
        return typed;
    }

    private Host host(Project project) {
        boolean watches = call.command() == Command.WATCH || (call.has(Switch.WATCH) && call.command() != Command.PACK);
        return host(project, log, watches);
    }

    static Host host(Project project, BuildLog log, boolean draft) {
        return new Host(
                log,
                new PackagedLibraries(project.workDirectory().resolve(".encoders")),
                Runtime.getRuntime().maxMemory(),
                draft,
                Clock.systemUTC());
    }

    Job job() throws IOException, BadInputException {
        Project project = project();
        Map<String, String> typed = typed(project);
        JobRequest request = switch (call.command()) {
            case BUNDLE -> BundleRequest.read(project, typed, List.of(), List.of());
            case ASSETS ->
                AssetsRequest.read(project, typed, "", atlasesInOutput(project), new ExporterRegistry()::mayHave);
            default -> AtlasRequest.read(project, typed, new ExporterRegistry());
        };
        // Calls with equal sources stand for one execution, which may replace what it wrote with another output folder.
        String execution = String.valueOf(typed.get(call.command().input().name()));
        return workspace(project, new JobClaim(request, execution, JobClaim.Standing.ACTIVE))
                .job(request, execution, host(project));
    }

    /** A call knows no other calls, so it takes the atlases that it finds where it writes. */
    private List<AtlasFiles> atlasesInOutput(Project project) throws IOException {
        if (!Files.isDirectory(output)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(output)) {
            return files.map(PathNames::fileName)
                    .filter(name -> name.endsWith(ManifestListing.EXTENSION))
                    .sorted()
                    .map(name -> new AtlasFiles(
                            project, output, Names.withoutExtension(name), Scale.ONE, List.of(Scale.ONE)))
                    .toList();
        }
    }

    private Path locate(String path) {
        return base.resolve(path).normalize();
    }

    /** Where the default would ship with the output, the user's cache takes its place. */
    private Path buildDirectory() throws IOException {
        if (call.buildDirectory().isPresent()) {
            return locate(call.buildDirectory().get());
        }
        return PathNames.isWithin(base, output)
                ? Path.of(
                        System.getProperty("user.home"),
                        ".cache",
                        "sprite-atlas",
                        Digest.of(base.toString()).toString().substring(0, 16))
                : base.resolve(BUILD_DIRECTORY);
    }

    private static String versionForCache() throws IOException {
        String version = version();
        return Project.pluginVersionOf(
                version, version.endsWith("SNAPSHOT"), ChildJvm.pluginLocation().toFile());
    }

    private Workspace workspace(Project project, JobClaim claim) throws IOException, BadInputException {
        Findings.Builder findings = new Findings.Builder();
        for (Path source : claim.request().sourceFolders()) {
            if (call.buildDirectory().isPresent() && PathNames.isWithin(project.buildDirectory(), source)) {
                findings.problem(
                        MISPLACED, Syntax.BUILD_DIRECTORY, "lies among the sources in " + project.show(source));
            }
            if (PathNames.isWithin(output, source)) {
                findings.problem(MISPLACED, project.show(output), "lies among the sources in " + project.show(source));
            }
        }

        if (PathNames.isWithin(output, project.buildDirectory())
                || PathNames.isWithin(project.buildDirectory(), output)) {
            findings.problem(
                    MISPLACED,
                    project.show(output),
                    "overlaps --buildDirectory, which is " + project.show(project.buildDirectory()));
        }
        findings.throwIfAny();
        if (call.buildDirectory().isEmpty() && !Files.exists(project.buildDirectory())) {
            log.info("Keeping the cache, any preview and generated Java in " + project.show(project.buildDirectory())
                    + ".");
            FileErrors.write(
                    Files.createDirectories(project.buildDirectory()).resolve(".gitignore"), "*\n".getBytes(UTF_8));
        }
        // Not complete: other calls may share the build directory, and their files are no leftovers.
        return new Workspace(new ModuleClaims(MODULE, project, output, List.of(claim), List.of(), false), List.of());
    }
}
