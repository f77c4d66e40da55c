package dev.spriteatlas.pack.source;

import dev.spriteatlas.format.settings.FolderSettings;
import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.store.input.FolderScanner;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A sprite folder while the importers claim its files. For one thread at a time. */
public final class Folder {
    private final FolderSettings settings;
    private final Findings.Builder findings;
    private final NamedFiles named;
    private final Map<InputFile, Options> unclaimed = new LinkedHashMap<>();
    private final Neighbours neighbours;
    private final List<Source> sources = new ArrayList<>();

    public Folder(Listing listing, FolderSettings settings, Findings.Builder findings) {
        this.settings = settings;
        this.findings = findings;
        this.named = listing.named();
        for (InputFile file : listing.files()) {
            Options own = settings.optionsFor(file.path());
            if (!own.get(PackOptions.EXCLUDE) && !SettingsFile.isOne(file.path())) {
                unclaimed.put(file, own);
            }
        }
        this.neighbours = new Neighbours(unclaimed());
    }

    /** The files that are neither left out nor taken, in the order of their paths. */
    public List<InputFile> unclaimed() {
        return List.copyOf(unclaimed.keySet());
    }

    /** Keeps the file from later importers. */
    public void take(InputFile file) {
        unclaimed.remove(file);
    }

    /** Takes the source's files too. */
    public void add(Source source) {
        sources.add(source);
        take(source.file());
        for (InputFile file : source.contents().files()) {
            take(file);
        }
    }

    /** Those of all importers so far. An importer may replace one, to take a part of it away. */
    public List<Source> sources() {
        return sources;
    }

    public Options optionsFor(InputFile file) {
        Options known = unclaimed.get(file);
        return known != null ? known : settings.optionsFor(file.path());
    }

    /** For a source of two files, since a line may name either. The image lies in the description's folder or below it. */
    public Options optionsFor(InputFile description, InputFile image) {
        return settings.optionsFor(description.path(), image.path());
    }

    /** Finds the files that a description names, whether they are taken or not. */
    public Neighbours neighbours() {
        return neighbours;
    }

    /** The files that settings name by their paths. */
    public NamedFiles named() {
        return named;
    }

    public Findings.Builder findings() {
        return findings;
    }

    /** The first bytes of a file. One that cannot be read is taken and reported, and gives none. */
    public byte[] startOf(InputFile file, int bytes) {
        try {
            return file.readStart(bytes);
        } catch (IOException e) {
            take(file);
            findings.problem(FolderScanner.UNREADABLE, file.shownAs(), FileErrors.reason(e));
            return new byte[0];
        }
    }
}
