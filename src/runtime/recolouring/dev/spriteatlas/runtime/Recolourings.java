package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.List;

/**
 * Copies of one piece in other colours, for a graphics library that cannot tint. Copies are painted over and used again, so
 * a colour that changes in each frame soon allocates nothing.
 *
 * @param <I> an image of the library
 */
abstract class Recolourings<I> {
    private static final int KEPT = 8;

    private final long idleNanos;
    private final List<Copy<I>> copies = new ArrayList<>(0);

    private static final class Copy<I> {
        final I image;
        long key;
        long lastUse;

        Copy(I image) {
            this.image = image;
        }
    }

    /** Takes how long after its last use the library may still read a copy. */
    Recolourings(long idleNanos) {
        this.idleNanos = idleNanos;
    }

    abstract I newImage();

    abstract void fill(I image, Ink ink);

    final I in(Ink ink) {
        long now = System.nanoTime();
        int oldest = 0;
        for (int i = 0; i < copies.size(); i++) {
            Copy<I> copy = copies.get(i);
            if (copy.key == ink.key()) {
                copy.lastUse = now;
                return copy.image;
            }
            oldest = copy.lastUse - copies.get(oldest).lastUse < 0 ? i : oldest;
        }
        if (copies.size() < KEPT || now - copies.get(oldest).lastUse < idleNanos) {
            oldest = copies.size();
            copies.add(new Copy<>(newImage()));
        }
        Copy<I> copy = copies.get(oldest);
        copy.key = ink.key();
        copy.lastUse = now;
        fill(copy.image, ink);
        return copy.image;
    }
}
