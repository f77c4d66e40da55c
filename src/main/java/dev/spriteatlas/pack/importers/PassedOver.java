package dev.spriteatlas.pack.importers;

import dev.spriteatlas.format.source.OtherFiles;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.pack.source.Folder;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The files that no importer has claimed, with one message for each kind that a user would miss. */
final class PassedOver {
    private static final Set<String> OF_ASSETS =
            Set.of("wav", "ogg", "mp3", "flac", "m4a", "opus", "tmx", "tmj", "ldtk");

    private PassedOver() {}

    static void report(Folder folder) {
        Findings.Builder findings = folder.findings();
        among(
                folder,
                OtherFiles::isUnsupportedImage,
                files -> findings.warn(
                        "Not packing " + Words.count(files.size(), "image") + " of an unsupported type: "
                                + Words.some(files) + ". Export to PNG, or silence this with ",
                        PackOptions.EXCLUDES,
                        "."));
        among(
                folder,
                path -> Names.lastPart(path).equals("pack.json"),
                files -> findings.warn("libGDX's pack.json is not read: " + Words.some(files)
                        + ". Run import once to carry the settings over, and then remove each pack.json."));
        among(
                folder,
                path -> OF_ASSETS.contains(Names.extension(path)),
                files -> findings.hint("An atlas holds no sounds or maps: " + Words.some(files)
                        + ". To ship them, give them to the goal assets, whose folder is src/main/assets."));
    }

    private static void among(Folder folder, Predicate<String> kind, Consumer<List<String>> report) {
        List<String> files = folder.unclaimed().stream()
                .filter(file -> kind.test(file.path()))
                .map(InputFile::shownAs)
                .toList();
        if (!files.isEmpty()) {
            report.accept(files);
        }
    }
}
