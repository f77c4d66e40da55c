package dev.spriteatlas.pack.importers.sheet;

import dev.spriteatlas.format.source.sheet.Description;
import dev.spriteatlas.format.source.sheet.DescriptionType;
import dev.spriteatlas.format.source.sheet.DescriptionTypes;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A sheet's description as it was read from a file. */
record DescriptionFile(InputFile input, DescriptionType type, Description content) {
    /** The path without the type's ending. */
    String stem() {
        return type.stemOf(input.path());
    }

    /**
     * Gathers the descriptions that name each other as pages of one sheet, as PixiJS's multipacks do. Each list starts with the
     * description that gives the sheet its name: one that no other names, or else the first.
     */
    static List<List<DescriptionFile>> sheetsOf(List<DescriptionFile> files, Findings.Builder findings) {
        Map<String, DescriptionFile> left = new LinkedHashMap<>();
        Set<String> named = new HashSet<>();
        for (DescriptionFile file : files) {
            left.put(file.input.path(), file);
            named.addAll(file.relatedPaths());
        }
        Set<String> all = Set.copyOf(left.keySet());
        List<DescriptionFile> starts = new ArrayList<>(files);
        starts.sort(Comparator.comparing((DescriptionFile file) -> DescriptionTypes.ALL.indexOf(file.type))
                .thenComparing(file -> named.contains(file.input.path())));

        List<List<DescriptionFile>> sheets = new ArrayList<>();
        for (DescriptionFile start : starts) {
            if (left.remove(start.input.path()) != null) {
                sheets.add(start.withRelated(left, all, findings));
            }
        }
        return sheets;
    }

    private List<DescriptionFile> withRelated(
            Map<String, DescriptionFile> left, Set<String> all, Findings.Builder findings) {
        List<DescriptionFile> sheet = new ArrayList<>(List.of(this));
        for (int i = 0; i < sheet.size(); i++) {
            for (String path : sheet.get(i).relatedPaths()) {
                Optional.ofNullable(left.remove(path)).ifPresent(sheet::add);
                if (!all.contains(path)) {
                    findings.warn(sheet.get(i).input.shownAs() + ": more of its sheet is described in " + path
                            + ", which is missing or was not read.");
                }
            }
        }
        return sheet;
    }

    private List<String> relatedPaths() {
        return content.related().stream()
                .map(name -> Names.folder(input.path())
                        + Names.lastPart(Names.normalize(name).replace('\\', '/')))
                .toList();
    }
}
