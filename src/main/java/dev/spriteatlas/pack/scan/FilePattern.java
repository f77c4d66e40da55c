package dev.spriteatlas.pack.scan;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.PathFilter;
import java.util.List;
import java.util.Locale;

/**
 * The Ant pattern before a key in {@code atlas.properties}. It may name a folder, for everything in it, and without a
 * slash it matches file names at any depth.
 */
final class FilePattern {
    private final PathFilter filter;

    /** Every path that matches has these pairs of characters. One test of them spares most paths the slow match. */
    private final long pairs;

    private final List<String> literals;

    /** A path in lower case, prepared for many patterns. */
    record Candidate(String path, long pairs) {
        static Candidate of(String path) {
            String inLowerCase = path.toLowerCase(Locale.ROOT);
            return new Candidate(inLowerCase, pairsIn(inLowerCase));
        }
    }

    /** An empty pattern matches everything. */
    FilePattern(String typed) throws FormatException {
        String pattern = typed.strip().replace('\\', '/').toLowerCase(Locale.ROOT);
        PathFilter.check(pattern);
        List<String> patterns = pattern.isEmpty()
                ? List.of()
                : List.of(pattern, pattern + "/**", pattern.contains("/") ? pattern : "**/" + pattern);
        this.filter = new PathFilter(patterns, List.of());
        this.literals = pattern.startsWith("%") ? List.of() : List.of(pattern.split("[*?/]+", -1));
        this.pairs = literals.stream().mapToLong(FilePattern::pairsIn).reduce(0, (some, more) -> some | more);
    }

    /** A bit for each two neighbouring characters, which other pairs share. */
    private static long pairsIn(String text) {
        long bits = 0;
        for (int i = 1; i < text.length(); i++) {
            bits |= 1L << ((31 * text.charAt(i - 1) + text.charAt(i)) % Long.SIZE);
        }
        return bits;
    }

    boolean matchesAny(Candidate[] candidates) {
        for (Candidate candidate : candidates) {
            if ((pairs & ~candidate.pairs()) == 0
                    && hasLiterals(candidate.path())
                    && filter.matches(candidate.path())) {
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
