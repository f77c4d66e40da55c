package dev.spriteatlas.runtime;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One line of a manifest: a kind, a value and {@code key=value} fields, separated by tabs. In
 * {@code frame hero_0 ms=100}, the kind is {@code frame} and the value is {@code hero_0}.
 */
final class ManifestLine {
    final String kind;
    final String value;
    private final Map<String, String> fields = new HashMap<>();

    ManifestLine(String line) {
        String[] parts = line.split("\t", -1);
        kind = parts[0];
        value = parts.length > 1 ? parts[1] : "";
        for (int i = 2; i < parts.length; i++) {
            int equals = parts[i].indexOf('=');
            if (equals > 0) {
                fields.put(parts[i].substring(0, equals), parts[i].substring(equals + 1));
            }
        }
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    String text(String key, String absent) {
        return fields.getOrDefault(key, absent);
    }

    /**
     * A field that holds an artist's text, with the manifest's escapes for backslashes, tabs and line breaks undone.
     */
    Optional<String> freeText(String key) {
        return Optional.ofNullable(fields.get(key)).map(ManifestLine::unescaped);
    }

    static String unescaped(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\\' && i + 1 < text.length()) {
                i++;
                int escape = "tnr".indexOf(text.charAt(i));
                c = escape < 0 ? text.charAt(i) : "\t\n\r".charAt(escape);
            }
            plain.append(c);
        }
        return plain.toString();
    }

    /**
     * Throws IllegalArgumentException if the field is missing or malformed. The other parsing methods throw the same
     * for a malformed field.
     */
    int number(String key) {
        if (!has(key)) {
            throw new IllegalArgumentException(key + "= is missing");
        }
        return Integer.parseInt(text(key, ""));
    }

    int number(String key, int absent) {
        return has(key) ? number(key) : absent;
    }

    /** The left, right, top and bottom borders in a field, or an empty array if the field is absent. */
    int[] borders(String key) {
        return Arrays.stream(parts(key, 4)).mapToInt(Integer::parseInt).toArray();
    }

    /** The x and y in a field, or an empty array if the field is absent. */
    double[] point(String key) {
        return Arrays.stream(parts(key, 2)).mapToDouble(Double::parseDouble).toArray();
    }

    /** Any number of numbers with commas between them. */
    double[] numbers(String key) {
        return has(key)
                ? Arrays.stream(text(key, "").split(",", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray()
                : new double[0];
    }

    /** One of the numbers in a field. */
    float decimal(String key, int index) {
        double[] numbers = numbers(key);
        if (index >= numbers.length) {
            throw new IllegalArgumentException(key + "= needs " + (index + 1) + " numbers");
        }
        return (float) numbers[index];
    }

    private String[] parts(String key, int count) {
        String[] parts = has(key) ? text(key, "").split(",", -1) : new String[0];
        if (has(key) && parts.length != count) {
            throw new IllegalArgumentException(key + "= needs " + count + " numbers");
        }
        return parts;
    }
}
