package dev.spriteatlas.store.input;

import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that a job has listed. It notes how much of the file the build reads, since only that part can bear on the result:
 * all of a sprite, the first bytes of a file that turns out to be no image, and nothing of an excluded one. Threads may share it.
 */
public final class InputFile {
    private static final Digest OF_NO_BYTES = Digest.of("");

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

    public static InputFile of(String path, String shownAs, Path file) throws IOException {
        return new InputFile(path, shownAs, file, FileStatus.of(file).stamp());
    }

    /** Notes the hash of the content that is really built from, which may be newer than an earlier hash. */
    public void wasRead(Digest content) {
        fingerprint = new Fingerprint(stamp, Fingerprint.WHOLE, content);
    }

    /** Reads the whole file, whose size the caller has checked, and notes nothing. */
    public byte[] read() throws IOException {
        // This way makes the launcher's bake of thousands of small files 3 to 4% quicker.
        if (PathNames.isReachableByText(file)) {
            try (InputStream in = new FileInputStream(file.toString())) {
                byte[] content = new byte[(int) stamp.size()];
                if (in.read(content) == content.length && in.read() < 0) {
                    return content;
                }
            } catch (FileNotFoundException vague) {
                // The call below tells a missing file from a forbidden one.
            }
        }
        return Files.readAllBytes(file);
    }

    /** Reads a small file, such as a description or a template, and notes its content. */
    public byte[] readAll(long mostBytes) throws FormatException {
        if (stamp.size() > mostBytes) {
            throw new FormatException(
                    "it has " + Words.mebibytes(stamp.size()) + "; the limit is " + Words.mebibytes(mostBytes));
        }
        try {
            byte[] content = read();
            wasRead(Digest.of(content));
            return content;
        } catch (IOException e) {
            throw new FormatException(FileErrors.reason(e), e);
        }
    }

    /** Reads so many bytes at most, and notes them. */
    public byte[] readStart(int count) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(count);
            if (whatWasRead().limit() < count) {
                fingerprint = new Fingerprint(stamp, count, Digest.of(start));
            }
            return start;
        }
    }

    /** The hash of the whole file, which is computed once at most. */
    public Digest digest() throws IOException {
        if (whatWasRead().limit() != Fingerprint.WHOLE) {
            fingerprint = Fingerprint.of(file, stamp, Fingerprint.WHOLE);
        }
        return whatWasRead().digest();
    }

    public Fingerprint whatWasRead() {
        Fingerprint known = fingerprint;
        return known == null ? new Fingerprint(stamp, 0, OF_NO_BYTES) : known;
    }

    /** Takes over an earlier build's fingerprint if the stamp proves the file unchanged, and returns whether it did. */
    public boolean trust(Fingerprint earlier) {
        boolean trusted = fingerprint == null && stamp.vouchesFor(earlier.stamp());
        if (trusted) {
            fingerprint = earlier;
        }
        return trusted;
    }

    /** Hashes as much as an earlier build read. An unreadable file counts as changed, so that the build goes on and names it. */
    public boolean stillHas(Fingerprint earlier) {
        try {
            if (whatWasRead().limit() < earlier.limit()) {
                fingerprint = Fingerprint.of(file, stamp, earlier.limit());
            }
            return whatWasRead().digest().equals(earlier.digest());
        } catch (IOException e) {
            return false;
        }
    }
}
