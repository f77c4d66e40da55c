package dev.spriteatlas.pack;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.pack.export.Templates;
import dev.spriteatlas.pack.plan.KeptManifests;
import dev.spriteatlas.pack.plan.OldLayout;
import dev.spriteatlas.pack.source.Listing;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All the files that a bake may read. */
record Inputs(Listing listing, Templates templates, KeptManifests kept) {
    List<InputFile> files() {
        List<InputFile> files = new ArrayList<>(listing.files());
        files.addAll(templates.inputs());
        files.addAll(kept.inputs());
        files.addAll(listing.named().all());
        return files;
    }

    Findings findings() {
        return listing.findings().plus(templates.findings());
    }

    /** The layout that each variant starts from: that of a release, or for a running game that of the last bake. */
    Map<Scale, OldLayout> oldLayouts(boolean forARunningGame, Findings.Builder findings) throws IOException {
        Map<Scale, OldLayout> old = new HashMap<>(kept.read(findings));
        if (forARunningGame) {
            old.putAll(kept.lastPublished());
        }
        return old;
    }
}
