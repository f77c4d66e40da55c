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

/** A file's content hash, and the stamp that saves computing it again. */
public record Fingerprint(Stamp stamp, Digest digest) {
    /** Stands in for a file that could not be hashed, and matches no content. */
    public static final Fingerprint UNREADABLE =
            new Fingerprint(new Stamp(0, 0, Stamp.UNTRUSTED, 0), Digest.read(new byte[Digest.BYTES], 0));

    private static final int BUFFER_BYTES = 1 << 16;

    /** Hashes the file unless its stamp vouches for the earlier fingerprint. */
    public static Fingerprint of(Path file, Stamp stamp, @Nullable Fingerprint earlier) throws IOException {
        if (earlier != null && stamp.vouchesFor(earlier.stamp)) {
            return earlier;
        }
        MessageDigest hash = Digest.start();
        byte[] buffer = new byte[(int) Math.min(BUFFER_BYTES, stamp.size() + 1)];
        try (InputStream in = Files.newInputStream(file)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                hash.update(buffer, 0, count);
            }
        }
        return new Fingerprint(stamp, Digest.finish(hash));
    }

    /** Null if there is no such file. */
    public static @Nullable Fingerprint ifPresent(Path file, @Nullable Fingerprint earlier) throws IOException {
        return Files.isRegularFile(file) ? of(file, FileStatus.of(file).stamp(), earlier) : null;
    }

    public static Fingerprint read(StateInput in) {
        return new Fingerprint(Stamp.read(in), in.getDigest());
    }

    public void write(StateOutput out) {
        stamp.write(out).putDigest(digest);
    }
}
