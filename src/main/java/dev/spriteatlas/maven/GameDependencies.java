package dev.spriteatlas.maven;

import dev.spriteatlas.assets.Dependencies;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.ProjectDependencyGraph;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.eclipse.aether.resolution.DependencyResult;
import org.jspecify.annotations.Nullable;

/**
 * The class path of a module's game. The goal does not have Maven resolve it, since that fails while another module of the build
 * is not yet compiled.
 */
final class GameDependencies implements Supplier<List<Path>> {
    private final AtlasMojo running;
    private final MavenProject module;
    private @Nullable List<Path> classPath;

    private GameDependencies(AtlasMojo running, MavenProject module) {
        this.running = running;
        this.module = module;
    }

    static Dependencies of(AtlasMojo running, MavenProject module) {
        ProjectDependencyGraph graph = running.session.getProjectDependencyGraph();
        List<MavenProject> upstream = graph == null ? List.of() : graph.getUpstreamProjects(module, true);
        List<String> declared = Stream.concat(Stream.of(module), upstream.stream())
                .flatMap(each -> converted(running.session, each.getDependencies()).stream())
                .map(each -> each + " " + each.getExclusions())
                .toList();
        return new Dependencies(declared.toString(), new GameDependencies(running, module));
    }

    private static List<Dependency> converted(MavenSession session, List<org.apache.maven.model.Dependency> declared) {
        return declared.stream()
                .filter(each -> !"test".equals(each.getScope()))
                .map(each -> RepositoryUtils.toDependency(
                        each, session.getRepositorySession().getArtifactTypeRegistry()))
                .toList();
    }

    @Override
    public synchronized List<Path> get() {
        if (classPath == null) {
            classPath = resolve().getArtifactResults().stream()
                    .filter(ArtifactResult::isResolved)
                    .map(result -> result.getArtifact().getFile().toPath())
                    .toList();
        }
        return classPath;
    }

    /** As far as it can. The compiler's goal reports what is missing. */
    private DependencyResult resolve() {
        DependencyManagement managed = module.getDependencyManagement();
        CollectRequest request = new CollectRequest(
                converted(running.session, module.getDependencies()),
                converted(running.session, managed == null ? List.of() : managed.getDependencies()),
                module.getRemoteProjectRepositories());
        try {
            return running.repositorySystem.resolveDependencies(
                    running.session.getRepositorySession(), new DependencyRequest(request, null));
        } catch (DependencyResolutionException e) {
            return e.getResult();
        }
    }
}
