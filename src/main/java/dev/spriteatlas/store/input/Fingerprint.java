package dev.spriteatlas.store.input;

import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/**
 * The hash of a file, and the stamp that saves computing the hash again.
 *
 * @param limit how many bytes from the file's start were hashed at most; {@link #WHOLE} for all
 */
public record Fingerprint(Stamp stamp, long limit, Digest digest) {
    public static final long WHOLE = Long.MAX_VALUE;

    private static final int BUFFER_BYTES = 1 << 16;

    public static Fingerprint of(Path file) throws IOException {
        return of(file, FileStatus.of(file).stamp(), WHOLE);
    }

    static Fingerprint of(Path file, Stamp stamp, long limit) throws IOException {
        MessageDigest hash = Digest.start();
        byte[] buffer = new byte[(int) Math.min(BUFFER_BYTES, stamp.size() + 1)];
        try (InputStream in = Files.newInputStream(file)) {
            long left = limit;
            for (int count = 0;
                    count >= 0 && left > 0;
                    count = in.read(buffer, 0, (int) Math.min(buffer.length, left))) {
                hash.update(buffer, 0, count);
                left -= count;
            }
        }
        return new Fingerprint(stamp, limit, Digest.finish(hash));
    }

    /** Null if there is no such file. The file is hashed unless its stamp vouches for the earlier fingerprint. */
    public static @Nullable Fingerprint ifPresent(Path file, @Nullable Fingerprint earlier) throws IOException {
        if (!Files.isRegularFile(file)) {
            return null;
        }
        Stamp stamp = FileStatus.of(file).stamp();
        return earlier != null && stamp.vouchesFor(earlier.stamp) ? earlier : of(file, stamp, WHOLE);
    }

    /** See {@link Stamp#takenAfter}. */
    public Fingerprint takenAfter(long millis) {
        return new Fingerprint(stamp.takenAfter(millis), limit, digest);
    }

    public static Fingerprint read(StateInput in) {
        return new Fingerprint(
                new Stamp(in.getLong(), in.getLong(), in.getLong(), in.getLong()), in.getLong(), in.getDigest());
    }

    public void write(StateOutput out) {
        out.putLong(stamp.size())
                .putLong(stamp.modified())
                .putLong(stamp.changed())
                .putLong(stamp.inode());
        out.putLong(limit).putDigest(digest);
    }
}
