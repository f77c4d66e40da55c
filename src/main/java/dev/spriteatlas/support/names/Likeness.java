package dev.spriteatlas.support.names;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one may mean. */
public final class Likeness {
    private static final double NEAR_ENOUGH = 0.7;

    /** For each character, a bit for each place that it has among the last 64 of the typed word. */
    private final long[] places = new long[1 << 11];

    private final int length;

    private Likeness(String typed) {
        length = Math.min(Long.SIZE, typed.length());
        for (int i = 0; i < length; i++) {
            places[typed.charAt(typed.length() - length + i) % places.length] |= 1L << i;
        }
    }

    /** Empty unless one is near enough. Case does not count. */
    public static Optional<String> nearest(String typed, List<String> names) {
        String nearest = null;
        double best = NEAR_ENOUGH;
        Likeness likeness = new Likeness(typed.toLowerCase(Locale.ROOT));
        for (String name : names) {
            double share = likeness.to(name.toLowerCase(Locale.ROOT));
            if (share > best) {
                nearest = name;
                best = share;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** The share of the two words that is their longest common subsequence, by Hyyrö's method with a bit for each character. */
    private double to(String name) {
        long unmatched = -1;
        for (int i = Math.max(0, name.length() - Long.SIZE); i < name.length(); i++) {
            long matches = unmatched & places[name.charAt(i) % places.length];
            unmatched = (unmatched + matches) | (unmatched - matches);
        }
        return 2.0 * Long.bitCount(~unmatched) / (length + Math.min(Long.SIZE, name.length()));
    }
}
