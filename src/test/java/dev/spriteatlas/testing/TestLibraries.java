package dev.spriteatlas.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.support.process.Libraries;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the native encoders on the tests' own class path, where the POM has put them. */
final class TestLibraries {
    private TestLibraries() {}

    static List<Path> resolve(List<String> coordinates) {
        List<Path> jars = new ArrayList<>();
        for (String artifact : coordinates) {
            String name = Libraries.fileName(artifact);
            Optional<Path> jar = Child.classPath().stream()
                    .filter(entry -> entry.endsWith(name))
                    .findFirst();
            assumeTrue(jar.isPresent(), "Skipped: the tests have no " + name + " for this platform");
            jars.add(jar.get());
        }
        return jars;
    }
}
