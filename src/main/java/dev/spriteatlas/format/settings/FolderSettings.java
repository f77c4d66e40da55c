package dev.spriteatlas.format.settings;

import static dev.spriteatlas.options.PackOptions.EXTRUDE;
import static dev.spriteatlas.options.PackOptions.PAGE_GROUP;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.OptionTable;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** All the {@code atlas.properties} files of a source folder. For one thread at a time. */
public final class FolderSettings {
    private static final long MOST_BYTES = 1 << 20;

    private final Options inPom;
    private final OptionRule rule;
    private final PageGroups groups;
    private final Map<String, SettingsFile> byFolder = new HashMap<>();

    /** So that files with the same lines share one instance, whose keys are worked out once. */
    private final Map<Set<FilePattern>, Options> results = new HashMap<>();

    public FolderSettings(List<InputFile> files, Options inPom, OptionRule rule, Findings.Builder findings) {
        this.inPom = inPom;
        this.rule = rule;
        for (InputFile file : files) {
            if (SettingsFile.isOne(file.path())) {
                try {
                    String text = Texts.decode(file.readAll(MOST_BYTES));
                    byFolder.put(
                            Names.folder(file.path()),
                            new SettingsFile(file, text, new LineParser(inPom, rule), findings));
                } catch (FormatException e) {
                    findings.problem(SettingsFile.BAD_LINE, e.placeIn(file.shownAs()), e.reason());
                }
            }
        }
        this.groups = new PageGroups(patterns(), inPom, rule, findings);
    }

    private Set<FilePattern> patterns() {
        Set<FilePattern> patterns = new HashSet<>();
        byFolder.values().forEach(file -> patterns.addAll(file.patterns()));
        return patterns;
    }

    /** Takes the options of the sources, since only a source has both an extrusion and the padding of a page group. */
    public void checkExtrusions(Stream<Options> ofSources, Findings.Builder findings) {
        Set<Setting<?>> reported = new HashSet<>();
        ofSources.distinct().forEach(options -> {
            for (Setting<?> setting : options.settingsOf(EXTRUDE)) {
                try {
                    rule.check(EXTRUDE, options);
                } catch (FormatException e) {
                    String group = options.get(PAGE_GROUP)
                            .map(name -> " in the page group \"" + name + "\"")
                            .orElse("");
                    if (setting.folder().isEmpty() && reported.add(setting)) {
                        findings.problem(OptionTable.BAD_SETTING, EXTRUDE.mention(), e.reason(), group);
                    } else if (reported.add(setting)) {
                        findings.problem(SettingsFile.BAD_LINE, setting.origin(), "extrude ", e.reason(), group);
                    }
                }
            }
        });
    }

    /** Every line of one file, whatever it matches. It notes no reading of the file, and passes over bad lines. */
    public static List<Setting<?>> settingsIn(InputFile file, String text) {
        SettingsFile lines = new SettingsFile(
                file, text, new LineParser(Options.DEFAULTS, (option, options) -> {}), new Findings.Builder());
        return Line.settingsOf(linesOf(new HashSet<>(lines.patterns())));
    }

    /** Forgets the lines that set an option. */
    public void ignore(Option<?> option) {
        for (SettingsFile file : byFolder.values()) {
            file.patterns()
                    .forEach(pattern ->
                            pattern.lines.removeIf(line -> line.setting().option() == option));
        }
    }

    /** A nearer file wins over its parents, and any file over the POM. */
    public Options optionsFor(String path) {
        return optionsFor(path, path);
    }

    /** With the lines that match a second file too, which lies in the first one's folder or below it. */
    public Options optionsFor(String path, String second) {
        if (byFolder.isEmpty()) {
            return inPom;
        }
        List<String> paths = PlainPaths.of(path, inPom);
        if (!second.equals(path)) {
            paths.addAll(PlainPaths.of(second, inPom));
        }
        Set<FilePattern> patterns = matching(path, paths);
        Options options = results.get(patterns);
        if (options == null) {
            options = withLines(inPom, patterns);
            results.put(patterns, options);
        }
        return options;
    }

    /** The options of a file's copy: those of the file, and the lines that match only the copy's own path. */
    public Options withLinesFor(Options ofFile, String file, String copy) {
        Set<FilePattern> patterns = matching(file, List.of(copy));
        patterns.removeAll(matching(file, List.of(file)));
        return withLines(ofFile, patterns);
    }

    private Options withLines(Options options, Set<FilePattern> patterns) {
        for (FilePattern pattern : patterns) {
            pattern.hasMatchedAFile = true;
        }
        return patterns.isEmpty() ? options : groups.applyTo(options.withAll(Line.settingsOf(linesOf(patterns))));
    }

    /**
     * The lines that match no file, but this name of a sprite or animation from a file. Call this once every file has been asked
     * about.
     */
    public List<Line> linesNaming(String name, String file) {
        Set<FilePattern> patterns = matching(file, List.of(name));
        patterns.removeIf(pattern -> pattern.hasMatchedAFile);
        return linesOf(patterns);
    }

    /** The lines with a pattern that has matched no file so far. */
    public List<Line> unmatchedLines() {
        Set<FilePattern> patterns = patterns();
        patterns.removeIf(pattern -> pattern.hasMatchedAFile);
        List<Line> lines = linesOf(patterns);
        lines.removeIf(line -> line.pattern().isEmpty());
        return lines;
    }

    /** Of the files that apply to a path, the patterns that match any of the names. */
    private Set<FilePattern> matching(String path, List<String> names) {
        Set<FilePattern> patterns = new HashSet<>();
        int start = 0;
        do {
            SettingsFile file = byFolder.get(path.substring(0, start));
            for (int i = 0; file != null && i < names.size(); i++) {
                file.collectMatches(names.get(i), patterns);
            }
            start = path.indexOf('/', start) + 1;
        } while (start > 0);
        return patterns;
    }

    private static List<Line> linesOf(Set<FilePattern> patterns) {
        List<Line> lines = new ArrayList<>();
        for (FilePattern pattern : patterns) {
            lines.addAll(pattern.lines);
        }
        Collections.sort(lines);
        return lines;
    }
}
