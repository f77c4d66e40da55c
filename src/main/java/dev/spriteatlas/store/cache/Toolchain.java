package dev.spriteatlas.store.cache;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * The software that made some results. Those of another are never reused.
 *
 * @param jdk empty where the results do not depend on it
 */
record Toolchain(String pluginVersion, String jdk) {
    static Toolchain current(Project project, boolean dependsOnJdk) {
        return new Toolchain(project.pluginVersion(), dependsOnJdk ? currentJdk() : "");
    }

    private static String currentJdk() {
        StringJoiner jdk = new StringJoiner("/");
        for (String property : List.of("java.vendor", "java.runtime.version", "os.name", "os.arch")) {
            jdk.add(System.getProperty(property));
        }
        return jdk.toString();
    }

    /** Why its results are of no use now, if they are not. */
    Optional<String> whyOutdated(Project project) {
        if (!pluginVersion.equals(project.pluginVersion())) {
            return Optional.of("the plugin's version changed");
        }
        return jdk.isEmpty() || jdk.equals(currentJdk()) ? Optional.empty() : Optional.of("the JDK changed");
    }

    static Toolchain read(StateInput in) {
        return new Toolchain(in.getString(), in.getString());
    }

    StateOutput write(StateOutput out) {
        return out.putString(pluginVersion).putString(jdk);
    }
}
