package dev.spriteatlas.support.files;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.codehaus.plexus.util.MatchPatterns;
import org.codehaus.plexus.util.SelectorUtils;

/** Ant patterns, and regular expressions written as {@code %regex[...]}, for paths with slashes. They match as in Maven's own plugins. */
public final class PathFilter {
    private static final String REGEX = "%regex[";
    private static final Set<String> CLUTTER =
            Set.of("CVS", "SCCS", "RCS", "__MACOSX", "Thumbs.db", "desktop.ini", "vssver.scc");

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

    /** With slashes, in NFC, and without the blank ones. */
    public static List<String> normalized(List<String> patterns) {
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
                // What Windows knows of a download, with its address, becomes such a file under WSL.
                || name.endsWith(":Zone.Identifier")
                || CLUTTER.contains(name);
    }

    public boolean matches(String path) {
        return (includes.isEmpty() || included.test(path)) && (excludes.isEmpty() || !excluded.test(path));
    }

    /** Whether an include could match a file in the folder. A regular expression always could. */
    public boolean mayIncludeIn(String folder) {
        return includes.isEmpty()
                || includes.stream()
                        .anyMatch(pattern -> regexIn(pattern).isPresent()
                                || SelectorUtils.matchPatternStart(platform(pattern), platform(folder + "/"), true));
    }

    public boolean excludesAllIn(String folder) {
        return !excludes.isEmpty() && excludedFolders.test(folder);
    }
}
