package dev.spriteatlas.support.names;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one may mean. */
public final class Likeness {
    private static final double NEAR_ENOUGH = 0.7;

    private Likeness() {}

    /** Empty unless one is near enough. Case does not count. */
    public static Optional<String> nearest(String typed, List<String> names) {
        String nearest = null;
        double best = NEAR_ENOUGH;
        for (String name : names) {
            double likeness = of(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
            if (likeness > best) {
                nearest = name;
                best = likeness;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** The share of the two words that is their longest common subsequence. */
    private static double of(String typed, String name) {
        int[] common = new int[name.length() + 1];
        for (int at = 0; at < typed.length(); at++) {
            int diagonal = 0;
            for (int i = 1; i <= name.length(); i++) {
                int above = common[i];
                common[i] = typed.charAt(at) == name.charAt(i - 1) ? diagonal + 1 : Math.max(above, common[i - 1]);
                diagonal = above;
            }
        }
        return 2.0 * common[name.length()] / (typed.length() + name.length());
    }
}
