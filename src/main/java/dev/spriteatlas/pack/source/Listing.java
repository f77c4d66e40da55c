package dev.spriteatlas.pack.source;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.FAIL_IF_EMPTY;
import static dev.spriteatlas.options.PackOptions.INCLUDES;
import static dev.spriteatlas.options.PackOptions.SOURCE_DIRECTORY;

import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.input.PatternCheck;
import dev.spriteatlas.store.input.Selection;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The files in a sprite folder that pass the filter, before any is opened.
 *
 * @param shownAs the folder as messages name it
 * @param texts the files of {@code charactersFrom}, which may lie anywhere
 */
public record Listing(Path folder, String shownAs, List<InputFile> files, List<InputFile> texts, Findings findings) {
    public static final ProblemKind BAD_TEXT = ProblemKind.of(
            "file of characters cannot be read",
            "files of characters cannot be read",
            "Correct ",
            PackOptions.CHARACTERS_FROM,
            ", or save each file as UTF-8.");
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
        return new Listing(folder, shownAs, files, texts(project, options, findings), findings.build());
    }

    /** The files and folders outside the sprite folder that the importers read. */
    public static List<Path> otherPaths(Project project, Options options) {
        return options.get(PackOptions.CHARACTERS_FROM).stream()
                .map(project::locate)
                .distinct()
                .toList();
    }

    private static List<InputFile> texts(Project project, Options options, Findings.Builder findings)
            throws IOException {
        List<InputFile> texts = new ArrayList<>();
        for (Path path : otherPaths(project, options)) {
            String shownAs = project.show(path);
            if (Files.isDirectory(path)) {
                new FolderScanner(shownAs, Selection.ALL, name -> false, findings)
                        .scan(path, List.of())
                        .forEach(file -> texts.add(
                                new InputFile(file.path(), "the text " + file.shownAs(), file.file(), file.stamp())));
            } else if (Files.exists(path)) {
                texts.add(InputFile.of(PathNames.fileName(path), "the text " + shownAs, path));
            } else {
                findings.problem(BAD_TEXT, shownAs, "does not exist");
            }
        }
        return texts;
    }

    /** The paths of all files in the folder, whether they pass the filter or not. */
    public List<String> unfilteredPaths() throws IOException {
        FolderScanner scanner = new FolderScanner(shownAs, Selection.ALL, name -> false, new Findings.Builder());
        return scanner.scan(folder, List.of()).stream().map(InputFile::path).toList();
    }
}
