package dev.spriteatlas.format.settings;

import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All the {@code atlas.properties} files of a source folder. */
public final class FolderSettings {
    private static final long MOST_BYTES = 1 << 20;

    private final Options inPom;
    private final Map<String, SettingsFile> byFolder = new LinkedHashMap<>();

    public FolderSettings(List<InputFile> files, Options inPom, OptionRule rule, Findings.Builder findings) {
        this.inPom = inPom;
        for (InputFile file : files) {
            if (SettingsFile.isOne(file.path())) {
                try {
                    String text = Texts.decode(file.readAll(MOST_BYTES));
                    byFolder.put(
                            Names.folder(file.path()), new SettingsFile(text, file.shownAs(), inPom, rule, findings));
                } catch (FormatException e) {
                    findings.problem(FolderScanner.UNREADABLE, file.shownAs(), e.reason());
                }
            }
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
        Options options = inPom;
        int start = 0;
        do {
            SettingsFile file = byFolder.get(path.substring(0, start));
            options = file == null ? options : file.applyTo(options, below(paths, start));
            start = path.indexOf('/', start) + 1;
        } while (start > 0);
        return options;
    }

    /** The options of a file's copy, which has a path of its own in the file's folder. */
    public Options withLinesFor(Options ofFile, String file, String copy) {
        Options options = ofFile;
        for (Map.Entry<String, SettingsFile> each : new TreeMap<>(byFolder).entrySet()) {
            int start = each.getKey().length();
            if (file.startsWith(each.getKey()) && copy.startsWith(each.getKey())) {
                options = each.getValue().applyToCopy(options, file.substring(start), copy.substring(start));
            }
        }
        return options;
    }

    /** A line whose pattern has matched no path, in a file that applies below a folder. */
    public record Unmatched(String folder, FilePattern pattern, Setting<?> setting) {}

    /** Call this once every listed file has been asked about. The lines of outer folders come first. */
    public List<Unmatched> unmatchedLines() {
        List<Unmatched> lines = new ArrayList<>();
        new TreeMap<>(byFolder)
                .forEach((folder, file) -> file.forEachUnmatched(
                        (pattern, setting) -> lines.add(new Unmatched(folder, pattern, setting))));
        return lines;
    }

    private static List<String> below(List<String> paths, int folderLength) {
        List<String> rests = new ArrayList<>(paths.size());
        for (String path : paths) {
            rests.add(path.substring(Math.min(folderLength, path.length())));
        }
        return rests;
    }
}
