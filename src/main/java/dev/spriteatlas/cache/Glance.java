package dev.spriteatlas.cache;

import dev.spriteatlas.state.StateInput;
import dev.spriteatlas.state.StateOutput;
import java.util.Arrays;
import java.util.List;

/**
 * The name and stamp of every file that a job looked at, whether it used the file or not. A job that sees the same again
 * would conclude the same, so it need not read its settings files or sort its files out.
 */
public final class Glance {
    /** Matches no other. */
    public static final Glance NONE = new Glance(new byte[0]);

    private final byte[] stamps;

    private Glance(byte[] stamps) {
        this.stamps = stamps;
    }

    public static Glance at(List<InputFile> files) {
        StateOutput out = new StateOutput().putInt(files.size());
        for (InputFile file : files) {
            if (!file.stamp().isTrusted()) {
                return NONE;
            }
            file.stamp().write(out.putString(file.shownAs()));
        }
        return new Glance(out.toBytes());
    }

    boolean vouchesFor(Glance earlier) {
        return stamps.length > 0 && isSameAs(earlier);
    }

    boolean isSameAs(Glance other) {
        return Arrays.equals(stamps, other.stamps);
    }

    static Glance read(StateInput in) {
        return new Glance(in.getBytes());
    }

    StateOutput write(StateOutput out) {
        return out.putBytes(stamps);
    }
}
