package dev.spriteatlas.maven;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.options.Scope;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Maven's build cache extension hashes only what the POM's configuration spells out. It restores an old jar if something
 * else has changed, and the plugin does not run then. So a build that depends on anything else must not be saved.
 */
final class BuildCacheGuard {
    private static final String EXTENSION = "org.apache.maven.buildcache.";
    private static final ProblemKind STALE = ProblemKind.of(
            "execution could be restored with old art",
            "executions could be restored with old art",
            "Add that to its <configuration>, or use version 1.2 or later of the build cache extension.");

    private BuildCacheGuard() {}

    /** The first of the options that name paths is the goal's source folder, which the extension misses where it has its default. */
    static void check(AtlasMojo mojo, OptionTable table, String defaultFolder, Option<?>... paths)
            throws BadInputException {
        Optional<Class<?>> extension = callingExtension(mojo.session);
        if (extension.isEmpty() || mojo.project.getPackaging().equals("pom")) {
            return;
        }
        String missing = String.join(" ", unseenSettings(mojo, table, defaultFolder, List.of(paths)));
        if (missing.isEmpty()) {
            return;
        }
        if (!canSkipSaving(extension.get())) {
            throw Findings.failure(STALE, Message.of(mojo.executionId()), Message.of("lacks " + missing));
        }
        // This holds for later modules too, which may copy this module's art.
        mojo.session.getUserProperties().setProperty("maven.build.cache.skipSave", "true");
        mojo.buildLog()
                .info(
                        "Keeping this build out of Maven's build cache, which would not notice changed art. To have it cached, add "
                                + missing + " to the <configuration> of the execution " + mojo.executionId() + ".");
    }

    /** As the elements that would spell them out. */
    private static List<String> unseenSettings(
            AtlasMojo mojo, OptionTable table, String defaultFolder, List<Option<?>> paths) {
        Xpp3Dom configuration = new MojoConfigurer(mojo, mojo.project).configurationInPom(mojo);
        List<String> elements = new ArrayList<>();
        if (configuration.getChild(paths.get(0).name()) == null) {
            elements.add(PomWording.INSTANCE.option(paths.get(0).name(), defaultFolder));
        }
        for (Option<?> option : paths) {
            Xpp3Dom list = configuration.getChild(option.name());
            if (option.isList()
                    && list != null
                    && list.getValue() != null
                    && list.getValue().contains(",")) {
                elements.add("an element for each path in " + PomWording.INSTANCE.option(option.name(), ""));
            }
        }
        List<String> names = new ArrayList<>(List.of("skip"));
        table.options().stream()
                .filter(option -> option.scope() != Scope.EXECUTION && option.affectsResults())
                .forEach(option -> names.add(option.name()));
        for (String name : names) {
            if (configuration.getChild(name) == null && isSet("atlas." + name, mojo)) {
                elements.add(PomWording.INSTANCE.option(name, "${atlas." + name + "}"));
            }
        }
        return elements;
    }

    private static boolean isSet(String property, AtlasMojo mojo) {
        return Stream.of(
                        mojo.session.getUserProperties(),
                        mojo.session.getSystemProperties(),
                        mojo.project.getProperties())
                .anyMatch(properties -> properties.containsKey(property));
    }

    /** There are three ways to install the extension. With any of them, one of its classes calls the goal. */
    private static Optional<Class<?>> callingExtension(MavenSession session) {
        String enabled = "maven.build.cache.enabled";
        if ("false"
                .equalsIgnoreCase(session.getUserProperties()
                        .getProperty(enabled, session.getSystemProperties().getProperty(enabled)))) {
            return Optional.empty();
        }
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.filter(frame -> frame.getClassName().startsWith(EXTENSION))
                        .findFirst()
                        .map(StackWalker.StackFrame::getDeclaringClass));
    }

    private static boolean canSkipSaving(Class<?> ofExtension) {
        try {
            return Stream.of(Class.forName(EXTENSION + "xml.CacheConfig", false, ofExtension.getClassLoader())
                            .getMethods())
                    .anyMatch(method -> method.getName().equals("isSkipSave"));
        } catch (ClassNotFoundException anotherDesign) {
            return false;
        }
    }
}
