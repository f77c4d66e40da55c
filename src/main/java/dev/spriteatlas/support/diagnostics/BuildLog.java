package dev.spriteatlas.support.diagnostics;

import java.time.Duration;

/** Where a build tells its user what it does. */
public interface BuildLog {
    void info(String message);

    void warn(String message);

    void error(String message);

    /** A message in the words that this log would show it in. */
    default String worded(String message) {
        return message;
    }

    /** How far slow work has come. */
    default void progress(String message) {
        info(message);
    }

    default Duration timeBetweenProgress() {
        return Duration.ofSeconds(3);
    }
}
