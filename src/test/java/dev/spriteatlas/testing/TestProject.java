package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.assets.AssetsRequest;
import dev.spriteatlas.assets.Dependencies;
import dev.spriteatlas.bundle.BundleRequest;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.maven.PomWording;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Values;
import dev.spriteatlas.pack.AtlasRequest;
import dev.spriteatlas.pack.export.ExporterRegistry;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.workspace.Job;
import dev.spriteatlas.workspace.JobClaim;
import dev.spriteatlas.workspace.ModuleClaims;
import dev.spriteatlas.workspace.ResourceFolder;
import dev.spriteatlas.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.assertj.core.api.Assertions;

/** One execution in a project folder. It bakes without Maven, through the option table and the workspace as the goal does. */
public final class TestProject {
    /** Settings that stand for the machine and the command, and are no options. */
    private static final Set<String> NOT_OPTIONS = Set.of("heap", "draft", "force", "skip", "version");

    public final Path base;
    public Dependencies dependencies = Dependencies.NONE;
    public final RecordedLog log = new RecordedLog();
    public ClassLoader exporterJars = TestProject.class.getClassLoader();
    public Clock clock = Clock.systemUTC();

    private final String execution;
    private final Map<String, String> settings = new HashMap<>(Map.of("threads", "2"));
    private final List<TestProject> build;
    private final List<ResourceFolder> resources = new ArrayList<>();
    private final Set<Path> bakers = new HashSet<>();

    public TestProject(Path base) {
        this(base, "default", new ArrayList<>());
    }

    private TestProject(Path base, String execution, List<TestProject> build) {
        this.base = base;
        this.execution = execution;
        this.build = build;
        build.add(this);
    }

    /** Another execution in this project. */
    public TestProject execution(String id) {
        return new TestProject(base, id, build);
    }

    /** Another module of the same build. */
    public TestProject module(Path folder) {
        return new TestProject(folder, "default", build);
    }

    public void removeFromPom() {
        build.remove(this);
    }

    /** Takes {@code key=value} pairs with spaces between them; a bare key is true. */
    public TestProject set(String pairs) {
        for (String pair : Values.list(pairs.replace(',', ';').replace(' ', ','))) {
            String[] parts = pair.replace(';', ',').split("=", 2);
            settings.put(parts[0], parts.length == 1 ? "true" : parts[1]);
        }
        return this;
    }

    public TestProject set(Option<?> option, String text) {
        settings.put(option.name(), text);
        return this;
    }

    public TestProject withResources(Path folder) {
        resources.add(new ResourceFolder(folder, classes(), new PathFilter(List.of(), List.of())));
        return this;
    }

    public TestProject withSettingsOf(TestProject other) {
        settings.putAll(other.settings);
        return this;
    }

    public TestProject from(Path folder) {
        settings.put("sourceDirectory", folder.toString());
        return this;
    }

    public Path sprites() {
        return base.resolve(get("sourceDirectory", "src/main/sprites"));
    }

    public Path sprite(String path) {
        return PathNames.resolve(sprites(), path);
    }

    public Path classes() {
        return base.resolve(get("outputDirectory", "target/classes"));
    }

    public TestProject add(String path, Image image) throws IOException {
        return add(path, Art.png(image));
    }

    public TestProject add(String path, String text) throws IOException {
        return add(path, text.getBytes(UTF_8));
    }

    public TestProject add(String path, byte[] content) throws IOException {
        Folders.write(sprite(path), content);
        return this;
    }

    /** A small picture of its own for each path. */
    public TestProject addAll(String... paths) throws IOException {
        for (String path : paths) {
            add(path, Art.noise(4, 4, path.hashCode()));
        }
        return this;
    }

    public Outcome bake() throws IOException, BadInputException {
        return job().run(Boolean.parseBoolean(get("force", "false")));
    }

    /** Bakes, and gives the warnings as Maven shows them. */
    public List<String> warnings() throws IOException, BadInputException {
        return worded(bake().warnings());
    }

    public static List<String> worded(List<Message> messages) {
        return messages.stream().map(message -> message.in(PomWording.INSTANCE)).toList();
    }

    public Job job() throws BadInputException {
        return workspace().job(request(), execution, host());
    }

