package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Set;

/** Tells {@code atlas:run} which files the game follows, so that it restarts the game for the others. It does nothing in a shipped game. */
final class FileUses {
    private static final String LIST = System.getProperty("atlas.usesFile", "");
    private static final Set<String> TOLD = new HashSet<>();

    private FileUses() {}

    /** For a baked map or a bundle, which only the reader opens. */
    static void reads(String name) {
        tell("reads ", name);
    }

    static void follows(String name) {
        tell("follows ", name);
    }

    private static void tell(String verb, String name) {
        if (LIST.isEmpty()) {
            return;
        }
        synchronized (TOLD) {
            if (TOLD.add(verb + name)) {
                try (OutputStream out = new FileOutputStream(LIST, true)) {
                    out.write((verb + name + "\n").getBytes(UTF_8));
                } catch (IOException e) {
                    System.err.println("[WARNING] Cannot tell the build that the game " + verb + name + ": " + e);
                }
            }
        }
    }
}
