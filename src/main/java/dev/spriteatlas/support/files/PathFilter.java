package dev.spriteatlas.support.files;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.codehaus.plexus.util.MatchPatterns;

/** Ant patterns, and regular expressions written as {@code %regex[...]}, for paths with slashes. A temporary file passes only if a pattern asks for its extension. */
public final class PathFilter {
    private static final String REGEX = "%regex[";
    private static final Set<String> CLUTTER =
            Set.of("CVS", "SCCS", "RCS", "__MACOSX", "Thumbs.db", "desktop.ini", "vssver.scc");
    private static final Set<String> TEMPORARY =
            Set.of("tmp", "temp", "bak", "orig", "rej", "swp", "part", "crdownload");

    private final List<String> includes;
    private final List<String> excludes;
    private final Predicate<String> included;
    private final Predicate<String> excluded;
    private final Predicate<String> excludedFolders;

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

    /** Refuses a {@code %regex[...]} that does not compile. */
    public static void check(String pattern) throws FormatException {
        try {
            compile(normalized(List.of(pattern)));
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
            String plain = Names.normalize(pattern.strip());
            String slashed = regexIn(plain).isPresent() ? plain : plain.replace('\\', '/');
            if (!slashed.isEmpty()) {
                normalized.add(slashed.endsWith("/") ? slashed + "**" : slashed);
            }
        }
        return normalized;
    }

    /** The regular expression in a pattern, if the pattern is one. */
    public static Optional<String> regexIn(String pattern) {
        return pattern.startsWith(REGEX) && pattern.endsWith("]")
                ? Optional.of(pattern.substring(REGEX.length(), pattern.length() - 1))
                : Optional.empty();
    }

    /** Plexus would match a regular expression against backslashes on Windows, so it gets only the Ant patterns. */
    private static Predicate<String> compile(List<String> patterns) {
        List<String> ant = new ArrayList<>();
        List<Pattern> regexes = new ArrayList<>();
        for (String pattern : patterns) {
            regexIn(pattern)
                    .ifPresentOrElse(regex -> regexes.add(Pattern.compile(regex)), () -> ant.add(platform(pattern)));
        }
        MatchPatterns compiled = MatchPatterns.from(ant);
        return path -> compiled.matches(platform(path), true)
                || (!regexes.isEmpty()
                        && regexes.stream()
                                .anyMatch(regex -> regex.matcher(path).matches()));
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
        return (includes.isEmpty() || included.test(path)) && (excludes.isEmpty() || !excluded.test(path));
    }

    private boolean asksForExtensionOf(String path) {
        for (String pattern : includes) {
            if (regexIn(pattern).orElse(pattern).toLowerCase(Locale.ROOT).endsWith("." + Names.extension(path))
                    && compile(List.of(pattern)).test(path)) {
                return true;
            }
        }
        return false;
    }

    public boolean excludesAllIn(String folder) {
        return !excludes.isEmpty() && excludedFolders.test(folder);
    }
}
