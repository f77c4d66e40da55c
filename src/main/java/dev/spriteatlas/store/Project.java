package dev.spriteatlas.store;

import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * The folders of a Maven project, as absolute paths.
 *
 * @param pluginVersion tells builds of the plugin apart, since bytes are promised only for one
 */
public record Project(Path baseDirectory, Path buildDirectory, String pluginVersion) {
    /** Builds of a snapshot share a version, but not their bytes. */
    public static String pluginVersionOf(String version, boolean isSnapshot, File jar) {
        return isSnapshot ? version + "/" + jar.lastModified() : version;
    }

    /** A path as messages name it. */
    public String show(Path path) {
        return PathNames.relative(baseDirectory, path);
    }

    /** The folder of the outermost project that this one is a module of, or else its own. */
    public Path topDirectory() {
        Path top = baseDirectory;
        // Modules may be grouped in a folder that has no POM of its own.
        for (Path above = top.getParent();
                above != null && top.getNameCount() - above.getNameCount() <= 2;
                above = above.getParent()) {
            top = isAProject(above) ? above : top;
        }
        return top;
    }

    private static boolean isAProject(Path folder) {
        return Stream.of("pom.xml", "settings.gradle", "settings.gradle.kts")
                .anyMatch(name -> Files.exists(folder.resolve(name)));
    }

    /** For caches, staged files and previews: all that must stay out of the jar. */
    public Path workDirectory() {
        return buildDirectory.resolve("atlas");
    }

    public Path generatedSources() {
        return buildDirectory.resolve("generated-sources").resolve("atlas");
    }

    public Path javaSource(String qualifiedName) {
        return generatedSources().resolve(qualifiedName.replace('.', '/') + ".java");
    }

    /** The name may hold slashes. */
    public Path typeScriptSource(String name) {
        return PathNames.resolve(generatedSources(), name + ".ts");
    }

    /** Holds a folder for each job. */
    public Path stateRoot() {
        return workDirectory().resolve(".state");
    }

    /** Where the state of the job that writes this file lives. It stays the same when the project is moved. */
    public Path stateDirectory(Path mainOutput) {
        return stateRoot().resolve(Digest.of(show(mainOutput)).toString().substring(0, 16));
    }

    /** The opposite of {@link #show}. */
    public Path locate(String shown) {
        boolean elsewhere = shown.startsWith("/") || shown.contains("\\");
        return (elsewhere ? baseDirectory.resolve(shown) : PathNames.resolve(baseDirectory, shown)).normalize();
    }
}
