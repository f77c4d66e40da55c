package dev.spriteatlas.maven;

import dev.spriteatlas.live.compile.ClassFolder;
import dev.spriteatlas.live.compile.Javac;
import dev.spriteatlas.live.compile.SourceModule;
import dev.spriteatlas.support.files.PathFilter;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Reads from a module's POM how its Java sources are compiled. */
record ModuleCompiler(LiveMojo running, MavenProject module, PlannedGoal compile) {
    private static final String PROCESSOR_SERVICE = "META-INF/services/javax.annotation.processing.Processor";

    /** Empty, with a line in the log, where javac would not give the classes that the build does. */
    static Optional<ModuleCompiler> of(LiveMojo running, MavenProject module) throws MojoExecutionException {
        List<PlannedGoal> goals = PlannedGoal.of(running, module, "maven-compiler-plugin", "compile");
        if (goals.isEmpty() || goals.get(0).isSet("skipMain")) {
            return Optional.empty();
        }
        String compiler = goals.get(0).text("compilerId").orElse("javac");
        if (!compiler.equals("javac")) {
            running.getLog()
                    .warn(module.getArtifactId() + " is compiled by " + compiler
                            + ", so its saved sources show only once you or your IDE have compiled them.");
            return Optional.empty();
        }
        return Optional.of(new ModuleCompiler(running, module, goals.get(0)));
    }

    SourceModule sources(Path java, ClassFolder output, List<Path> classPath)
            throws IOException, MojoExecutionException {
        List<String> arguments = JavacArguments.of(compile);
        // The JVM lists them in one form, whether they came from .mvn/jvm.config or from MAVEN_OPTS.
        arguments.addAll(JavacArguments.inheritedFrom(
                ManagementFactory.getRuntimeMXBean().getInputArguments()));
        List<Path> processorPath = processorPath();
        if (!processorPath.isEmpty()) {
            arguments.add("-processorpath");
            arguments.add(processorPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        }
        boolean hasProcessors = !arguments.contains("-proc:none")
                && (arguments.contains("-processor")
                        || offersAProcessor(processorPath.isEmpty() ? classPath : processorPath));
        Path generated =
                inModule(compile.text("generatedSourcesDirectory").orElse("target/generated-sources/annotations"));
        Path buildDirectory = inModule(module.getBuild().getDirectory());
        List<String> roots = compile.elements("compileSourceRoots").isEmpty()
                ? module.getCompileSourceRoots()
                : compile.texts("compileSourceRoots");
        return new SourceModule(
                roots.stream()
                        .map(this::inModule)
                        .filter(root -> !root.equals(generated))
                        .distinct()
                        .toList(),
                new PathFilter(compile.texts("includes"), compile.texts("excludes")),
                compile.text("encoding").map(Charset::forName).orElse(Charset.defaultCharset()),
                output,
                classPath,
                new Javac(java, arguments),
                hasProcessors ? Optional.of(generated) : Optional.empty(),
                buildDirectory,
                buildDirectory.resolve("maven-status/maven-compiler-plugin/compile/"
                        + compile.execution().getExecutionId() + "/createdFiles.lst"));
    }

    private Path inModule(String path) {
        return module.getBasedir().toPath().resolve(path).normalize();
    }

    private static boolean offersAProcessor(List<Path> path) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : path) {
            urls.add(entry.toUri().toURL());
        }
        try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), null)) {
            return loader.findResource(PROCESSOR_SERVICE) != null;
        }
    }

    private List<Path> processorPath() throws MojoExecutionException {
        List<Dependency> processors = compile.elements("annotationProcessorPaths").stream()
                .map(this::dependency)
                .toList();
        if (processors.isEmpty()) {
            return List.of();
        }
        try {
            return new ResolvedLibraries(running).resolveAll(processors, module.getRemoteProjectRepositories());
        } catch (DependencyResolutionException e) {
            throw new MojoExecutionException("The annotation processors cannot be resolved: " + e.getMessage(), e);
        }
    }

    private Dependency dependency(Xpp3Dom path) {
        String group = compile.text(path, "groupId").orElse("");
        String artifact = compile.text(path, "artifactId").orElse("");
        String version = compile.text(path, "version").orElseGet(() -> managedVersion(group, artifact));
        List<Exclusion> exclusions = Stream.ofNullable(path.getChild("exclusions"))
                .flatMap(list -> Stream.of(list.getChildren()))
                .map(excluded -> new Exclusion(
                        compile.text(excluded, "groupId").orElse("*"),
                        compile.text(excluded, "artifactId").orElse("*"),
                        "*",
                        "*"))
                .toList();
        String classifier = compile.text(path, "classifier").orElse("");
        return new Dependency(
                new DefaultArtifact(group, artifact, classifier, "jar", version), "runtime", false, exclusions);
    }

    private String managedVersion(String group, String artifact) {
        return Stream.ofNullable(module.getDependencyManagement())
                .flatMap(management -> management.getDependencies().stream())
                .filter(managed -> managed.getGroupId().equals(group)
                        && managed.getArtifactId().equals(artifact))
                .map(managed -> managed.getVersion())
                .findFirst()
                .orElse("");
    }
}
