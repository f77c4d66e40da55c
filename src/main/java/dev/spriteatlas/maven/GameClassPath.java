package dev.spriteatlas.maven;

import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.DependencyNode;

/** Finds the module to start, and its class path, on which siblings are their class folders so that rebuilds show. */
record GameClassPath(MavenSession session, ProjectDependenciesResolver resolver) {
    private static final Set<String> RUNTIME_SCOPES = Set.of("compile", "runtime", "system");
    private static final Set<String> COMPILE_SCOPES = Set.of("compile", "provided", "system");

    MavenProject moduleWith(String mainClass) throws BadInputException {
        String classFile = mainClass.replace('.', '/') + ".class";
        List<MavenProject> holders = session.getProjects().stream()
                .filter(module -> new File(classes(module).toFile(), classFile).isFile())
                .toList();
        if (holders.size() == 1) {
            return holders.get(0);
        }
        String detail = holders.isEmpty()
                ? "which no module has compiled; if it is in a dependency, name the module with <module> or -Datlas.module"
                : "which is in " + names(holders) + "; choose one with <module> or -Datlas.module";
        throw Findings.failure(
                OptionTable.BAD_SETTING,
                Message.option("mainClass"),
                Message.of("is \"" + mainClass + "\", " + detail));
    }

    MavenProject moduleNamed(String name) throws BadInputException {
        for (MavenProject module : session.getProjects()) {
            String artifactId = module.getArtifactId();
            if (List.of(
                            artifactId,
                            ":" + artifactId,
                            module.getGroupId() + ":" + artifactId,
                            module.getBasedir().getName())
                    .contains(name)) {
                return module;
            }
        }
        throw Findings.failure(
                OptionTable.BAD_SETTING,
                Message.option("module"),
                Message.of("is \"" + name + "\"; expected one of " + names(session.getProjects())));
    }

    private static String names(List<MavenProject> modules) {
        return modules.stream().map(MavenProject::getArtifactId).collect(Collectors.joining(", "));
    }

    List<Path> toRun(MavenProject module) throws MojoExecutionException {
        return of(module, RUNTIME_SCOPES);
    }

    List<Path> toCompile(MavenProject module) throws MojoExecutionException {
        return of(module, COMPILE_SCOPES);
    }

    private List<Path> of(MavenProject module, Set<String> scopes) throws MojoExecutionException {
        DefaultDependencyResolutionRequest request =
                new DefaultDependencyResolutionRequest(module, session.getRepositorySession());
        request.setResolutionFilter((node, parents) ->
                isNeeded(node, scopes) && sibling(node.getArtifact()).isEmpty());
        Set<Path> classPath = new LinkedHashSet<>(List.of(classes(module)));
        try {
            addChildren(resolver.resolve(request).getDependencyGraph(), scopes, classPath);
        } catch (DependencyResolutionException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
        return List.copyOf(classPath);
    }

    private void addChildren(DependencyNode parent, Set<String> scopes, Set<Path> classPath) {
        for (DependencyNode node : parent.getChildren()) {
            if (isNeeded(node, scopes)) {
                classPath.add(sibling(node.getArtifact())
                        .map(GameClassPath::classes)
                        .orElseGet(() -> node.getArtifact().getFile().toPath()));
            }
            addChildren(node, scopes, classPath);
        }
    }

    private static boolean isNeeded(DependencyNode node, Set<String> scopes) {
        return node.getDependency() != null
                && scopes.contains(node.getDependency().getScope())
                && node.getArtifact().getExtension().equals("jar");
    }

    private Optional<MavenProject> sibling(Artifact artifact) {
        return session.getProjects().stream()
                .filter(module -> artifact.getClassifier().isEmpty()
                        && module.getGroupId().equals(artifact.getGroupId())
                        && module.getArtifactId().equals(artifact.getArtifactId())
                        && module.getVersion().equals(artifact.getBaseVersion()))
                .findFirst();
    }

    private static Path classes(MavenProject module) {
        return ModuleExecutions.classesOf(module);
    }
}
