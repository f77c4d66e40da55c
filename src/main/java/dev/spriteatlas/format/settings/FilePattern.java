package dev.spriteatlas.format.settings;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.PathFilter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The pattern before a key in {@code atlas.properties}, with all the lines of its file that have it. A pattern is read in any case. It
 * may name a folder, for everything in that folder, and without a slash it matches file names at any depth.
 */
final class FilePattern {
    final List<Line> lines = new ArrayList<>(1);
    boolean hasMatchedAFile;

    private final String text;

    /** Every path that matches holds these. Looking for them first makes a bake with a hundred patterns a fifth faster. */
    private final String[] literals;

    private @Nullable PathFilter filter;

    /** Takes the result of {@link #plain}. An empty pattern matches everything. */
    FilePattern(String text) throws FormatException {
        if (text.startsWith("%")) {
            PathFilter.check(text);
        }
        this.text = text;
        this.literals = text.startsWith("%")
                ? new String[0]
                : text.replace('?', '/').replace('*', '/').split("/", -1);
        Arrays.sort(literals, (a, b) -> b.length() - a.length());
    }

    /** Equal for two ways to type one pattern. */
    static String plain(String typed) {
        return PathFilter.regexIn(typed).isPresent()
                ? typed
                : typed.replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    /** Whether it is a mere name or path, which can be looked up. */
    boolean isLiteral() {
        return literals.length > 0
                && !literals[literals.length - 1].isEmpty()
                && text.indexOf('*') < 0
                && text.indexOf('?') < 0;
    }

    /** Takes a path in lower case. */
    boolean matches(String path) {
        for (String literal : literals) {
            if (!path.contains(literal)) {
                return false;
            }
        }
        if (filter == null) {
            filter = new PathFilter(readings(), List.of());
        }
        return filter.matches(path);
    }

    private List<String> readings() {
        Optional<String> regex = PathFilter.regexIn(text);
        if (regex.isPresent()) {
            String folders = regex.get().contains("/") ? "" : "(?:.*/)?";
            return List.of("%regex[(?iu)" + folders + "(?:" + regex.get() + ")(?:/.*)?]");
        }
        return text.isEmpty() ? List.of() : List.of(text, text + "/**", text.contains("/") ? text : "**/" + text);
    }
}
