package dev.spriteatlas.support.hash;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A SHA-256 hash. */
public final class Digest {
    public static final int BYTES = 32;

    private final byte[] bytes;

    private Digest(byte[] bytes) {
        this.bytes = bytes;
    }

    public static MessageDigest start() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    public static Digest finish(MessageDigest hash) {
        return new Digest(hash.digest());
    }

    public static Digest of(byte[] content) {
        return new Digest(start().digest(content));
    }

    public static Digest of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /** The opposite of {@link #toString}. Empty if the text is no hash. */
    public static Optional<Digest> parse(String hex) {
        return hex.length() == 2 * BYTES && hex.chars().allMatch(HexFormat::isHexDigit)
                ? Optional.of(new Digest(HexFormat.of().parseHex(hex)))
                : Optional.empty();
    }

    public static Digest read(ByteBuffer source) {
        byte[] bytes = new byte[BYTES];
        source.get(bytes);
        return new Digest(bytes);
    }

    public void writeTo(ByteBuffer target) {
        target.put(bytes);
    }

    /** The hash of this hash and another. */
    public Digest with(Digest other) {
        MessageDigest hash = start();
        hash.update(bytes);
        return new Digest(hash.digest(other.bytes));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Digest digest && Arrays.equals(bytes, digest.bytes);
    }

    @Override
    public int hashCode() {
        return bytes[0] ^ (bytes[1] << 8) ^ (bytes[2] << 16) ^ (bytes[3] << 24);
    }

    /** In lower-case hex. */
    @Override
    public String toString() {
        return HexFormat.of().formatHex(bytes);
    }
}
