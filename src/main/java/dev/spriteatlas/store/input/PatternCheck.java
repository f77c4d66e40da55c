package dev.spriteatlas.store.input;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.INCLUDES;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathFilter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the includes and excludes that match nothing. A mistyped exclude would otherwise ship what it was meant to keep back. */
public final class PatternCheck {
    private static final ProblemKind NEAR_MISS = ProblemKind.of(
            "pattern matches nothing",
            "patterns match nothing",
            "Correct or remove each. A pattern is a path below the source folder, in the letter case of the files, and **/ stands for any folders.");

    private final Selection selection;
    private final Findings.Builder findings;
    private final List<String> roots = new ArrayList<>();
    private final List<String> taken = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();

    private PatternCheck(Selection selection, Findings.Builder findings) {
        this.selection = selection;
        this.findings = findings;
    }

    /** Takes the finished scans of all the goal's folders, since a pattern may be meant for any one of them. */
    public static void run(Selection selection, List<FolderScanner> scans, Findings.Builder findings) {
        if (selection.includes().isEmpty() && selection.excludes().isEmpty()) {
            return;
        }
        PatternCheck check = new PatternCheck(selection, findings);
        for (FolderScanner scan : scans) {
            check.roots.add(scan.shownRoot());
            scan.found().stream()
                    .map(InputFile::path)
                    .filter(selection::accepts)
                    .forEach(check.taken::add);
            check.passedOver.addAll(scan.passedOver());
        }
        check.checkExcludes();
        check.checkIncludes();
    }

    /** An exclude may wait for files that do not exist yet, so one that is no near miss is left alone. */
    private void checkExcludes() {
        for (String pattern : selection.excludes()) {
            if (passedOver.stream().noneMatch(Selection.matcherOf(pattern))) {
                refuseNearMiss(EXCLUDES, pattern, taken);
            }
        }
    }

    private void checkIncludes() {
        Selection notExcluded = new Selection(List.of(), selection.excludes());
        List<String> missed = passedOver.stream().filter(notExcluded::accepts).toList();
        for (String pattern : selection.includes()) {
            if (Stream.concat(taken.stream(), passedOver.stream()).noneMatch(Selection.matcherOf(pattern))
                    && !refuseNearMiss(INCLUDES, pattern, missed)) {
                findings.warn(
                        INCLUDES,
                        " has \"" + pattern + "\", which matches no file in " + String.join(" or ", roots) + ".");
            }
        }
    }

    /** The candidates are the files whose fate the pattern would change. Returns whether the pattern nearly matches one. */
    private boolean refuseNearMiss(Option<?> option, String pattern, List<String> candidates) {
        for (String meant : readingsOf(pattern)) {
            Predicate<String> exactly = Selection.matcherOf(meant);
            Predicate<String> inAnyCase = Selection.matcherOf(inAnyCase(meant));
            Optional<String> file = candidates.stream()
                    .filter(exactly.or(path -> inAnyCase.test(path.toLowerCase(Locale.ROOT))))
                    .findFirst();
            if (file.isPresent()) {
                findings.problem(
                        NEAR_MISS,
                        Message.of(option, " " + pattern),
                        meant.equals(pattern) ? "it would match " : "as " + meant + " it would match ",
                        file.get(),
                        exactly.test(file.get()) ? "" : " in another letter case");
                return true;
            }
        }
        return false;
    }

    private static String inAnyCase(String pattern) {
        return PathFilter.regexIn(pattern)
                .map(regex -> "%regex[(?iu)" + regex + "]")
                .orElse(pattern.toLowerCase(Locale.ROOT));
    }

    /** The pattern itself, as other tools would read it, without the source folder at its front, and then at other depths. */
    private Set<String> readingsOf(String pattern) {
        Set<String> readings = new LinkedHashSet<>(List.of(pattern));
        Optional<String> regex = PathFilter.regexIn(pattern);
        if (regex.isPresent()) {
            readings.add("%regex[.*/(?:" + regex.get() + ")]");
            return readings;
        }
        readings.addAll(List.of(pattern.split("[;| ]", -1)));
        Matcher braces = Pattern.compile("\\{([^}]*)}?").matcher(pattern);
        for (String choice : braces.find() ? braces.group(1).split(",", -1) : new String[0]) {
            readings.add(braces.replaceFirst(Matcher.quoteReplacement(choice)));
        }
        readings.add(pattern.replaceFirst("^\\.(\\w+)$", "*.$1"));
        for (int slash = pattern.indexOf('/'); slash >= 0; slash = pattern.indexOf('/', slash + 1)) {
            if (isSourceFolder(pattern.substring(0, slash))) {
                readings.add(pattern.substring(slash + 1));
            }
        }
        for (String reading : List.copyOf(readings)) {
            List<String> parts = Stream.of(reading.split("/", -1))
                    .filter(part -> !part.equals("**"))
                    .toList();
            readings.add("**/" + reading);
            readings.add(String.join("/**/", parts));
            readings.add("**/" + String.join("/**/", parts));
        }
        readings.remove("");
        return readings;
    }

    /** For {@code src/main/sprites}, that is also {@code sprites} and an absolute path. */
    private boolean isSourceFolder(String front) {
        String typed = "/" + front.replaceFirst("^(\\*\\*/|\\.\\./)+", "").toLowerCase(Locale.ROOT);
        return roots.stream()
                .map(root -> "/" + root.replace('\\', '/').toLowerCase(Locale.ROOT))
                .anyMatch(root -> root.endsWith(typed) || typed.endsWith(root));
    }
}
