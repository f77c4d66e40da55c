package dev.spriteatlas.assets.work;

import static dev.spriteatlas.options.PackOptions.COLOR_KEY;
import static dev.spriteatlas.options.PackOptions.EDIT;

import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** All that the assets of one bake can learn about each other. Threads may share it. */
final class Library {
    final AssetFolders folders;
    final Pictures pictures;
    final BakedImages images;
    final RegionNames spriteNames;
    final Set<InputFile> unshipped;

    /** What kinds have parsed, so that a tileset is read once for all its maps. */
    final Map<String, Object> parsed = new ConcurrentHashMap<>();

    private final Map<String, Options> settings;
    private final Map<Question, String> ofAll = new ConcurrentHashMap<>();

    /** The settings are those of atlas.properties, by an asset's name. */
    Library(
            AssetFolders folders,
            Pictures pictures,
            Collection<ImageUse> uses,
            Set<String> turnedImages,
            Set<String> keptImages,
            Map<String, Options> settings,
            RegionNames spriteNames,
            Set<InputFile> unshipped) {
        this.unshipped = unshipped;
        this.folders = folders;
        this.pictures = pictures;
        this.settings = settings;
        this.spriteNames = spriteNames;
        this.images = new BakedImages(
                uses,
                keptImages,
                folders.names(),
                name -> turnedImages.contains(name)
                        || !settingsOf(name).get(EDIT).isEmpty()
                        || settingsOf(name).get(COLOR_KEY).isPresent());
    }

    Options settingsOf(String name) {
        return settings.getOrDefault(name, Options.DEFAULTS);
    }

    Optional<TiledProjects.Found> classFor(String subject) {
        String[] parts = subject.split("\n", 3);
        return folders.named(parts[0]).flatMap(asset -> folders.projects().classFor(asset, parts[2], parts[1]));
    }

    /** Equal only if the question has the same answer. */
    String answer(Question question, String subject) throws IOException {
        Optional<InputFile> file = folders.named(subject);
        return switch (question) {
            case EXISTS -> String.valueOf(file.isPresent());
            case SHIPS ->
                String.valueOf(file.filter(found -> !unshipped.contains(found)).isPresent());
            case CLASS ->
                classFor(subject)
                        .map(found -> Digest.of(found.folder() + found.type().fingerprint())
                                .toString())
                        .orElse("");
            case CONTENT ->
                file.isEmpty() ? "" : file.get().shownAs() + file.get().digest();
            case IMAGE_SIZE -> file.isEmpty() ? "" : pictures.size(file.get()).toString();
            case BAKED_IMAGES -> images.of(subject).toString();
            // With the lines' places, which warnings name.
            case SETTINGS ->
                settingsOf(subject).key() + settingsOf(subject).describe(EDIT).in(Wording.BARE);
            case ALL_NAMES ->
                ofAll.computeIfAbsent(
                        question,
                        unused -> Digest.of(folders.names().toString()).toString());
            case SPRITE_NAMES ->
                ofAll.computeIfAbsent(
                        question, unused -> Digest.of(spriteNames.toString()).toString());
        };
    }
}
