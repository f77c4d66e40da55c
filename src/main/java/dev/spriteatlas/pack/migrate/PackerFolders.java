package dev.spriteatlas.pack.migrate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.format.settings.SettingsFile;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A sprite folder as TexturePacker sees it. A folder's path ends in a slash, or is empty at the top.
 *
 * @param groups each folder that gets pages of its own, or whose images are ignored; parents first
 * @param otherExtensions those of the files that TexturePacker passes over
 * @param animated the PNG files of which TexturePacker takes only the first frame
 */
record PackerFolders(
        SortedMap<String, PackerSettings> groups,
        SortedSet<String> otherExtensions,
        List<String> animated,
        int settingsFiles) {
    private static final Set<String> IMAGES = Set.of("png", "jpg", "jpeg");
    private static final int PNG_HEADER_BYTES = 1 << 16;

    static PackerFolders of(List<InputFile> files, Findings.Builder findings) throws IOException {
        Map<String, PackerSettings> byFolder = new HashMap<>();
        files.stream()
                .filter(PackerFolders::isSettings)
                .sorted(Comparator.comparing(file -> Names.folder(file.path())))
                .forEach(file -> {
                    String folder = Names.folder(file.path());
                    byFolder.put(
                            folder,
                            nearest(byFolder, folder, PackerSettings.DEFAULTS).with(file, findings));
                });
        PackerFolders found = new PackerFolders(new TreeMap<>(), new TreeSet<>(), new ArrayList<>(), byFolder.size());
        for (InputFile file : files) {
            String extension = Names.extension(file.path());
            if (IMAGES.contains(extension)) {
                String folder = Names.folder(file.path());
                PackerSettings settings = nearest(byFolder, folder, PackerSettings.DEFAULTS);
                boolean isOne = settings.is(PackerKey.COMBINE_SUBDIRECTORIES) || settings.is(PackerKey.IGNORE);
                found.groups.put(isOne ? settings.folder : folder, settings);
                if (isAnimated(file)) {
                    found.animated.add(file.path());
                }
            } else if (!isSettings(file) && !SettingsFile.isOne(file.path()) && !extension.matches("md|")) {
                found.otherExtensions.add(extension);
            }
        }
        return found;
    }

    /** What a map has for a folder, or else for the closest folder above. */
    static <T> T nearest(Map<String, T> byFolder, String folder, T otherwise) {
        T found = byFolder.get(folder);
        if (found != null || folder.isEmpty()) {
            return found == null ? otherwise : found;
        }
        return nearest(byFolder, Names.folder(folder.substring(0, folder.length() - 1)), otherwise);
    }

    private static boolean isSettings(InputFile file) {
        return Names.lastPart(file.path()).equals(PackerSettings.FILE);
    }

    private static boolean isAnimated(InputFile file) throws IOException {
        String start = new String(file.readStart(PNG_HEADER_BYTES), ISO_8859_1);
        return start.contains("\0\0\0\bacTL");
    }
}
