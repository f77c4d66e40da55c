package dev.spriteatlas.format.java;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;

/** Text that is kept in the plugin's jar. */
final class JarResources {
    private JarResources() {}

    static String read(String name) throws IOException {
        try (InputStream in = requireNonNull(JarResources.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
