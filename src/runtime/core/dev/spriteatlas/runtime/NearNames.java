package dev.spriteatlas.runtime;

import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes the exception for an unknown name, and suggests known names that are spelt similarly. */
final class NearNames {
    private static final int SUGGESTIONS = 3;

    private NearNames() {}

    static AssetException unknown(String what, String name, Collection<String> known) {
        String wanted = name.toLowerCase(Locale.ROOT);
        Map<String, Integer> distances = new HashMap<>();
        for (String candidate : known) {
            String lower = candidate.toLowerCase(Locale.ROOT);
            // The folder is easily forgotten.
            int distance = Math.min(
                    distance(wanted, lower), 1 + distance(wanted, lower.substring(lower.lastIndexOf('/') + 1)));
            if (distance <= 2 + wanted.length() / 3) {
                distances.put(candidate, distance);
            }
        }
        String near = distances.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .limit(SUGGESTIONS)
                .map(entry -> '"' + entry.getKey() + '"')
                .collect(Collectors.joining(", "));
        return new AssetException(
                "There is no " + what + " \"" + name + "\"." + (near.isEmpty() ? "" : " Did you mean " + near + "?"));
    }

    /**
     * The Levenshtein distance: how many characters must be inserted, deleted or replaced to turn one string into the
     * other.
     */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[b.length()];
    }
}
