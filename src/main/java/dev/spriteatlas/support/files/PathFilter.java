package dev.spriteatlas.support.files;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.PatternSyntaxException;
import org.codehaus.plexus.util.MatchPatterns;

/** Ant patterns for paths with slashes. A temporary file passes only if a pattern asks for its extension. */
public final class PathFilter {
    private static final Set<String> CLUTTER =
            Set.of("CVS", "SCCS", "RCS", "__MACOSX", "Thumbs.db", "desktop.ini", "vssver.scc");
    private static final Set<String> TEMPORARY =
            Set.of("tmp", "temp", "bak", "orig", "rej", "swp", "part", "crdownload");

    private final List<String> includes;
    private final List<String> excludes;
    private final MatchPatterns included;
    private final MatchPatterns excluded;
    private final MatchPatterns excludedFolders;

    /** With no includes, everything is included. */
    public PathFilter(List<String> includes, List<String> excludes) {
        this.includes = normalized(includes);
        this.excludes = normalized(excludes);
        this.included = compile(this.includes);
        this.excluded = compile(this.excludes);
        this.excludedFolders = compile(this.excludes.stream()
                .filter(pattern -> pattern.endsWith("/**"))
                .toList());
    }

    /** Refuses a {@code %regex[...]} that does not compile, which Plexus would find out only when matching. */
    public static void check(String pattern) throws FormatException {
        try {
            compile(normalized(List.of(pattern))).matches("a", true);
        } catch (PatternSyntaxException e) {
            throw new FormatException(
                    "has the pattern " + pattern.strip() + ", whose regular expression is not valid ("
                            + e.getDescription() + ")",
                    e);
        }
    }

    private static List<String> normalized(List<String> patterns) {
        List<String> normalized = new ArrayList<>();
        for (String pattern : patterns) {
            String slashed = Names.normalize(pattern.strip()).replace('\\', '/');
            if (!slashed.isEmpty()) {
                normalized.add(slashed.endsWith("/") ? slashed + "**" : slashed);
            }
        }
        return normalized;
    }

    /** Plexus splits patterns and paths at the platform's separator. */
    private static MatchPatterns compile(List<String> patterns) {
        return MatchPatterns.from(patterns.stream().map(PathFilter::platform).toList());
    }

    private static String platform(String path) {
        return path.replace('/', File.separatorChar);
    }

    public static boolean isClutter(String name) {
        return name.startsWith(".")
                || name.startsWith("~")
                || name.endsWith("~")
                || name.endsWith("___jb_tmp___")
                || name.endsWith("___jb_old___")
                || (name.startsWith("#") && name.endsWith("#"))
                || CLUTTER.contains(name);
    }

    public boolean accepts(String path) {
        return matches(path) && (!TEMPORARY.contains(Names.extension(path)) || asksForExtensionOf(path));
    }

    /** By the patterns alone. */
    public boolean matches(String path) {
        return (includes.isEmpty() || included.matches(platform(path), true))
                && (excludes.isEmpty() || !excluded.matches(platform(path), true));
    }

    private boolean asksForExtensionOf(String path) {
        for (String pattern : includes) {
            if (Names.extension(pattern).equals(Names.extension(path))
                    && compile(List.of(pattern)).matches(platform(path), true)) {
                return true;
            }
        }
        return false;
    }

    public boolean excludesAllIn(String folder) {
        return !excludes.isEmpty() && excludedFolders.matches(platform(folder), true);
    }
}
