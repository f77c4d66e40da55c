package dev.spriteatlas.store.input;

import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;

/**
 * What the file system says about a file's version. The change time catches an edit that restores the modification
 * time, and the inode a file that was swapped for another.
 *
 * @param changed in nanoseconds, or {@link #UNTRUSTED} if the stamp does not vouch for the content
 */
public record Stamp(long size, long modified, long changed, long inode) {
    static final long UNTRUSTED = Long.MIN_VALUE;

    private static final long SECOND = 1_000_000_000;

    /** A second edit within one tick of the file system's clock would leave the same stamp. */
    static Stamp of(long size, long modified, long changed, long inode) {
        long tick = changed % SECOND == 0 ? 3 * SECOND : SECOND / 10;
        boolean settled = changed < System.currentTimeMillis() * 1_000_000 - tick;
        return new Stamp(size, modified, settled ? changed : UNTRUSTED, inode);
    }

    public Stamp untrusted() {
        return new Stamp(size, modified, UNTRUSTED, inode);
    }

    /** Whether the file is surely as it was when the other stamp was taken. */
    public boolean vouchesFor(Stamp earlier) {
        return isTrusted() && isSameAs(earlier);
    }

    public boolean isTrusted() {
        return changed != UNTRUSTED;
    }

    /** Not {@code equals}, whose first call on a record costs a cold JVM tens of milliseconds. */
    public boolean isSameAs(Stamp other) {
        return size == other.size && modified == other.modified && changed == other.changed && inode == other.inode;
    }

    static Stamp read(StateInput in) {
        return new Stamp(in.getLong(), in.getLong(), in.getLong(), in.getLong());
    }

    public StateOutput write(StateOutput out) {
        return out.putLong(size).putLong(modified).putLong(changed).putLong(inode);
    }
}
