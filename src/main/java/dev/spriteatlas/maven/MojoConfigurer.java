package dev.spriteatlas.maven;

import java.util.ArrayList;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginContainerException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Has Maven configure a mojo for each execution in a module's POM, as the lifecycle would. A goal that is run from the
 * command line otherwise sees only the plugin's own configuration.
 *
 * <p>Maven's execution plan is no substitute. A plan for a phase resolves every plugin of the lifecycle and misses
 * executions in later phases, and each plan repeats Maven's warnings about unknown parameters.
 */
final class MojoConfigurer {
    private static final String COMMAND_LINE = "default-cli";

    private final MavenPluginManager pluginManager;
    private final PluginDescriptor descriptor;
    private final MavenSession session;
    private final @Nullable Plugin plugin;

    MojoConfigurer(AtlasMojo running, MavenProject module) {
        this.pluginManager = running.pluginManager;
        this.descriptor = running.execution.getMojoDescriptor().getPluginDescriptor();
        this.plugin = module.getPlugin(descriptor.getPluginLookupKey());
        // Expressions are evaluated against the session's current project.
        this.session = running.session.clone();
        session.setCurrentProject(module);
    }

    /** Whether the mojo stands in where the POM declares no execution. */
    static boolean isImplied(AtlasMojo mojo) {
        return mojo.execution.getExecutionId().equals(COMMAND_LINE);
    }

    /** False for the mojo that stands in where the POM has no execution of its goal. */
    boolean isDeclared(AtlasMojo mojo) {
        return declaration(mojo) != null;
    }

    /** Whether the POM only lists the plugin, and leaves it to the command line to say what runs. */
    boolean declaresNoExecution() {
        return plugin == null
                || plugin.getExecutions().stream()
                        .allMatch(each -> each.getGoals().isEmpty());
    }

    /** As it is written, without properties and defaults. */
    Xpp3Dom configurationInPom(AtlasMojo mojo) {
        ConfigurationContainer holder = declaration(mojo);
        holder = holder == null ? plugin : holder;
        return holder != null && holder.getConfiguration() instanceof Xpp3Dom written
                ? written
                : new Xpp3Dom("configuration");
    }

    private @Nullable PluginExecution declaration(AtlasMojo mojo) {
        for (PluginExecution execution : plugin == null ? List.<PluginExecution>of() : plugin.getExecutions()) {
            if (execution.getId().equals(mojo.executionId())
                    && execution.getGoals().contains(mojo.execution.getGoal())) {
                return execution;
            }
        }
        return null;
    }

    /** False for an execution with the phase {@code none}, which runs only when the command line names it. */
    boolean isBound(AtlasMojo mojo) {
        PluginExecution execution = declaration(mojo);
        return execution == null || !"none".equals(execution.getPhase());
    }

    <T extends AtlasMojo> List<T> declared(String goal, Class<T> type) throws MojoExecutionException {
        List<T> mojos = new ArrayList<>();
        for (PluginExecution execution : plugin == null ? List.<PluginExecution>of() : plugin.getExecutions()) {
            if (execution.getGoals().contains(goal)) {
                mojos.add(configure(goal, type, execution.getId(), (Xpp3Dom) execution.getConfiguration()));
            }
        }
        return mojos;
    }

    /** The mojo that the command line runs where no execution is declared. */
    <T extends AtlasMojo> T implied(String goal, Class<T> type) throws MojoExecutionException {
        PluginExecution forCommandLine =
                plugin == null ? null : plugin.getExecutionsAsMap().get(COMMAND_LINE);
        Object configuration = plugin == null ? null : plugin.getConfiguration();
        return configure(goal, type, COMMAND_LINE, (Xpp3Dom)
                (forCommandLine == null ? configuration : forCommandLine.getConfiguration()));
    }

    private <T extends AtlasMojo> T configure(String goal, Class<T> type, String id, @Nullable Xpp3Dom inPom)
            throws MojoExecutionException {
        MojoDescriptor mojo = descriptor.getMojo(goal);
        MojoExecution execution = new MojoExecution(mojo, id);
        execution.setConfiguration(withDefaults(mojo, inPom));
        try {
            return type.cast(pluginManager.getConfiguredMojo(org.apache.maven.plugin.Mojo.class, session, execution));
        } catch (PluginConfigurationException | PluginContainerException e) {
            throw new MojoExecutionException("The execution " + id + " cannot be configured: " + e.getMessage(), e);
        }
    }

    /** Each of the goal's parameters: its value in the POM over its property and default. */
    private static Xpp3Dom withDefaults(MojoDescriptor mojo, @Nullable Xpp3Dom inPom) {
        Xpp3Dom configuration = new Xpp3Dom("configuration");
        for (String name : mojo.getParameterMap().keySet()) {
            Xpp3Dom given = inPom == null ? null : inPom.getChild(name);
            Xpp3Dom merged =
                    Xpp3Dom.mergeXpp3Dom(given == null ? null : new Xpp3Dom(given), defaults(mojo, name), Boolean.TRUE);
            if (merged != null) {
                configuration.addChild(merged);
            }
        }
        return configuration;
    }

    private static @Nullable Xpp3Dom defaults(MojoDescriptor mojo, String name) {
        PlexusConfiguration declared = mojo.getMojoConfiguration().getChild(name, false);
        if (declared == null) {
            return null;
        }
        Xpp3Dom defaults = new Xpp3Dom(name);
        defaults.setValue(declared.getValue(null));
        String value = declared.getAttribute("default-value", null);
        if (value != null) {
            defaults.setAttribute("default-value", value);
        }
        return defaults;
    }
}
