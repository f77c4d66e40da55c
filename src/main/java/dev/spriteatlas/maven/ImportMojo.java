package dev.spriteatlas.maven;

import dev.spriteatlas.pack.migrate.PackJsonImport;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Writes an <code>atlas.properties</code> for the <code>pack.json</code> files of libGDX's TexturePacker, and prints the settings that
 * belong in the POM. It replaces no file.
 */
@Mojo(name = "import", requiresProject = false, aggregator = true, threadSafe = true)
public final class ImportMojo extends AbstractMojo {
    /** The folder that TexturePacker takes as its input. */
    @Parameter(property = "atlas.sourceDirectory", defaultValue = "src/main/sprites")
    File sourceDirectory;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        Path base = Path.of(session.getExecutionRootDirectory());
        try {
            PackJsonImport.run(base, base.resolve(sourceDirectory.toPath()).normalize(), new MavenLog(getLog()));
        } catch (BadInputException e) {
            throw new MojoFailureException(e.report(PomWording.INSTANCE));
        } catch (IOException e) {
            throw new MojoExecutionException("Could not finish: " + FileErrors.describe(e), e);
        }
    }
}
