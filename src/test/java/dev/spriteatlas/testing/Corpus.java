package dev.spriteatlas.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** Public test data, which is not part of the project. Tests that need it are skipped without it. */
public final class Corpus {
    private Corpus() {}

    public static Path folder(String name) {
        return existing("corpus", name);
    }

    public static Path spriteSet(String name) {
        return existing("spriteSets", name);
    }

    private static Path existing(String property, String name) {
        String root = System.getProperty(property, "");
        assumeTrue(!root.isEmpty(), "Skipped: -D" + property + "=FOLDER is not set; see CONTRIBUTING.md");
        Path folder = Path.of(root, name);
        assertThat(folder).isDirectory();
        return folder;
    }
}
