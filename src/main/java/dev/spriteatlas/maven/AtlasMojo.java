package dev.spriteatlas.maven;

import dev.spriteatlas.job.Host;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.process.Libraries;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.build.BuildContext;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** What all goals share: Maven's services, and how a failure reaches the user. */
abstract class AtlasMojo extends AbstractMojo {
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    MojoExecution execution;

    @Inject
    MavenPluginManager pluginManager;

    @Inject
    RepositorySystem repositorySystem;

    @Inject
    BuildContext buildContext;

    /** Skips the goal. */
    @Parameter(property = "atlas.skip", defaultValue = "false")
    boolean skip;

    /** Ignores the cache, builds from scratch, and replaces outputs that were edited. With <code>watch</code> and <code>run</code>, the first time only. */
    @Parameter(property = "atlas.force", defaultValue = "false")
    boolean force;

    abstract void perform()
            throws IOException, InterruptedException, BadInputException, MojoExecutionException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            PluginDescriptor descriptor = execution.getMojoDescriptor().getPluginDescriptor();
            RareLibraries.serve(descriptor.getClassRealm(), new ResolvedLibraries(this));
            UnknownElements.refuse(project.getPlugin(descriptor.getPluginLookupKey()), descriptor);
            perform();
        } catch (BadInputException e) {
            e.warnings().forEach(buildLog()::warn);
            throw new MojoFailureException(e.report(PomWording.INSTANCE));
        } catch (IOException e) {
            throw new MojoExecutionException("Could not finish: " + FileErrors.describe(e), e);
        } catch (Libraries.Unavailable e) {
            throw new MojoExecutionException("Could not finish: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            getLog().info("Stopped.");
        } catch (OutOfMemoryError e) {
            throw new MojoExecutionException(Limits.heapExhausted("This build").in(PomWording.INSTANCE) + ".");
        }
    }

    /** Says so if it is. */
    final boolean isSkipped() {
        if (skip) {
            getLog().info("Skipping, since <skip> or atlas.skip is set.");
        }
        return skip;
    }

    final boolean isFromCommandLine() {
        return execution.getSource() == MojoExecution.Source.CLI;
    }

    /** True for {@code mvn atlas:pack}, but not for {@code mvn atlas:pack@id}, which names one execution. */
    final boolean standsForAllExecutions() {
        return isFromCommandLine() && MojoConfigurer.isImplied(this);
    }

    /** A parent POM, or a module that the command line only passes on its way through a reactor, need have no sources. */
    final boolean mayLackSources() {
        return project.getPackaging().equals("pom")
                || (MojoConfigurer.isImplied(this) && session.getProjects().size() > 1);
    }

    final BuildLog buildLog() {
        return new MavenLog(getLog());
    }

    final Host host(boolean draft) {
        return new Host(
                buildLog(), new ResolvedLibraries(this), Runtime.getRuntime().maxMemory(), draft, Clock.systemUTC());
    }

    /** Also in the lifecycle that {@code run} forks, unless the command line asks for something that ships. */
    final boolean wantsDrafts() {
        return this instanceof LiveMojo
                || (!session.getGoals().isEmpty() && session.getGoals().stream().allMatch(AtlasMojo::isCleanOrRun));
    }

    private static boolean isCleanOrRun(String goal) {
        return goal.equals("clean") || goal.matches("(atlas|dev\\.spriteatlas:.*):run(@.*)?");
    }

    final String executionId() {
        return execution.getExecutionId();
    }

    /** What Maven has put in the fields that have the names of a table's options, as the text that the table reads. */
    final Map<String, String> typedOptions(OptionTable table, Class<?> fieldsIn) {
        // Properties first, and then the POM in its order, since of two options that answer one question the later
        // wins.
        Set<Option<?>> ordered = new LinkedHashSet<>(table.options());
        for (Xpp3Dom element :
                new MojoConfigurer(this, project).configurationInPom(this).getChildren()) {
            table.named(element.getName()).filter(ordered::remove).ifPresent(ordered::add);
        }
        Map<String, String> typed = new LinkedHashMap<>();
        for (Option<?> option : ordered) {
            if (option.scope().isOnlyForFolders()) {
                continue;
            }
            try {
                typed.put(
                        option.name(),
                        text(fieldsIn.getDeclaredField(option.name()).get(this)));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("The option " + option + " has no parameter", e);
            }
        }
        return typed;
    }

    private String text(@Nullable Object parameter) {
        if (parameter instanceof File file) {
            return folders().show(absolute(file));
        }
        if (parameter instanceof List<?> list) {
            return String.join("\n", items(list));
        }
        return parameter == null ? "" : parameter.toString();
    }

    /** One to a line, relative to the project where they lie in it. */
    final String shownPaths(@Nullable List<?> parameter) {
        return items(parameter).stream().map(path -> text(new File(path))).collect(Collectors.joining("\n"));
    }

    /** Those that a goal's {@code directories} name, or else the usual one. */
    final List<Path> assetFolders(@Nullable List<@Nullable String> directories) {
        return (items(directories).isEmpty() ? List.of(BundleOptions.DEFAULT_DIRECTORY) : items(directories))
                .stream().map(folder -> absolute(new File(folder))).toList();
    }

    final Project folders() {
        Artifact plugin = execution.getMojoDescriptor().getPluginDescriptor().getPluginArtifact();
        String version = Project.pluginVersionOf(plugin.getVersion(), plugin.isSnapshot(), plugin.getFile());
        return new Project(
                absolute(project.getBasedir()),
                absolute(new File(project.getBuild().getDirectory())),
                version);
    }

    final Path absolute(File file) {
        return project.getBasedir()
                .toPath()
                .toAbsolutePath()
                .resolve(file.toPath())
                .normalize();
    }

    /** Maven leaves an absent list null, makes an empty element null, and trims nothing. */
    static List<String> items(@Nullable List<?> parameter) {
        List<String> items = new ArrayList<>();
        for (Object item : parameter == null ? List.of() : parameter) {
            if (item != null && !item.toString().isBlank()) {
                items.add(item.toString().strip());
            }
        }
        return items;
    }
}
