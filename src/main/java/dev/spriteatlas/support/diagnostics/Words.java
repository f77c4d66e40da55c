package dev.spriteatlas.support.diagnostics;

import java.util.Collection;
import java.util.HexFormat;

/** Phrases that messages share. */
public final class Words {
    private static final int EXAMPLES = 5;

    private Words() {}

    /** "1 page", "2 pages". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** "a, b, c, d, e and 3 more". */
    public static String some(Collection<String> items) {
        String shown = String.join(", ", items.stream().limit(EXAMPLES).toList());
        return items.size() > EXAMPLES ? shown + " and " + (items.size() - EXAMPLES) + " more" : shown;
    }

    public static String size(long width, long height) {
        return width + "x" + height;
    }

    /** Rounded up. */
    public static String mebibytes(long bytes) {
        return ((bytes + (1 << 20) - 1) >> 20) + " MiB";
    }

    /** "1 ms" and up, for the time since a reading of {@link System#nanoTime}. */
    public static String timeSince(long startNanos) {
        return Math.max(1, (System.nanoTime() - startNanos) / 1_000_000) + " ms";
    }

    /** Spells out the characters that would break a line of the log, or reorder it as U+202E does. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (disturbsALine(c)) {
                shown.append("<U+")
                        .append(HexFormat.of().withUpperCase().toHexDigits(c))
                        .append('>');
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    private static boolean disturbsALine(char c) {
        boolean separatesOrEmbeds = c >= 0x2028 && c <= 0x202E;
        boolean isolates = c >= 0x2066 && c <= 0x2069;
        boolean marksDirection = c == 0x200E || c == 0x200F || c == 0x061C;
        return Character.isISOControl(c) || separatesOrEmbeds || isolates || marksDirection;
    }
}
