package dev.spriteatlas.support.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Finds the jars of a native encoder or a rare decoder. It is asked only when they are needed. */
public interface Libraries {
    /** Thrown where a decoder cannot be loaded or started. It is an Error, so that no decoder takes it for a flaw in its file. */
    final class Unavailable extends Error {
        private static final long serialVersionUID = 1;

        public Unavailable(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    /** Takes Maven coordinates, as {@code group:artifact:jar:classifier:version} or {@code group:artifact:version}. */
    List<Path> resolve(List<String> coordinates) throws IOException;

    /** That of an artifact's jar in a Maven repository. */
    static String fileName(String coordinates) {
        String[] parts = coordinates.split(":", -1);
        String classifier = parts.length == 5 ? "-" + parts[3] : "";
        return parts[1] + "-" + parts[parts.length - 1] + classifier + ".jar";
    }
}
