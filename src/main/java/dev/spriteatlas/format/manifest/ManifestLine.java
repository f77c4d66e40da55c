package dev.spriteatlas.format.manifest;

import java.util.HashMap;
import java.util.Map;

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
}
