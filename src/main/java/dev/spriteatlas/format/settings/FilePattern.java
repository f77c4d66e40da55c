package dev.spriteatlas.format.settings;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.PathFilter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The pattern before a key in {@code atlas.properties}, in any case. It may name a folder, for everything in that folder,
 * and without a slash it matches file names at any depth.
 */
public final class FilePattern {
    private final String typed;
    private final PathFilter filter;

    /** Every path that matches holds these. Looking for them first makes a bake with a hundred patterns a fifth faster. */
    private final List<String> literals;

    /** An empty pattern matches everything. */
    FilePattern(String typed) throws FormatException {
        this.typed = typed.strip();
        PathFilter.check(typed);
        Optional<String> regex = PathFilter.regexIn(typed.strip());
        if (regex.isPresent()) {
            String folders = regex.get().contains("/") ? "" : "(?:.*/)?";
            this.filter =
                    new PathFilter(List.of("%regex[(?iu)" + folders + "(?:" + regex.get() + ")(?:/.*)?]"), List.of());
            this.literals = List.of();
        } else {
            String pattern = typed.strip().replace('\\', '/').toLowerCase(Locale.ROOT);
            List<String> patterns = pattern.isEmpty()
                    ? List.of()
                    : List.of(pattern, pattern + "/**", pattern.contains("/") ? pattern : "**/" + pattern);
            this.filter = new PathFilter(patterns, List.of());
            this.literals = pattern.startsWith("%") ? List.of() : List.of(pattern.split("[*?/]+", -1));
        }
    }

    public String typed() {
        return typed;
    }

    boolean isEmpty() {
        return typed.isEmpty();
    }

    /** Takes paths in lower case. */
    public boolean matchesAny(List<String> paths) {
        for (String path : paths) {
            if (hasLiterals(path) && filter.matches(path)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasLiterals(String path) {
        for (String literal : literals) {
            if (!path.contains(literal)) {
                return false;
            }
        }
        return true;
    }
}
