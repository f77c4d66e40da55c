package dev.spriteatlas.store.input;

/**
 * What the file system says about a file's version, so that an unchanged file need not be read. The change time catches an
 * edit that restores the modification time, and the inode catches a file that was swapped for another.
 *
 * @param modified in nanoseconds since 1970
 * @param changed in nanoseconds since 1970, or {@link #UNTRUSTED} if the stamp does not vouch for the content
 */
public record Stamp(long size, long modified, long changed, long inode) {
    static final long UNTRUSTED = Long.MIN_VALUE;

    private static final long SECOND = 1_000_000_000;

    /**
     * The stamp to keep for later, given a moment before it was taken. A file that changed shortly before that moment is
     * not trusted, since a second edit within one tick of the file system's clock would leave the same stamp.
     */
    Stamp takenAfter(long millis) {
        long tick = changed % SECOND == 0 ? 3 * SECOND : SECOND / 10;
        return changed < millis * 1_000_000 - tick ? this : new Stamp(size, modified, UNTRUSTED, inode);
    }

    /** Whether the file is surely as it was when the earlier stamp was taken. */
    boolean vouchesFor(Stamp earlier) {
        return changed != UNTRUSTED && isSameAs(earlier);
    }

    /** Not {@code equals}, whose first call on a record costs a cold JVM tens of milliseconds. */
    public boolean isSameAs(Stamp other) {
        return size == other.size && modified == other.modified && changed == other.changed && inode == other.inode;
    }
}
