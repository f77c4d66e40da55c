package dev.spriteatlas.support.diagnostics;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;

/** Turns the failures of file operations into words. */
public final class FileErrors {
    private FileErrors() {}

    /** Why it failed, without the file's name. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "it is not there any more";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file stands where a folder should be";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }

    /** Why it failed, after the file's name if that is known. */
    public static String describe(IOException failure) {
        if (failure instanceof FileSystemException known) {
            // Of a rename's two files, the user knows the target and not the staged one.
            return Words.printable(
                    Objects.requireNonNullElse(known.getOtherFile(), known.getFile()) + ": " + reason(failure));
        }
        return reason(failure);
    }

    /** A failed write, such as to a full disk, does not say which file it was. This one does. */
    public static IOException naming(Path file, IOException failure) {
        if (failure instanceof FileSystemException || failure instanceof InterruptedIOException) {
            return failure;
        }
        FileSystemException named = new FileSystemException(file.toString(), null, reason(failure));
        named.initCause(failure);
        return named;
    }

    /** As {@link Files#write}, but a failure names the file. */
    public static Path write(Path file, byte[] content) throws IOException {
        try {
            return Files.write(file, content);
        } catch (IOException e) {
            throw naming(file, e);
        }
    }

    /** Keeps the thread's interrupt, and lets it end a bake like any failed read. */
    public static InterruptedIOException interrupted() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException("interrupted");
    }

    public static void pause(long millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }
}
