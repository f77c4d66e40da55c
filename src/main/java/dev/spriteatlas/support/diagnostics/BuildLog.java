package dev.spriteatlas.support.diagnostics;

import java.time.Duration;

/** Where a build tells its user what it does. */
public interface BuildLog {
    void info(String message);

    void warn(String message);

    void error(String message);

    /** The words in which this log shows options. */
    Wording wording();

    default void warn(Message message) {
        warn(message.in(wording()));
    }

    /** How far slow work has come. */
    default void progress(String message) {
        info(message);
    }

    default Duration timeBetweenProgress() {
        return Duration.ofSeconds(3);
    }
}
