package dev.spriteatlas.bake;

import dev.spriteatlas.hash.Digest;
import dev.spriteatlas.options.PackOptions;

/** Initialises the slowest classes that every bake needs on an idle core, while the caller is still reading its settings. */
public final class Preloading {
    private Preloading() {}

    /** The thread ends within a moment, and nothing waits for it. */
    public static void start() {
        // Not a lambda, whose first use would hold up this thread.
        Thread loader = new Thread("atlas-loader") {
            @Override
            @SuppressWarnings("ReturnValueIgnored")
            public void run() {
                PackOptions.TABLE.options();
                Digest.of("");
            }
        };
        loader.setDaemon(true);
        loader.start();
    }
}
