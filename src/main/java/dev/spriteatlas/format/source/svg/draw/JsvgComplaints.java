package dev.spriteatlas.format.source.svg.draw;

import com.github.weisj.jsvg.logging.LogManager;
import com.github.weisj.jsvg.logging.Logger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects what JSVG would print to the console, for the thread that is drawing. JSVG finds it as a service. */
public final class JsvgComplaints implements LogManager {
    private static final ThreadLocal<Consumer<String>> LISTENER = new ThreadLocal<>();

    /** For the service loader. */
    public JsvgComplaints() {}

    static <T> @Nullable T collecting(Consumer<String> complaints, Supplier<@Nullable T> work) {
        LISTENER.set(complaints);
        try {
            return work.get();
        } finally {
            LISTENER.remove();
        }
    }

    @Override
    public Logger createLogger(String name) {
        return new Logger() {
            @Override
            public void log(Level level, @Nullable String message) {
                Consumer<String> complaints = LISTENER.get();
                if (complaints != null && level != Level.DEBUG) {
                    complaints.accept(String.valueOf(message));
                }
            }

            @Override
            public void log(Level level, @Nullable String message, Throwable cause) {
                log(level, message + " (" + cause.getMessage() + ")");
            }

            @Override
            public void log(Level level, Supplier<@Nullable String> message) {
                log(level, message.get());
            }
        };
    }
}
