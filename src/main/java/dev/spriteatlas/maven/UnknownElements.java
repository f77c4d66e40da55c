package dev.spriteatlas.maven;

import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.names.Likeness;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Maven 3.8 passes over a misspelt element in silence, so {@code <exclude>} for {@code <excludes>} would ship the excluded art. */
final class UnknownElements {
    private UnknownElements() {}

    /** Looks at all the plugin's configuration in the module. What one goal lacks may be meant for another. */
    static void refuse(@Nullable Plugin plugin, PluginDescriptor descriptor) throws BadInputException {
        if (plugin == null) {
            return;
        }
        Set<String> known = new TreeSet<>();
        for (MojoDescriptor goal : descriptor.getMojos()) {
            known.addAll(goal.getParameterMap().keySet());
        }
        List<ConfigurationContainer> holders = new ArrayList<>(plugin.getExecutions());
        holders.add(plugin);
        Findings.Builder findings = new Findings.Builder();
        for (ConfigurationContainer holder : holders) {
            if (holder.getConfiguration() instanceof Xpp3Dom configuration) {
                for (Xpp3Dom element : configuration.getChildren()) {
                    if (!known.contains(element.getName())) {
                        findings.problem(
                                OptionTable.BAD_SETTING,
                                Message.option(element.getName()),
                                detail(element.getName(), known));
                    }
                }
            }
        }
        findings.throwIfAny();
    }

    private static Message detail(String name, Set<String> known) {
        return Message.of(
                "is no parameter of any goal",
                Likeness.nearest(name, List.copyOf(known))
                        .map(nearest -> Message.of("; the nearest name is ", Message.option(nearest)))
                        .orElse(Message.of()));
    }
}
