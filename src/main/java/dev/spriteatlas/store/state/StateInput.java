package dev.spriteatlas.store.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.hash.Digest;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what {@link StateOutput} wrote. Reading past the end throws {@link BufferUnderflowException}. */
public final class StateInput {
    private final ByteBuffer buffer;

    public StateInput(byte[] bytes) {
        this.buffer = ByteBuffer.wrap(bytes);
    }

    public int getInt() {
        return buffer.getInt();
    }

    public long getLong() {
        return buffer.getLong();
    }

    public boolean getFlag() {
        return buffer.get() != 0;
    }

    public Digest getDigest() {
        return Digest.read(buffer);
    }

    public String getString() {
        byte[] utf8 = new byte[getCount()];
        buffer.get(utf8);
        return new String(utf8, UTF_8);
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
        if (count < 0 || count > buffer.remaining()) {
            throw new BufferUnderflowException();
        }
        return count;
    }
}
