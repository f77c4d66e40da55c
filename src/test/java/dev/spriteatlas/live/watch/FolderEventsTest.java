package dev.spriteatlas.live.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.RecordedLog;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With no rescan behind them, so that only a file event can pass these tests. */
class FolderEventsTest {
    private final Semaphore signals = new Semaphore(0);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"outside/a.png,true", "outside,true", "outside/a.png,false", "outside,false"})
    void aSaveBehindALinkIsSignalled(String target, boolean linkedFromTheStart) throws Exception {
        assumeTrue(File.separatorChar == '/', "links need a privilege on Windows");
        Path art = Files.createDirectories(folder.resolve("art"));
        Path file = Folders.write(folder.resolve("outside/a.png"), new byte[1]);
        try (FolderEvents events = new FolderEvents(art, signals::release, new RecordedLog())) {
            if (!linkedFromTheStart) {
                events.renew();
                signals.drainPermits();
            }
            Files.createSymbolicLink(art.resolve("link"), folder.resolve(target));
            if (!linkedFromTheStart) {
                awaitSignal();
            }
            events.renew();

            for (int save = 0; save < 2; save++) {
                // Until the events of what came before have passed.
                while (signals.tryAcquire(100, TimeUnit.MILLISECONDS)) {
                    signals.drainPermits();
                }
                Files.move(Files.write(folder.resolve("draft"), new byte[2]), file, StandardCopyOption.ATOMIC_MOVE);
                awaitSignal();
            }
        }
    }

    @Test
    void aLinkedFolderThatIsReplacedIsWatchedAgain() throws Exception {
        assumeTrue(File.separatorChar == '/', "links need a privilege on Windows");
        Path art = Files.createDirectories(folder.resolve("art"));
        Path outside = Files.createDirectories(folder.resolve("outside"));
        Files.createSymbolicLink(art.resolve("link"), outside);
        try (FolderEvents events = new FolderEvents(art, signals::release, new RecordedLog())) {
            events.renew();
            Files.move(outside, folder.resolve("old"));
            events.renew();
            Files.createDirectory(outside);
            events.renew();
            signals.drainPermits();

            Files.write(outside.resolve("a.png"), new byte[1]);

            awaitSignal();
        }
    }

    private void awaitSignal() throws InterruptedException {
        assertThat(signals.tryAcquire(30, TimeUnit.SECONDS)).as("a signal").isTrue();
    }
}
