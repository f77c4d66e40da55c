package dev.spriteatlas.store.input;

import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file that one build reads. It is hashed once at most, and only if its stamp demands it. Threads may share it. */
public final class InputFile {
    private final String path;
    private final String shownAs;
    private final Path file;
    private final Stamp stamp;
    private volatile @Nullable Fingerprint fingerprint;

    public InputFile(String path, String shownAs, Path file, Stamp stamp) {
        this.path = path;
        this.shownAs = shownAs;
        this.file = file;
        this.stamp = stamp;
    }

    /** Below the scanned folder, with slashes, in NFC. */
    public String path() {
        return path;
    }

    /** Its path as messages name it, which no other file of the job has. */
    public String shownAs() {
        return shownAs;
    }

    public Path file() {
        return file;
    }

    /** As it was before the build read anything. */
    public Stamp stamp() {
        return stamp;
    }

    /** In a cold JVM, the channels behind {@link Files#readAllBytes} cost more than decoding a small sprite. */
    public byte[] read() throws IOException {
        if (PathNames.isReachableByText(file)) {
            try (FileInputStream in = new FileInputStream(file.toString())) {
                byte[] content = new byte[(int) stamp.size()];
                if (in.read(content) == content.length && in.read() < 0) {
                    return content;
                }
            } catch (FileNotFoundException e) {
                // The other way says why.
            }
        }
        return Files.readAllBytes(file);
    }

    /** Notes the content that is really built from, which may be newer than an earlier hash. */
    public void wasRead(Digest content) {
        fingerprint = new Fingerprint(stamp, content);
    }

    /** Takes over an earlier build's fingerprint if the file is surely unchanged, and returns whether it did. */
    public boolean trust(Fingerprint earlier) {
        boolean trusted = fingerprint == null && stamp.vouchesFor(earlier.stamp());
        if (trusted) {
            fingerprint = earlier;
        }
        return trusted;
    }

    /** A file that cannot be read matches no content, so the build goes on to read it, and then names it. */
    public Fingerprint fingerprint() {
        Fingerprint known = fingerprint;
        if (known == null) {
            try {
                known = Fingerprint.of(file, stamp, null);
            } catch (IOException e) {
                known = Fingerprint.UNREADABLE;
            }
            fingerprint = known;
        }
        return known;
    }
}
