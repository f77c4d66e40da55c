package dev.spriteatlas.support.process;

import java.io.IOException;
import java.io.OutputStream;

/** Standard input closes when the process that started this one ends, however it ends. */
public final class EndOfInput {
    private EndOfInput() {}

    /** Discards all input, on a thread that does not keep the JVM alive. */
    public static void onReaching(Runnable action) {
        Thread reader = new Thread(
                () -> {
                    try {
                        System.in.transferTo(OutputStream.nullOutputStream());
                    } catch (IOException closed) {
                        // That is an end too.
                    }
                    action.run();
                },
                "atlas-input");
        reader.setDaemon(true);
        reader.start();
    }
}
