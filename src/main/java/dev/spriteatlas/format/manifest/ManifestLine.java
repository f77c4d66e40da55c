package dev.spriteatlas.format.manifest;

import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.hash.Digest;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One line of a manifest: its kind, a name, and {@code key=value} fields, with tabs between them. */
record ManifestLine(String kind, String name, Map<String, String> fields) {
    static ManifestLine parse(String line) {
        String[] parts = line.split("\t", -1);
        Map<String, String> fields = new HashMap<>();
        for (int i = 2; i < parts.length; i++) {
            int equals = parts[i].indexOf('=');
            if (equals > 0) {
                fields.put(parts[i].substring(0, equals), parts[i].substring(equals + 1));
            }
        }
        return new ManifestLine(parts[0], parts.length > 1 ? parts[1] : "", fields);
    }

    String text(String key) throws FormatException {
        String value = fields.get(key);
        if (value == null) {
            throw new FormatException("the " + kind + " has no " + key);
        }
        return value;
    }

    /** A number of pixels. */
    int length(String key) throws FormatException {
        return number(key, Limits.SIDE);
    }

    int number(String key, int most) throws FormatException {
        String value = text(key);
        try {
            return Objects.checkIndex(Integer.parseInt(value), most + 1);
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new FormatException(key + " is " + value + "; expected 0 to " + most, e);
        }
    }

    /** Null if the line lacks the key. */
    @Nullable
    Borders borders(String key) throws FormatException {
        String value = fields.get(key);
        if (value == null) {
            return null;
        }
        if (!value.matches("(-?\\d{1,5},){3}-?\\d{1,5}")) {
            throw new FormatException(key + " is " + value + "; expected four numbers");
        }
        int[] sides =
                Stream.of(value.split(",", -1)).mapToInt(Integer::parseInt).toArray();
        return new Borders(sides[0], sides[1], sides[2], sides[3]);
    }

    Digest digest(String key) throws FormatException {
        return Digest.parse(text(key)).orElseThrow(() -> new FormatException(key + " is no hash"));
    }
}
