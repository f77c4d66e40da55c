package dev.spriteatlas.store.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.hash.Digest;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds the content of a state file, which {@link StateInput} reads. Numbers are big-endian. */
public final class StateOutput {
    private byte[] bytes = new byte[1 << 12];
    private int length;

    public StateOutput putInt(int value) {
        int at = append(Integer.BYTES);
        bytes[at] = (byte) (value >> 24);
        bytes[at + 1] = (byte) (value >> 16);
        bytes[at + 2] = (byte) (value >> 8);
        bytes[at + 3] = (byte) value;
        return this;
    }

    public StateOutput putInts(int... values) {
        for (int value : values) {
            putInt(value);
        }
        return this;
    }

    public StateOutput putLong(long value) {
        return putInt((int) (value >> Integer.SIZE)).putInt((int) value);
    }

    public StateOutput putDigest(Digest digest) {
        int at = append(Digest.BYTES);
        digest.copyTo(bytes, at);
        return this;
    }

    public StateOutput putString(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        int at = putInt(utf8.length).append(utf8.length);
        System.arraycopy(utf8, 0, bytes, at, utf8.length);
        return this;
    }

    public StateOutput putFlag(boolean flag) {
        int at = append(1);
        bytes[at] = (byte) (flag ? 1 : 0);
        return this;
    }

    public <T> StateOutput putNullable(@Nullable T value, Consumer<T> writer) {
        putFlag(value != null);
        if (value != null) {
            writer.accept(value);
        }
        return this;
    }

    public <T> StateOutput putAll(Collection<T> items, Consumer<T> writer) {
        putInt(items.size());
        for (T item : items) {
            writer.accept(item);
        }
        return this;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes, length);
    }

    /** Makes room for so many bytes, and returns where they go. */
    private int append(int count) {
        if (bytes.length - length < count) {
            bytes = Arrays.copyOf(bytes, 2 * (bytes.length + count));
        }
        length += count;
        return length - count;
    }
}
