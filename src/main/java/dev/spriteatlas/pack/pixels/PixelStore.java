package dev.spriteatlas.pack.pixels;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Keeps images by key: in memory up to a budget, and past it in a scratch file. That is what bounds how often a source
 * is decoded, whatever the heap. Threads may share it.
 */
public final class PixelStore implements AutoCloseable {
    /** An image's objects and map entries, which outweigh the pixels of a tiny one. */
    private static final int OVERHEAD = 200;

    private final long budget;
    private final ScratchFile scratch;
    private final AtomicLong used = new AtomicLong();

    /** Soft, since modules that build in parallel each count on the whole heap. */
    private final Map<Digest, SoftReference<Image>> inMemory = new ConcurrentHashMap<>();

    private final Map<Digest, Pixels> onDisk = new ConcurrentHashMap<>();

    /** The scratch file is created only if it is needed. */
    public PixelStore(long budget, Path scratchFile) {
        this.budget = budget;
        this.scratch = new ScratchFile(scratchFile);
    }

    public @Nullable Pixels get(Digest key) {
        SoftReference<Image> reference = inMemory.get(key);
        Image image = reference == null ? null : reference.get();
        return image == null ? onDisk.get(key) : new Pixels.InMemory(image);
    }

    /** Keeps the image only if memory allows, as suits one that is cheap to get again. Returns whether it is kept. */
    public boolean offer(Digest key, Image image) {
        if (get(key) != null) {
            return true;
        }
        long weight = OVERHEAD + Image.bytes(image.width(), image.height());
        if (used.addAndGet(weight) > budget) {
            used.addAndGet(-weight);
            return false;
        }
        inMemory.put(key, new SoftReference<>(image));
        return true;
    }

    public void put(Digest key, Image image) throws IOException {
        if (!offer(key, image)) {
            onDisk.put(key, scratch.append(image));
        }
    }

    @Override
    public void close() throws IOException {
        inMemory.clear();
        scratch.close();
    }
}
