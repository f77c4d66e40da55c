package dev.spriteatlas.store.input;

import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The files that a goal's {@code includes} and {@code excludes} choose. A pattern is read as a person means it: {@code wip} and
 * {@code ./wip} stand for the folder {@code wip} with all that is in it.
 */
public final class Selection {
    /** Every file but the temporary ones. */
    public static final Selection ALL = new Selection(List.of(), List.of());

    private static final Set<String> TEMPORARY =
            Set.of("tmp", "temp", "bak", "orig", "rej", "swp", "part", "crdownload");

    private final List<String> includes;
    private final List<String> excludes;
    private final PathFilter filter;

    /** With no includes, everything is included. */
    public Selection(List<String> includes, List<String> excludes) {
        this.includes = plain(includes);
        this.excludes = plain(excludes);
        this.filter = new PathFilter(withFolders(this.includes), withFolders(this.excludes));
    }

    private static List<String> plain(List<String> patterns) {
        List<String> plain = new ArrayList<>();
        for (String pattern : PathFilter.normalized(patterns)) {
            plain.add(pattern.replaceFirst("^(\\./)+", ""));
        }
        return plain;
    }

    /** A last part of wildcards alone, as in {@code ui/*}, is no name. It keeps its meaning of one level. */
    private static List<String> withFolders(List<String> patterns) {
        List<String> all = new ArrayList<>(patterns);
        for (String pattern : patterns) {
            if (PathFilter.regexIn(pattern).isEmpty()
                    && !Names.lastPart(pattern).matches("[*?.]*")) {
                all.add(pattern + "/**");
            }
        }
        return all;
    }

    /** Tests paths against one pattern. */
    static Predicate<String> matcherOf(String pattern) {
        return new PathFilter(withFolders(List.of(pattern)), List.of())::matches;
    }

    public boolean hasIncludes() {
        return !includes.isEmpty();
    }

    List<String> includes() {
        return includes;
    }

    List<String> excludes() {
        return excludes;
    }

    /** A temporary file passes only if an include asks for it. */
    public boolean accepts(String path) {
        return filter.matches(path)
                && (!TEMPORARY.contains(Names.extension(path)) || namesExtensionOf(path) || names(path));
    }

    /** Whether an include matches the file and ends in the file's extension, as {@code *.part} does. */
    boolean namesExtensionOf(String path) {
        String ending = "." + Names.extension(path);
        return includes.stream()
                .anyMatch(pattern -> PathFilter.regexIn(pattern)
                                .orElse(pattern)
                                .toLowerCase(Locale.ROOT)
                                .endsWith(ending)
                        && matcherOf(pattern).test(path));
    }

    /** Whether an include spells out the name of this file or folder, as {@code music/**} does for {@code music}. */
    boolean names(String path) {
        for (String pattern : includes) {
            List<String> parts = List.of(pattern.split("/", -1));
            int name = parts.lastIndexOf(Names.lastPart(path));
            if (name >= 0
                    && new PathFilter(List.of(String.join("/", parts.subList(0, name + 1))), List.of()).matches(path)) {
                return true;
            }
        }
        return false;
    }

    boolean mayIncludeIn(String folder) {
        return filter.mayIncludeIn(folder);
    }

    boolean excludesAllIn(String folder) {
        return filter.excludesAllIn(folder);
    }
}
