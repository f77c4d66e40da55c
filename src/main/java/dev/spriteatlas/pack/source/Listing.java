package dev.spriteatlas.pack.source;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.FAIL_IF_EMPTY;
import static dev.spriteatlas.options.PackOptions.INCLUDES;
import static dev.spriteatlas.options.PackOptions.SOURCE_DIRECTORY;

import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.input.PatternCheck;
import dev.spriteatlas.store.input.Selection;
import dev.spriteatlas.support.diagnostics.Findings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/**
 * The files in a sprite folder that pass the filter, before any is opened.
 *
 * @param shownAs the folder as messages name it
 *
 */
public record Listing(Path folder, String shownAs, List<InputFile> files, NamedFiles named, Findings findings) {
    /** A missing folder counts as an empty one. No link in the folder may lead to one of the outputs. */
    public static Listing of(Project project, Options options, List<Path> outputs) throws IOException {
        Path folder = project.locate(options.get(SOURCE_DIRECTORY));
        String shownAs = project.show(folder);
        Findings.Builder findings = new Findings.Builder();
        Selection selection = new Selection(options.get(INCLUDES), options.get(EXCLUDES));
        List<InputFile> files = List.of();
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            FolderScanner scanner = new FolderScanner(shownAs, selection, SettingsFile::isOne, findings);
            files = scanner.scan(folder, outputs);
            PatternCheck.run(selection, List.of(scanner), findings);
        }
        if (!options.get(FAIL_IF_EMPTY) && !Files.exists(folder)) {
            findings.warn(
                    "The source folder " + shownAs + " does not exist, so there is no atlas. If it has moved, correct ",
                    SOURCE_DIRECTORY,
                    ".");
        }
        NamedFiles named = new NamedFiles(project, folder);
        named.list(options, files, findings);
        return new Listing(folder, shownAs, files, named, findings.build());
    }

    /** The files and folders that the settings name as they are now, for whoever must notice when one changes. */
    public static List<Path> namedPaths(Project project, Options options) {
        Path folder = project.locate(options.get(SOURCE_DIRECTORY));
        List<InputFile> settings;
        try {
            Selection none = new Selection(List.of("**/" + SettingsFile.NAME), List.of());
            settings = Files.isDirectory(folder)
                    ? new FolderScanner("", none, SettingsFile::isOne, new Findings.Builder()).scan(folder, List.of())
                    : List.of();
        } catch (IOException unreadable) {
            // The bake lists the folder again, and names the cause.
            settings = List.of();
        }
        NamedFiles named = new NamedFiles(project, folder);
        return named.pathsIn(options, settings).keySet().stream()
                .filter(path -> !named.holdsTheProject(path))
                .toList();
    }

    /** The paths of all files in the folder, whether they pass the filter or not. */
    public List<String> unfilteredPaths() throws IOException {
        FolderScanner scanner = new FolderScanner(shownAs, Selection.ALL, name -> false, new Findings.Builder());
        return scanner.scan(folder, List.of()).stream().map(InputFile::path).toList();
    }
}
