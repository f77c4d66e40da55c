package dev.spriteatlas.store.input;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The answer to one {@code stat} call, with links followed. */
public record FileStatus(boolean isDirectory, boolean isRegular, Stamp stamp) {
    private static final int TYPE_BITS = 0xF000;
    private static final int DIRECTORY = 0x4000;
    private static final int REGULAR = 0x8000;

    public static FileStatus of(Path file) throws IOException {
        return of(file, hasChangeTimes(file));
    }

    /** Windows has none, and nor has a file system in memory. */
    public static boolean hasChangeTimes(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix");
    }

    static FileStatus of(Path file, boolean hasChangeTimes) throws IOException {
        if (!hasChangeTimes) {
            BasicFileAttributes basic = Files.readAttributes(file, BasicFileAttributes.class);
            // As Git does on Windows: the creation time shows a file that was swapped for another.
            long modified = basic.lastModifiedTime().to(TimeUnit.NANOSECONDS);
            long created = basic.creationTime().to(TimeUnit.NANOSECONDS);
            return new FileStatus(
                    basic.isDirectory(),
                    basic.isRegularFile(),
                    new Stamp(basic.size(), modified, Math.max(modified, created), created));
        }
        Map<String, Object> unix = Files.readAttributes(file, "unix:mode,size,lastModifiedTime,ctime,ino");
        long type = number(unix, "mode") & TYPE_BITS;
        Stamp stamp = new Stamp(
                number(unix, "size"), nanos(unix, "lastModifiedTime"), nanos(unix, "ctime"), number(unix, "ino"));
        return new FileStatus(type == DIRECTORY, type == REGULAR, stamp);
    }

    private static long number(Map<String, Object> attributes, String name) {
        return ((Number) requireNonNull(attributes.get(name))).longValue();
    }

    private static long nanos(Map<String, Object> attributes, String name) {
        return ((FileTime) requireNonNull(attributes.get(name))).to(TimeUnit.NANOSECONDS);
    }
}
