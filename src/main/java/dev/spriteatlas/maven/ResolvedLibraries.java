package dev.spriteatlas.maven;

import dev.spriteatlas.support.process.Libraries;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Resolves jars through Maven, so that mirrors, proxies and offline builds work as for any plugin dependency. */
record ResolvedLibraries(AtlasMojo mojo) implements Libraries {
    @Override
    public List<Path> resolve(List<String> coordinates) throws IOException {
        List<ArtifactRequest> requests = coordinates.stream()
                .map(artifact -> new ArtifactRequest(
                        new DefaultArtifact(artifact), mojo.project.getRemotePluginRepositories(), null))
                .toList();
        try {
            return filesOf(mojo.repositorySystem.resolveArtifacts(mojo.session.getRepositorySession(), requests));
        } catch (ArtifactResolutionException e) {
            throw new IOException(
                    "a library that is needed cannot be resolved. Build once with a connection. " + e.getMessage(), e);
        }
    }

    /** With all that they depend on. */
    List<Path> resolveAll(List<Dependency> dependencies, List<RemoteRepository> repositories)
            throws DependencyResolutionException {
        DependencyRequest request =
                new DependencyRequest(new CollectRequest(dependencies, List.of(), repositories), null);
        return filesOf(mojo.repositorySystem
                .resolveDependencies(mojo.session.getRepositorySession(), request)
                .getArtifactResults());
    }

    private static List<Path> filesOf(List<ArtifactResult> results) {
        return results.stream()
                .map(result -> result.getArtifact().getFile().toPath())
                .toList();
    }
}
