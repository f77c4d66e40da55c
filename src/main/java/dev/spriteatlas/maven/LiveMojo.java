package dev.spriteatlas.maven;

import dev.spriteatlas.live.LiveSession;
import dev.spriteatlas.live.watch.ResourceCopy;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.workspace.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.inject.Inject;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginManagerException;
import org.apache.maven.project.MavenProject;

/** What {@code watch} and {@code run} share. */
abstract class LiveMojo extends AtlasMojo {
    @Inject
    LifecycleExecutor lifecycle;

    @Inject
    private BuildPluginManager plugins;

    /** The atlases and bundles of every module in the reactor. */
    final List<Job> assetJobs() throws BadInputException, MojoExecutionException {
        List<Job> jobs = new ArrayList<>();
        for (MavenProject module : session.getProjects()) {
            jobs.addAll(new ModuleExecutions(this, module).jobs());
        }
        return jobs;
    }

    /** Adds the jobs that copy resources. */
    final LiveSession liveSession(List<Job> assetJobs, boolean resourcesAreCopied) throws IOException {
        List<Job> jobs = new ArrayList<>();
        Set<Path> poms = new LinkedHashSet<>();
        for (MavenProject module : session.getProjects()) {
            for (MavenProject each = module; each != null && each.getFile() != null; each = each.getParent()) {
                poms.add(each.getFile().toPath());
            }
            if (!module.getPackaging().equals("pom")) {
                // The forked lifecycle may have added folders and properties.
                ResourceCopy resources = resourcesOf(module.getExecutionProject());
                if (resourcesAreCopied) {
                    resources.assumeCopied();
                }
                boolean alone = session.getProjects().size() == 1;
                jobs.add(resources.asJob(alone ? "the resources" : "the resources of " + module.getArtifactId()));
            }
        }
        return new LiveSession(assetJobs, jobs, List.copyOf(poms), force, buildLog());
    }

    private ResourceCopy resourcesOf(MavenProject module) {
        List<Path> filters = module.getBuild().getFilters().stream()
                .map(filter -> module.getBasedir().toPath().resolve(filter).normalize())
                .toList();
        return new ResourceCopy(ModuleExecutions.resourcesOf(module), filters, () -> copyResources(module));
    }

    private void copyResources(MavenProject module) throws BadInputException {
        try {
            for (PlannedGoal copy : PlannedGoal.of(this, module, "maven-resources-plugin", "resources")) {
                plugins.executeMojo(copy.session(), copy.execution());
            }
        } catch (MojoExecutionException
                | MojoFailureException
                | PluginConfigurationException
                | PluginManagerException e) {
            throw BadInputException.quoting(String.valueOf(e.getMessage()));
        }
    }
}
