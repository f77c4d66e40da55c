package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;

import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.format.source.OtherFiles;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.List;

/** The files among the sprites that are not packed, with one warning for each kind that a user would miss. */
final class PassedOver {
    private final List<String> unsupported = new ArrayList<>();
    private final List<String> packJsons = new ArrayList<>();

    private final List<String> fonts = new ArrayList<>();

    void add(InputFile file) {
        if (Names.lastPart(file.path()).equals("pack.json")) {
            packJsons.add(file.shownAs());
        } else if (OtherFiles.isUnsupportedImage(file.path())) {
            unsupported.add(file.shownAs());
        } else if (List.of("ttf", "otf", "ttc", "woff", "woff2").contains(Names.extension(file.path()))) {
            fonts.add(file.shownAs());
        }
    }

    void warn(Findings.Builder findings) {
        if (!unsupported.isEmpty()) {
            findings.warn(
                    "Not packing " + Words.count(unsupported.size(), "image") + " of an unsupported type: "
                            + Words.some(unsupported) + ". Export to PNG, or silence this with ",
                    EXCLUDES,
                    ".");
        }
        if (!fonts.isEmpty()) {
            findings.warn("Not packing " + Words.count(fonts.size(), "font") + ": " + Words.some(fonts)
                    + ". A TTF or OTF needs a size, as with the line fontSizes=16 in " + SettingsFile.NAME
                    + ". A font that the game loads by itself belongs in src/main/resources.");
        }
        if (!packJsons.isEmpty()) {
            findings.warn(
                    "libGDX's pack.json is not read: " + Words.some(packJsons) + ". Write its settings again ",
                    Term.IN_THE_SETTINGS,
                    " or in " + SettingsFile.NAME + ", by the table in the plugin's docs/migrating-from-libgdx.md.");
        }
    }
}
