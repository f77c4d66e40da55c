package dev.spriteatlas.support.files;

import dev.spriteatlas.support.diagnostics.FileErrors;
import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Replaces files so that a reader sees the old one or the new one, and never a part. */
public final class Renames {
    private static final int ATTEMPTS = 20;
    private static final int ATTEMPTS_BEFORE_STEPPING_ASIDE = 2;
    private static final long PAUSE_MILLIS = 25;

    private Renames() {}

    /** Both files must be on one file system. On Windows a virus scanner may hold either for a moment. */
    public static void replace(Path from, Path to) throws IOException {
        boolean windows = to.getFileSystem().getSeparator().equals("\\");
        for (int attempt = 1; ; attempt++) {
            try {
                if (windows && attempt > ATTEMPTS_BEFORE_STEPPING_ASIDE && Files.isRegularFile(to)) {
                    replaceOpenFile(from, to);
                } else {
                    move(from, to);
                }
                return;
            } catch (NoSuchFileException | AtomicMoveNotSupportedException e) {
                throw e;
            } catch (FileSystemException e) {
                // A sharing violation has no exception class of its own.
                if (attempt == ATTEMPTS) {
                    throw new FileSystemException(to.toString(), null, FileErrors.reason(e));
                }
                FileErrors.pause(PAUSE_MILLIS);
            }
        }
    }

    /** Writes a whole file by way of a hidden one beside it, and creates its folder. */
    public static void write(Path file, byte[] content) throws IOException {
        Path folder = Files.createDirectories(PathNames.parent(file));
        Path draft = folder.resolve(".draft-" + ProcessHandle.current().pid());
        try {
            replace(FileErrors.write(draft, content), file);
        } finally {
            deleteIfPossible(draft);
        }
    }

    /** Windows does not replace a file that a game has open, but does rename it, and the game reads on. */
    private static void replaceOpenFile(Path from, Path to) throws IOException {
        Path aside = asideOf(from);
        move(to, aside);
        try {
            move(from, to);
        } catch (IOException e) {
            move(aside, to);
            throw e;
        }
        deleteIfPossible(aside);
    }

    /** Where the file that this one replaces may be left by a build that is killed. */
    public static Path asideOf(Path from) {
        return PathNames.resolve(PathNames.parent(from), PathNames.fileName(from) + ".old");
    }

    private static void move(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    }

    /** For a leftover, which is not worth failing a build for. Returns whether it was deleted. */
    public static boolean deleteIfPossible(Path file) {
        try {
            return Files.deleteIfExists(file);
        } catch (IOException stillOpenOrNotEmpty) {
            return false;
        }
    }
}
