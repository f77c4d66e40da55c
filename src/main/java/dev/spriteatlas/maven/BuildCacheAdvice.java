package dev.spriteatlas.maven;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.options.Scope;
import java.io.File;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Maven's build cache extension hashes what the POM's configuration spells out, and restores an old jar if only
 * something else has changed. The plugin does not run then, so it can warn only on the build that fills the cache.
 */
final class BuildCacheAdvice {
    private BuildCacheAdvice() {}

    /** The parameter names the goal's source folder, which the extension misses where it has its default. */
    static void warn(AtlasMojo mojo, OptionTable table, Option<?> folder, String defaultFolder) {
        if (!isCaching(mojo.session)) {
            return;
        }
        Xpp3Dom configuration = new MojoConfigurer(mojo, mojo.project).configurationInPom(mojo);
        List<String> lines = new ArrayList<>();
        if (configuration.getChild(folder.name()) == null && Files.exists(mojo.absolute(new File(defaultFolder)))) {
            lines.add(element(folder, defaultFolder));
        }
        for (Option<?> option : table.options()) {
            String property = "atlas." + option.name();
            boolean byProperty = option.scope() != Scope.EXECUTION
                    && configuration.getChild(option.name()) == null
                    && isSet(property, mojo);
            if (byProperty && option.affectsResults()) {
                lines.add(element(option, "${" + property + "}"));
            }
        }
        if (!lines.isEmpty()) {
            mojo.buildLog()
                    .warn(
                            "Maven's build cache does not see what the POM leaves unsaid, and may restore a jar with old art. Add "
                                    + String.join(" ", lines) + " to the <configuration> of the execution "
                                    + mojo.executionId() + ".");
        }
    }

    private static String element(Option<?> option, String value) {
        return PomWording.INSTANCE.option(option.name(), value);
    }

    private static boolean isSet(String property, AtlasMojo mojo) {
        return Stream.of(
                        mojo.session.getUserProperties(),
                        mojo.session.getSystemProperties(),
                        mojo.project.getProperties())
                .anyMatch(properties -> properties.containsKey(property));
    }

    /** There are three ways to install the extension. With any of them, it is what calls the goal. */
    private static boolean isCaching(MavenSession session) {
        for (StackTraceElement caller : new Throwable().getStackTrace()) {
            if (caller.getClassName().startsWith("org.apache.maven.buildcache.")) {
                String enabled = "maven.build.cache.enabled";
                return !"false"
                        .equalsIgnoreCase(session.getUserProperties()
                                .getProperty(
                                        enabled, session.getSystemProperties().getProperty(enabled)));
            }
        }
        return false;
    }
}
