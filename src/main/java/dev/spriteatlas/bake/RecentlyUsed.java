package dev.spriteatlas.bake;

import static java.util.Objects.requireNonNull;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps the latest values up to a number of bytes, by the identity of their keys. They yield if the heap runs short. */
final class RecentlyUsed<K, V> {
    /** Even over the limit, since neighbouring bands would otherwise decode a few large sprites again and again. */
    private static final int ALWAYS_KEPT = 4;

    private final long limit;
    private final IdentityHashMap<K, Held<V>> held = new IdentityHashMap<>();
    private final Deque<K> oldestFirst = new ArrayDeque<>();
    private long bytes;

    private record Held<V>(SoftReference<V> value, long bytes) {}

    RecentlyUsed(long limit) {
        this.limit = limit;
    }

    synchronized @Nullable V get(K key) {
        Held<V> entry = held.get(key);
        return entry == null ? null : entry.value().get();
    }

    synchronized void put(K key, V value, long size) {
        Held<V> replaced = held.put(key, new Held<>(new SoftReference<>(value), size));
        if (replaced == null) {
            oldestFirst.add(key);
        }
        bytes += size - (replaced == null ? 0 : replaced.bytes());
        while (bytes > limit && held.size() > ALWAYS_KEPT) {
            bytes -= requireNonNull(held.remove(oldestFirst.remove())).bytes();
        }
    }
}
