package dev.spriteatlas.support.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenamesTest {
    @Test
    void aFailureThatIsNotAboutPermissionsIsRetriedToo(@TempDir Path folder) throws Exception {
        Path from = Files.writeString(folder.resolve("new"), "page");
        // Renaming a file onto a folder fails with a plain FileSystemException, as a sharing violation does.
        Path to = Files.createDirectory(folder.resolve("held"));
        Thread renamer = Thread.currentThread();
        Thread holder = new Thread(() -> {
            while (renamer.getState() != Thread.State.TIMED_WAITING && Files.exists(from)) {
                Thread.onSpinWait();
            }
            Renames.deleteIfPossible(to);
        });
        holder.setDaemon(true);
        holder.start();

        Renames.replace(from, to);

        assertThat(to).hasContent("page");
    }
}
