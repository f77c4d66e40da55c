package dev.spriteatlas.pack.migrate;

import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.input.Selection;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes the {@code atlas.properties} of a sprite folder that TexturePacker has packed so far. It replaces no file. */
public final class PackJsonImport {
    private static final ProblemKind NO_IMAGES = ProblemKind.of(
            "folder cannot be imported",
            "folders cannot be imported",
            "Name the folder that TexturePacker takes as its input.");
    private static final ProblemKind IN_THE_WAY = ProblemKind.of(
            "file is in the way", "files are in the way", "import replaces no file, so move it away first.");

    private PackJsonImport() {}

    /** Tells the log what was left out and which settings belong in the build, and returns those settings by name. */
    public static Map<String, String> run(Path baseDirectory, Path folder, BuildLog log)
            throws IOException, BadInputException {
        String shownAs = baseDirectory.equals(folder) ? "." : PathNames.relative(baseDirectory, folder);
        if (!Files.isDirectory(folder)) {
            throw Findings.failure(
                    NO_IMAGES,
                    Message.of(shownAs),
                    Message.of(Files.exists(folder) ? "is no folder" : "does not exist"));
        }
        Findings.Builder findings = new Findings.Builder();
        List<InputFile> files =
                new FolderScanner(shownAs, Selection.ALL, name -> false, findings).scan(folder, List.of());
        files.stream()
                .filter(file -> file.path().equalsIgnoreCase(SettingsFile.NAME))
                .forEach(file -> findings.problem(IN_THE_WAY, file.shownAs()));
        PackerFolders folders = PackerFolders.of(files, findings);
        if (folders.groups().values().stream().allMatch(settings -> settings.is(PackerKey.IGNORE))) {
            findings.problem(NO_IMAGES, shownAs, "has no PNG or JPEG file that TexturePacker would pack");
        }
        findings.throwIfAny();

        ImportedSettings settings = new ImportedSettings(folders, findings);
        Files.writeString(folder.resolve(SettingsFile.NAME), settings.properties(), StandardOpenOption.CREATE_NEW);

        findings.build().warnings().forEach(log::warn);
        log.info("Wrote " + shownAs + "/" + SettingsFile.NAME + " from TexturePacker's defaults and "
                + Words.count(folders.settingsFiles(), PackerSettings.FILE + " file") + ".");
        log.info(Message.of("Pack " + shownAs + " with these settings ", Term.IN_THE_SETTINGS, ":")
                .in(log.wording()));
        Map<String, String> build = new LinkedHashMap<>();
        StringJoiner line = new StringJoiner(" ", "  ", "");
        settings.build.forEach((option, value) -> {
            build.put(option.name(), value);
            line.add(option.setTo(value).in(log.wording()));
        });
        log.info(line.toString());
        return build;
    }
}
