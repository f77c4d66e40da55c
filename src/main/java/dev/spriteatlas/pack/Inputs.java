package dev.spriteatlas.pack;

import dev.spriteatlas.pack.export.Templates;
import dev.spriteatlas.pack.fonts.Translations;
import dev.spriteatlas.pack.plan.KeptManifests;
import dev.spriteatlas.pack.scan.Listing;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import java.util.ArrayList;
import java.util.List;

/** All the files that a bake may read. */
record Inputs(Listing listing, Templates templates, KeptManifests kept, Translations translations) {
    List<InputFile> files() {
        List<InputFile> files = new ArrayList<>(listing.files());
        files.addAll(templates.inputs());
        files.addAll(kept.inputs());
        files.addAll(translations.inputs());
        return files;
    }

    /** Without those of the listing, which the scan passes on. */
    Findings findings() {
        return templates.findings().plus(translations.findings());
    }
}
