package dev.spriteatlas.testing;

import java.io.IOException;
import java.nio.file.Path;

/** A local Maven repository that starts with nothing but the plugin under test. */
public record BareRepository(Path folder) {
    private static final String SHARED = System.getProperty("it.repository");

    public static BareRepository in(Path folder) throws IOException {
        Folders.copy(Path.of(SHARED, "dev/spriteatlas"), folder.resolve("dev/spriteatlas"));
        return new BareRepository(folder);
    }

    public ProcessBuilder maven(Path project, String... arguments) throws IOException {
        ProcessBuilder maven = Child.maven(project, arguments);
        maven.command().replaceAll(word -> word.replace(SHARED, folder.toString()));
        return maven;
    }
}
