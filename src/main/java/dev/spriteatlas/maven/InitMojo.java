package dev.spriteatlas.maven;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Writes a small game into the working directory, with a POM, art, a level and a sound. It replaces no file. */
@Mojo(name = "init", requiresProject = false, aggregator = true, threadSafe = true)
public final class InitMojo extends AbstractMojo {
    /** The graphics library of the game: <code>java2d</code>, <code>javafx</code>, <code>fxgl</code> or <code>libgdx</code>. */
    @Parameter(property = "atlas.starter", defaultValue = "java2d")
    String starter;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        try {
            // The parameter's own name is an easy slip, and init cannot be run again over the wrong game.
            Properties typed = session.getUserProperties();
            Starter chosen =
                    Starter.named(typed.containsKey("atlas.starter") ? starter : typed.getProperty("starter", starter));
            chosen.writeTo(Path.of(session.getExecutionRootDirectory()));
            getLog().info("Wrote a " + Names.of(chosen)
                    + " game. Play it with mvn atlas:run, or make target/game.jar with mvn package.");
        } catch (BadInputException e) {
            throw new MojoFailureException(e.report(PomWording.INSTANCE));
        } catch (IOException e) {
            throw new MojoExecutionException("Could not finish: " + FileErrors.describe(e), e);
        }
    }
}
