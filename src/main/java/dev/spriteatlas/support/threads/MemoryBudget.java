package dev.spriteatlas.support.threads;

import java.util.concurrent.Semaphore;

/** Shares the heap out, so that the bytes in flight are bounded whatever the number of sprites or threads. */
public final class MemoryBudget {
    /** Whoever needs both takes from {@code files} first, so no two threads wait for each other. */
    public final Pool files;

    public final Pool pixels;

    private final long heap;

    public MemoryBudget(long heap) {
        this.heap = heap;
        this.files = new Pool(heap / 16);
        this.pixels = new Pool(heap / 4);
    }

    /** The most that one file may need, when it has the pools to itself. */
    public long forOneFile() {
        return heap * 5 / 8;
    }

    /** For pixels that wait between importing and drawing. */
    public long forKeptPixels() {
        return heap / 4;
    }

    /** For the slots of the page being drawn, and again for the bands being encoded. */
    public long forDrawing() {
        return heap / 8;
    }

    /** A part of a pool, until it is closed. */
    public record Share(Semaphore pool, int kibibytes) implements AutoCloseable {
        @Override
        public void close() {
            pool.release(kibibytes);
        }
    }

    public static final class Pool {
        private final int kibibytes;
        private final Semaphore free;

        Pool(long bytes) {
            this.kibibytes = (int) Math.min(Integer.MAX_VALUE, 1 + (bytes >> 10));
            this.free = new Semaphore(kibibytes, true);
        }

        /** Waits until the bytes are free. Work that needs more than the whole pool runs alone. */
        public Share take(long bytes) {
            int share = (int) Math.min(kibibytes, 1 + (bytes >> 10));
            free.acquireUninterruptibly(share);
            return new Share(free, share);
        }
    }
}
