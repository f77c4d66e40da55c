package dev.spriteatlas.maven;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.workspace.Job;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Keeps every <code>pack</code> and <code>bundle</code> execution and the resources of every module current as files are saved, until Ctrl-C.
 */
@Mojo(name = "watch", aggregator = true, threadSafe = true)
public final class WatchMojo extends LiveMojo {

    @Override
    void perform()
            throws IOException, InterruptedException, BadInputException, MojoExecutionException, MojoFailureException {
        if (isSkipped()) {
            return;
        }
        List<Job> jobs = assetJobs();
        if (jobs.isEmpty()) {
            throw new MojoFailureException(
                    "There is nothing to watch: no module has a pack or bundle execution, or a src/main/sprites folder.");
        }
        liveSession(jobs, false).watch();
    }
}
