package dev.spriteatlas.files;

import java.util.Arrays;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.function.Consumer;
import dev.spriteatlas.model.Digest;
import static java.nio.charset.StandardCharsets.UTF_8;
/** Builds the content of a state file. */
public final class StateOutput {
    private ByteBuffer bytes = ByteBuffer.allocate(1 << 12);

    public StateOutput putInt(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    public StateOutput putInts(int... values) {
        for (int value : values) {
            putInt(value);
        }
        return this;
    }

    public StateOutput putLong(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    public StateOutput putDigest(Digest digest) {
        room(Digest.BYTES).put(digest.toBytes());
        return this;
    }

    public StateOutput putString(String text) {
        return putBytes(text.getBytes(UTF_8));
    }

    public StateOutput putBytes(byte[] data) {
        room(Integer.BYTES + data.length).putInt(data.length).put(data);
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
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    private ByteBuffer room(int count) {
        if (bytes.remaining() < count) {
            bytes = ByteBuffer.allocate(2 * (bytes.capacity() + count)).put(bytes.flip());
        }
        return bytes;
    }
}
