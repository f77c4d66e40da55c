package dev.spriteatlas.pack.name;

import static dev.spriteatlas.options.PackOptions.COPY;
import static dev.spriteatlas.options.PackOptions.DIRECTION;
import static dev.spriteatlas.options.PackOptions.EDIT;
import static dev.spriteatlas.options.PackOptions.EXCLUDE;
import static dev.spriteatlas.options.PackOptions.FRAME_DURATION;
import static dev.spriteatlas.options.PackOptions.PAD;
import static dev.spriteatlas.options.PackOptions.PIVOT;
import static dev.spriteatlas.options.PackOptions.REPEAT;
import static dev.spriteatlas.options.PackOptions.SLICE;
import static dev.spriteatlas.options.PackOptions.SPLIT;
import static dev.spriteatlas.options.PackOptions.TRIM;

import dev.spriteatlas.format.settings.Line;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.sheet.DescriptionTypes;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Likeness;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the lines that name a sprite or an animation, and at the end warns of those that have done nothing. */
final class NamingLines {
    /** The options that such a line can set: those that bear on pixels, those that mark points, and the others. */
    static final Set<Option<?>> OF_PIXELS = Set.of(EDIT, TRIM, SPLIT, PAD);

    static final Set<Option<?>> OF_POINTS = Set.of(PIVOT, SLICE);
    private static final Set<Option<?>> OF_ANIMATIONS = Set.of(FRAME_DURATION, DIRECTION, REPEAT);

    /** A second name does not bring these along, or dropping a sprite would drop its copies, and a copy would be copied. */
    private static final Set<Option<?>> OF_ONE_NAME = Set.of(COPY, EXCLUDE);

    private static final int MOST_WARNINGS = 10;
    private static final Pattern FRAME_NUMBER = Pattern.compile("[-_./ (]*\\d+\\)?$");

    private final Sources sources;
    private final List<Line> all;
    private final Set<Line> matched = new HashSet<>();
    private final Set<Line> timing = new HashSet<>();
    private final List<String> names = new ArrayList<>();

    NamingLines(Sources sources) {
        this.sources = sources;
        this.all = sources.lines().unmatchedLines();
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    /** A later one wins. */
    List<Line> of(String name, String alias, Source source) {
        names.add(name);
        List<Line> lines = sources.lines().linesNaming(name, source.file().path());
        if (!alias.equals(name)) {
            Set<Line> both = new TreeSet<>(lines);
            sources.lines().linesNaming(alias, source.file().path()).stream()
                    .filter(line -> !OF_ONE_NAME.contains(line.setting().option()))
                    .forEach(both::add);
            lines = new ArrayList<>(both);
        }
        matched.addAll(lines);
        return lines;
    }

    /** Notes a line that has reached an animation. */
    void noteTiming(Line line) {
        timing.add(line);
    }

    void warnOfUnused(Findings.Builder findings) {
        List<Line> unused = all.stream().filter(line -> !isUsed(line)).toList();
        Set<String> leftOut = unused.isEmpty() ? Set.of() : stemsLeftOut();
        unused = unused.stream()
                .filter(line -> !(takesNames(line) && mayName(leftOut, line)))
                .toList();
        Map<String, List<String>> candidates = new HashMap<>();
        for (Line line : unused.subList(0, Math.min(MOST_WARNINGS, unused.size()))) {
            String option = line.setting().option().name();
            String why = !matched.contains(line)
                    ? Likeness.nearest(line.pattern(), candidates.computeIfAbsent(line.folder(), this::namesIn))
                            .map(name -> " The nearest name is " + name + ".")
                            .orElse("")
                    : " " + option
                            + (takesNames(line)
                                    ? " is for animations, and that is a sprite."
                                    : " is for files, so write the file's name with its extension.");
            String what = takesNames(line) && !matched.contains(line)
                    ? "file, folder, sprite or animation"
                    : "file or folder";
            findings.warn(
                    line.setting().origin(),
                    ": \"" + line.pattern() + "\" matches no " + what + ", so the line does nothing." + why);
        }
        if (unused.size() > MOST_WARNINGS) {
            findings.warn(Words.count(unused.size() - MOST_WARNINGS, "more line") + " like that: "
                    + Words.some(unused.stream()
                            .skip(MOST_WARNINGS)
                            .map(line -> line.setting().origin().in(Wording.BARE))
                            .toList()));
        }
    }

    private static boolean takesNames(Line line) {
        Option<?> option = line.setting().option();
        return OF_PIXELS.contains(option)
                || OF_POINTS.contains(option)
                || OF_ANIMATIONS.contains(option)
                || OF_ONE_NAME.contains(option);
    }

    private boolean isUsed(Line line) {
        return (OF_ANIMATIONS.contains(line.setting().option()) ? timing : matched).contains(line) && takesNames(line);
    }

    /** Executions may share a folder, and the names in a file that this one does not read are unknown. In lower case. */
    private Set<String> stemsLeftOut() {
        Set<String> packed = new HashSet<>();
        sources.all()
                .forEach(source -> packed.addAll(List.of(
                        source.name(), Names.withoutExtension(source.file().path()))));
        return sources.paths().stream()
                .filter(path -> !packed.contains(Names.withoutExtension(path)))
                .filter(path -> SourceTypes.byExtension(path).isPresent()
                        || DescriptionTypes.byName(path).isPresent())
                .map(path -> Names.withoutExtension(path).toLowerCase(Locale.ROOT))
                .flatMap(stem -> Stream.of(stem, FRAME_NUMBER.matcher(stem).replaceFirst("")))
                .flatMap(stem -> Stream.of(stem, Names.lastPart(stem)))
                .collect(Collectors.toSet());
    }

    /** As {@code hero/attack} and {@code hero_3} start with {@code hero}, and {@code heroine} and {@code hero.png} do not. */
    private static boolean mayName(Set<String> stems, Line line) {
        String typed = line.pattern().toLowerCase(Locale.ROOT);
        return IntStream.rangeClosed(1, stems.isEmpty() ? 0 : typed.length())
                .filter(end ->
                        end == typed.length() || !(Character.isLetter(typed.charAt(end)) || typed.charAt(end) == '.'))
                .mapToObj(end -> typed.substring(0, end))
                .anyMatch(start ->
                        stems.contains(start) || stems.contains(line.folder().toLowerCase(Locale.ROOT) + start));
    }

    /** All that a pattern in a folder could spell out. */
    private List<String> namesIn(String folder) {
        Set<String> found = new LinkedHashSet<>();
        for (List<String> wholes : List.of(sources.paths(), names)) {
            for (String whole : wholes) {
                String path = whole.startsWith(folder) ? whole.substring(folder.length()) : "";
                found.add(Names.lastPart(path));
                int end = path.length();
                while (end > 0 && (found.add(path.substring(0, end)) || end == path.length())) {
                    end = path.lastIndexOf('/', end - 1);
                }
            }
        }
        return List.copyOf(found);
    }
}
