package dev.spriteatlas.format.settings;

import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;
import static dev.spriteatlas.options.PackOptions.SCALES;

import dev.spriteatlas.options.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The paths whose lines in {@code atlas.properties} hold for a file: {@code x.png}'s also for {@code x@2x.png} and {@code x_n.png}. */
final class PlainPaths {
    private static final Pattern SCALE = Pattern.compile("(?<=[^/])@[0-9.]+[xX](?=[^/@]*$)");

    private PlainPaths() {}

    static List<String> of(String path, Options options) {
        List<String> paths = new ArrayList<>(List.of(path));
        String suffix = options.get(NORMAL_MAP_SUFFIX).orElse("");
        int at = suffix.isEmpty() ? -1 : path.lastIndexOf(suffix);
        int end = at + suffix.length();
        if (at > path.lastIndexOf('/') && end < path.length() && (path.charAt(end) == '.' || path.charAt(end) == '@')) {
            paths.add(path.substring(0, at) + path.substring(end));
        }
        if (path.indexOf('@') >= 0 && !options.get(SCALES).isEmpty()) {
            for (String scaled : List.copyOf(paths)) {
                paths.add(SCALE.matcher(scaled).replaceFirst(""));
            }
        }
        return paths;
    }
}
