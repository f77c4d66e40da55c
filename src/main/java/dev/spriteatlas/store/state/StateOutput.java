package dev.spriteatlas.store.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.hash.Digest;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds the content of a state file, which {@link StateInput} reads. Numbers are big-endian. */
public final class StateOutput {
    private ByteBuffer buffer = ByteBuffer.allocate(1 << 12);

    public StateOutput putInt(int value) {
        withRoomFor(Integer.BYTES).putInt(value);
        return this;
    }

    public StateOutput putInts(int... values) {
        for (int value : values) {
            putInt(value);
        }
        return this;
    }

    public StateOutput putLong(long value) {
        withRoomFor(Long.BYTES).putLong(value);
        return this;
    }

    public StateOutput putDigest(Digest digest) {
        digest.writeTo(withRoomFor(Digest.BYTES));
        return this;
    }

    public StateOutput putString(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        putInt(utf8.length).withRoomFor(utf8.length).put(utf8);
        return this;
    }

    public StateOutput putFlag(boolean flag) {
        withRoomFor(1).put((byte) (flag ? 1 : 0));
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
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    private ByteBuffer withRoomFor(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(2 * (buffer.capacity() + bytes)).put(buffer.flip());
        }
        return buffer;
    }
}
