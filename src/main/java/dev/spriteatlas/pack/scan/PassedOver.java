package dev.spriteatlas.pack.scan;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.SCALES;

import dev.spriteatlas.format.source.OtherFiles;
import dev.spriteatlas.options.Options;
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
        } else if (List.of("ttf", "otf", "ttc", "woff", "woff2", "fnt").contains(Names.extension(file.path()))) {
            fonts.add(file.shownAs());
        }
    }

    void warn(Options options, Findings.Builder findings) {
        List<String> bitmapFonts = fonts.isEmpty()
                ? fonts
                : fonts.stream()
                        .filter(font -> Names.extension(font).equals("fnt"))
                        .toList();
        if (!bitmapFonts.isEmpty() && options.get(SCALES).stream().anyMatch(scale -> !scale.isOne())) {
            findings.warn(
                    "With ",
                    SCALES,
                    ", the image of a bitmap font is resized, but the places of its glyphs are not, so its text is garbled at every scale but 1: "
                            + Words.some(bitmapFonts) + ". Move each font and its image to src/main/resources.");
        }
        if (!unsupported.isEmpty()) {
            findings.warn(
                    "Not packing " + Words.count(unsupported.size(), "image") + " of an unsupported type: "
                            + Words.some(unsupported) + ". Export to PNG, or silence this with ",
                    EXCLUDES,
                    ".");
        }
        if (!fonts.isEmpty()) {
            findings.warn(
                    "Fonts are not packed, and do not reach the jar from here: " + Words.some(fonts)
                            + ". Move them to src/main/resources. A bitmap font's image may stay among the sprites, with trim=false.");
        }
        if (!packJsons.isEmpty()) {
            findings.warn(
                    "libGDX's pack.json is not read: " + Words.some(packJsons) + ". Write its settings again ",
                    Term.IN_THE_SETTINGS,
                    " or in " + SettingsFile.NAME + ", by the table in the plugin's docs/migrating-from-libgdx.md.");
        }
    }
}
