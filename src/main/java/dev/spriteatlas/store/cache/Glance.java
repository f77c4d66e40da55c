package dev.spriteatlas.store.cache;

import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * Stands for the name and stamp of every file that a job looked at, whether it used the file or not. A job that sees the
 * same again would conclude the same, so it need not read its settings files or sort its files out.
 */
public final class Glance {
    /** Vouches for nothing. */
    public static final Glance NONE = new Glance(0);

    private final long checksum;

    private Glance(long checksum) {
        this.checksum = checksum;
    }

    public static Glance at(List<InputFile> files) {
        StateOutput out = new StateOutput().putInt(files.size());
        for (InputFile file : files) {
            if (!file.stamp().isTrusted()) {
                return NONE;
            }
            file.stamp().write(out.putString(file.shownAs()));
        }
        // Unlike SHA-256, these two run at full speed in a cold JVM. Together they miss one change in 2^63.
        byte[] stamps = out.toBytes();
        return new Glance((valueOf(new CRC32(), stamps) << Integer.SIZE) | valueOf(new CRC32C(), stamps));
    }

    private static long valueOf(Checksum checksum, byte[] bytes) {
        checksum.update(bytes);
        return checksum.getValue();
    }

    boolean vouchesFor(Glance earlier) {
        return !isSameAs(NONE) && isSameAs(earlier);
    }

    boolean isSameAs(Glance other) {
        return checksum == other.checksum;
    }

    static Glance read(StateInput in) {
        return new Glance(in.getLong());
    }

    StateOutput write(StateOutput out) {
        return out.putLong(checksum);
    }
}
