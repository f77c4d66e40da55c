package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;

import dev.spriteatlas.options.AlsoRead;
import dev.spriteatlas.pack.scan.UnreadFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The one warning about all the files that {@code alsoRead} would read differently. */
final class UnreadFiles {
    private final List<UnreadFile> files;

    UnreadFiles(List<UnreadFile> foundByScan) {
        this.files = new ArrayList<>(foundByScan);
    }

    void add(UnreadFile file) {
        files.add(file);
    }

    void warn(Findings.Builder findings) {
        if (files.isEmpty()) {
            return;
        }
        Set<AlsoRead> line = EnumSet.noneOf(AlsoRead.class);
        List<String> shown = new ArrayList<>();
        for (UnreadFile file : files) {
            // The new line replaces the one in force, so it repeats that.
            line.addAll(file.options().get(ALSO_READ));
            line.add(file.needs());
            shown.add(file.input().shownAs()
                    + switch (file.needs()) {
                        case FRAMES -> " (animated, and only its first frame is packed)";
                        case SHEETS -> " (describes a sheet, which is packed whole)";
                        default -> " (not packed)";
                    });
        }
        String value = line.stream().map(Names::of).collect(Collectors.joining(","));
        findings.warn(
                Words.count(files.size(), "file") + " not read in full: " + Words.some(shown)
                        + ". Add the line alsoRead=" + value.replace(",", ", ") + " to atlas.properties, or set ",
                ALSO_READ.setTo(value),
                " ",
                Term.IN_THE_SETTINGS,
                ", or silence this with ",
                EXCLUDES,
                ".");
    }
}
