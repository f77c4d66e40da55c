package dev.spriteatlas.maven;

import dev.spriteatlas.pack.export.ExporterRegistry;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.eclipse.aether.artifact.ArtifactTypeRegistry;
import org.eclipse.aether.resolution.DependencyResolutionException;

/**
 * The dependencies that a module gives this plugin. Maven has loaded them, unless {@code watch} or {@code run} was started in
 * another module.
 */
record PluginJars(AtlasMojo mojo) implements ExporterRegistry.Jars {
    @Override
    public ClassLoader open() throws IOException {
        ClassLoader loaded = PluginJars.class.getClassLoader();
        Plugin declared = mojo.project.getPlugin(
                mojo.execution.getMojoDescriptor().getPluginDescriptor().getPluginLookupKey());

        if (declared == null || isLoaded(declared.getDependencies())) {
            return loaded;
        }
        ArtifactTypeRegistry types = mojo.session.getRepositorySession().getArtifactTypeRegistry();
        List<org.eclipse.aether.graph.Dependency> dependencies = declared.getDependencies().stream()
                .map(dependency -> RepositoryUtils.toDependency(dependency, types))
                .toList();
        List<URL> jars = new ArrayList<>();
        try {
            for (Path jar :
                    new ResolvedLibraries(mojo).resolveAll(dependencies, mojo.project.getRemotePluginRepositories())) {
                jars.add(jar.toUri().toURL());
            }
        } catch (DependencyResolutionException e) {
            throw new IOException(
                    "the plugin's dependencies in " + mojo.project.getArtifactId()
                            + " cannot be resolved. If one is a module of this build, put package before the goal. "
                            + e.getMessage(),
                    e);
        }
        return new URLClassLoader(jars.toArray(URL[]::new), loaded);
    }

    private boolean isLoaded(List<Dependency> dependencies) {
        Set<String> loaded = mojo.execution
                .getMojoDescriptor()
                .getPluginDescriptor()
                .getArtifactMap()
                .keySet();
        return dependencies.stream()
                .allMatch(dependency -> loaded.contains(dependency.getGroupId() + ":" + dependency.getArtifactId()));
    }
}
