package benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;

/** A running {@code atlas:watch}. */
final class Watcher implements AutoCloseable {
    private static final long TIMEOUT_NANOS = 120_000_000_000L;

    final Process maven;
    private final Game game;

    /** Saves a file, and returns the moment at which it did. */
    interface Save {
        long perform() throws IOException;
    }

    Watcher(Game game, List<String> options) throws IOException, InterruptedException {
        this.game = game;
        this.maven = game.maven("", "atlas:watch", options)
                .redirectErrorStream(true)
                .redirectOutput(game.log().toFile())
                .start();
        long started = System.nanoTime();
        while (!Files.readString(game.log()).contains("Watching")) {
            pause(started);
        }
    }

    /** From the save to the new manifest. */
    double secondsAfter(Save save) throws IOException, InterruptedException {
        Path manifest = game.classes().resolve("atlas.manifest");
        FileTime before = Files.getLastModifiedTime(manifest);
        long saved = save.perform();
        while (Files.getLastModifiedTime(manifest).equals(before)) {
            pause(saved);
        }
        double seconds = (System.nanoTime() - saved) / 1e9;
        Thread.sleep(50);
        return seconds;
    }

    private void pause(long since) throws IOException, InterruptedException {
        if (System.nanoTime() - since > TIMEOUT_NANOS) {
            close();
            throw new IOException("The watcher does not answer:\n" + Files.readString(game.log()));
        }
        Thread.sleep(2);
    }

    @Override
    public void close() {
        maven.destroy();
        maven.onExit().join();
    }
}
