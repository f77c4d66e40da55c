package dev.spriteatlas.store.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.hash.Digest;
import java.nio.BufferUnderflowException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link StateOutput} wrote. Reading past the end throws {@link BufferUnderflowException}. It does without
 * {@link java.nio.ByteBuffer}, where each number takes a cold JVM eight calls.
 */
public final class StateInput {
    private final byte[] bytes;
    private int position;

    public StateInput(byte[] bytes) {
        this.bytes = bytes;
    }

    public boolean hasRemaining() {
        return position < bytes.length;
    }

    public int getInt() {
        int at = take(Integer.BYTES);
        return (bytes[at] << 24)
                | ((bytes[at + 1] & 0xFF) << 16)
                | ((bytes[at + 2] & 0xFF) << 8)
                | (bytes[at + 3] & 0xFF);
    }

    public long getLong() {
        long high = getInt();
        return (high << Integer.SIZE) | Integer.toUnsignedLong(getInt());
    }

    public boolean getFlag() {
        return bytes[take(1)] != 0;
    }

    public Digest getDigest() {
        return Digest.read(bytes, take(Digest.BYTES));
    }

    public String getString() {
        int length = getCount();
        return length == 0 ? "" : new String(bytes, take(length), length, UTF_8);
    }

    public <T> @Nullable T getNullable(Function<StateInput, T> reader) {
        return getFlag() ? reader.apply(this) : null;
    }

    public <T> List<T> getAll(Function<StateInput, T> reader) {
        int count = getCount();
        if (count == 0) {
            return List.of();
        }
        List<T> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            items.add(reader.apply(this));
        }
        return items;
    }

    /** A number of items, each of which takes at least a byte. */
    public int getCount() {
        int count = getInt();
        if (count < 0 || count > bytes.length - position) {
            throw new BufferUnderflowException();
        }
        return count;
    }

    /** Returns where those bytes start. */
    private int take(int count) {
        if (count > bytes.length - position) {
            throw new BufferUnderflowException();
        }
        position += count;
        return position - count;
    }
}
