package dev.spriteatlas.pack.source;

import static dev.spriteatlas.options.PackOptions.CHARACTERS_FROM;
import static dev.spriteatlas.options.PackOptions.FALLBACK;

import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.options.Values;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.input.Selection;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The files that settings name by their paths, such as translations. They are inputs like the sprites, wherever they lie. */
public final class NamedFiles {
    private static final List<Option<List<String>>> NAMING = List.of(CHARACTERS_FROM, FALLBACK);
    private static final long MOST_BYTES = 1 << 20;
    private static final ProblemKind MISSING = ProblemKind.of(
            "file that a setting names is missing",
            "files that settings name are missing",
            "Correct each. In an " + SettingsFile.NAME + ", a path starts in the folder of that file.");

    private final Project project;
    private final Path sprites;
    private final Map<Path, List<InputFile>> byPath = new LinkedHashMap<>();

    /** It names no file until {@link #list} is called. */
    public NamedFiles(Project project, Path sprites) {
        this.project = project;
        this.sprites = sprites;
    }

    /** The paths in the job's settings, and in the {@code atlas.properties} among some files of the sprite folder. */
    public Map<Path, Setting<?>> pathsIn(Options options, List<InputFile> files) {
        List<Setting<?>> settings = new ArrayList<>();
        NAMING.forEach(option -> settings.addAll(options.settingsOf(option)));
        for (InputFile file : files) {
            if (SettingsFile.isOne(file.path()) && file.stamp().size() <= MOST_BYTES) {
                settings.addAll(linesIn(file));
            }
        }
        Map<Path, Setting<?>> paths = new LinkedHashMap<>();
        for (Option<List<String>> option : NAMING) {
            option.among(settings)
                    .forEach(setting -> pathsOf(setting).forEach(path -> paths.putIfAbsent(path, setting)));
        }
        return paths;
    }

    /** This runs also when there is nothing to do, so only a file that may have such a line is parsed. */
    private static List<Setting<?>> linesIn(InputFile file) {
        try {
            String text = Texts.skim(file.read());
            String lower = text.toLowerCase(Locale.ROOT);
            return NAMING.stream()
                            .anyMatch(option -> lower.contains(option.name().toLowerCase(Locale.ROOT)))
                    ? FolderSettings.settingsIn(file, text)
                    : List.of();
        } catch (IOException unreadable) {
            // The bake reads the file again, and names the cause.
            return List.of();
        }
    }

    private List<Path> pathsOf(Setting<List<String>> setting) {
        if (setting.folder().isEmpty()) {
            return setting.value().stream()
                    .filter(path -> !Values.isNone(path))
                    .map(project::locate)
                    .toList();
        }
        Path folder = PathNames.resolve(sprites, setting.folder().get());
        return Values.listOrNone(setting.text()).stream()
                .map(path -> PathNames.resolve(folder, path.replace('\\', '/')).normalize())
                .toList();
    }

    void list(Options options, List<InputFile> files, Findings.Builder findings) throws IOException {
        for (Map.Entry<Path, Setting<?>> named : pathsIn(options, files).entrySet()) {
            Path path = named.getKey();
            // No other input may be shown alike, and a file may be among the sprites too.
            String role = named.getValue().option() == FALLBACK ? "the fallback " : "the text ";
            List<InputFile> found = new ArrayList<>();
            if (holdsTheProject(path)) {
                findings.problem(
                        MISSING,
                        project.show(path),
                        "holds the whole project, for ",
                        named.getValue().describe());
            } else if (Files.isDirectory(path) && named.getValue().option() != FALLBACK) {
                new FolderScanner(project.show(path), Selection.ALL, name -> false, findings)
                        .scan(path, List.of())
                        .forEach(file -> found.add(
                                new InputFile(file.path(), role + file.shownAs(), file.file(), file.stamp())));
            } else if (Files.isRegularFile(path)) {
                found.add(InputFile.of(PathNames.fileName(path), role + project.show(path), path));
            } else {
                findings.problem(
                        MISSING,
                        project.show(path),
                        Files.exists(path) ? "is no file, for " : "does not exist, for ",
                        named.getValue().describe());
            }
            Map<String, InputFile> known = all().stream().collect(Collectors.toMap(InputFile::shownAs, file -> file));
            found.replaceAll(file -> known.getOrDefault(file.shownAs(), file));
            byPath.put(path, found);
        }
    }

    /** As the root of the disk does, which a lone backslash names. */
    boolean holdsTheProject(Path path) {
        return project.baseDirectory().startsWith(path);
    }

    public List<InputFile> all() {
        return byPath.values().stream().flatMap(List::stream).distinct().toList();
    }

    /** In the order of the setting, with the files of a folder in its place. */
    public List<InputFile> of(Option<List<String>> option, Options options) {
        return options.settingsOf(option).stream()
                .flatMap(setting -> pathsOf(setting).stream())
                .flatMap(path -> byPath.getOrDefault(path, List.of()).stream())
                .distinct()
                .toList();
    }
}