    public Host host() {
        long heap =
                Long.parseLong(get("heap", String.valueOf(Runtime.getRuntime().maxMemory())));
        return new Host(log, TestLibraries::resolve, heap, Boolean.parseBoolean(get("draft", "false")), clock);
    }

    /** Bundles with these settings, and with this execution's atlas. */
    public Outcome bundle(Map<String, String> typed) throws IOException, BadInputException {
        BundleRequest request =
                BundleRequest.read(folders(), typed, List.of(request().files()), List.copyOf(bakers));
        return workspace().job(request, "bundle", host()).run(false);
    }

    /** Bakes src/main/assets with these settings, and with this execution's atlas. */
    public Outcome assets(Map<String, String> typed) throws IOException, BadInputException {
        AssetsRequest request = AssetsRequest.read(
                        folders(),
                        typed,
                        "assets",
                        List.of(request().files()),
                        new ExporterRegistry(() -> exporterJars)::mayHave)
                .withDependencies(dependencies);
        bakers.add(request.stateDirectory());
        ModuleClaims own = moduleClaims();
        List<JobClaim> jobs = new ArrayList<>(own.jobs());
        jobs.add(new JobClaim(request, "assets", JobClaim.Standing.ACTIVE));
        return new Workspace(new ModuleClaims(own.name(), folders(), own.classes(), jobs, resources, true), List.of())
                .job(request, "assets", host())
                .run(false);
    }

    private Workspace workspace() throws BadInputException {
        List<ModuleClaims> reactor = new ArrayList<>();
        for (Path folder : build.stream().map(each -> each.base).distinct().toList()) {
            reactor.add(build.stream()
                    .filter(each -> each.base.equals(folder))
                    .findFirst()
                    .orElseThrow()
                    .moduleClaims());
        }
        return new Workspace(moduleClaims(), reactor);
    }

    private ModuleClaims moduleClaims() throws BadInputException {
        List<JobClaim> jobs = new ArrayList<>();
        for (TestProject each : build) {
            if (each.base.equals(base)) {
                boolean skipped = Boolean.parseBoolean(each.get("skip", "false"));
                jobs.add(new JobClaim(
                        each.request(), each.execution, skipped ? JobClaim.Standing.IDLE : JobClaim.Standing.ACTIVE));
            }
        }
        return new ModuleClaims(
                PathNames.fileName(base), folders(), base.resolve("target/classes"), jobs, resources, true);
    }

    public Baked baked() throws IOException, BadInputException {
        bake();
        return new Baked(classes(), get("name", "atlas"));
    }

    /** The report of a bake that must fail. */
    public String failure() {
        BadInputException failure = Assertions.catchThrowableOfType(BadInputException.class, this::bake);
        assertThat(failure).as("the bake's failure").isNotNull();
        return failure.report(PomWording.INSTANCE);
    }

    public String output(String file) throws IOException {
        return Files.readString(PathNames.resolve(classes(), file));
    }

    public Map<String, String> outputs() throws IOException {
        return Folders.hashes(classes());
    }

    public Path stateDirectory() throws BadInputException {
        return request().files().stateDirectory();
    }

    /** The hash of every file that the build has left, but for its state. */
    public Map<String, String> results() throws IOException {
        Map<String, String> results = Folders.hashes(base.resolve("target"));
        results.keySet().removeIf(path -> path.startsWith("atlas/.state/"));
        return results;
    }

    public AtlasRequest request() throws BadInputException {
        Map<String, String> typed = new HashMap<>(settings);
        typed.keySet().removeAll(NOT_OPTIONS);
        return AtlasRequest.read(folders(), typed, new ExporterRegistry(() -> exporterJars));
    }

    public Project folders() {
        return new Project(base, base.resolve("target"), get("version", "1"));
    }

    private String get(String key, String absent) {
        return settings.getOrDefault(key, absent);
    }

    /** For tests that need a JVM of their own. Arguments: the project's folder and its settings. */
    public static void main(String[] arguments) {
        TestProject project = new TestProject(Path.of(arguments[0])).set(arguments[1]);
        System.out.println("started");
        try {
            System.out.println(project.bake().summary());
        } catch (BadInputException e) {
            System.out.println(e.report(PomWording.INSTANCE));
        } catch (IOException e) {
            System.out.println(FileErrors.describe(e));
            System.exit(1);
        }
    }
}
