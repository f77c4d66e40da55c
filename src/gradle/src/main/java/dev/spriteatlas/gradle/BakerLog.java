package dev.spriteatlas.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.logging.Logger;

/** Puts the messages that the command line's {@code PluginLog} writes into Gradle's log, and passes a game's output on. */
final class BakerLog extends OutputStream {
    private static final int MESSAGE_START = 0x1E;

    private final Logger logger;
    private final boolean holdsErrorsBack;
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();
    private final List<String> errors = new ArrayList<>();
    private boolean inMessage;

    BakerLog(Logger logger, boolean holdsErrorsBack) {
        this.logger = logger;
        this.holdsErrorsBack = holdsErrorsBack;
    }

    @Override
    public void write(int next) {
        if (!inMessage && next == MESSAGE_START) {
            inMessage = true;
        } else if (!inMessage) {
            System.out.write(next);
        } else if (next != '\n') {
            message.write(next);
        } else {
            tell(message.toString(UTF_8).replace('\u001F', '\n'));
            message.reset();
            inMessage = false;
        }
    }

    private void tell(String line) {
        String text = line.substring(line.indexOf(' ') + 1);
        if (line.startsWith("warn ")) {
            // gdx-liftoff makes every build quiet, which would hide a warning.
            logger.log(logger.isWarnEnabled() ? LogLevel.WARN : LogLevel.QUIET, "warning: " + text);
        } else if (!line.startsWith("error ")) {
            logger.lifecycle(text);
        } else if (holdsErrorsBack) {
            errors.add(text);
        } else {
            logger.error("error: " + text);
        }
    }

    Optional<String> errors() {
        return errors.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", errors));
    }
}
