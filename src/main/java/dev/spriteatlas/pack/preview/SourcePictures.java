package dev.spriteatlas.pack.preview;

import dev.spriteatlas.format.page.png.PngWriter;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.ColourKey;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.store.state.StateFile;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The pictures that source files hold before they are cut or edited, as PNG files in the job's state. They are kept from bake to
 * bake, so that only a changed source is decoded again.
 */
public final class SourcePictures {
    /** A file's later frames are left out beyond this, or a small region of a long film would swell the preview. */
    private static final long PIXELS_OF_ONE_FILE = 16 * Limits.MEGAPIXEL;

    private final Path folder;
    private final StateFile index;
    private final Digest software;
    private final Staging staging;
    private final Decoding decoding;
    private final Map<Digest, Frames> earlier = new HashMap<>();
    private final Map<Digest, Frames> used = new LinkedHashMap<>();

    record Picture(Digest content, int width, int height) {}

    /** A file has {@code count} frames or parts, and {@code pictures} has the first of them, at least one. */
    record Frames(int count, List<Picture> pictures) {}

    /** With {@code afresh}, no picture of an earlier bake is used. */
    public SourcePictures(
            Path stateDirectory, String pluginVersion, Staging staging, Decoding decoding, boolean afresh) {
        this.decoding = decoding;
        this.folder = stateDirectory.resolve("preview-pictures");
        this.index = new StateFile(stateDirectory.resolve("preview-picture-index"));
        this.software = Digest.of(pluginVersion + " " + System.getProperty("java.vendor") + " " + Runtime.version());
        this.staging = staging;
        if (!afresh) {
            index.read(in -> in.getAll(SourcePictures::readEntry))
                    .orElse(List.of())
                    .forEach(entry -> earlier.put(entry.getKey(), entry.getValue()));
        }
    }

    Path fileOf(Picture picture) {
        return folder.resolve(picture.content() + ".png");
    }

    /** A file's copies and variants have its key, so they share its pictures. */
    Frames of(InputFile file, Options options) throws IOException {
        Digest key = software.with(file.digest()).with(options.key());
        Frames frames = used.get(key);
        if (frames == null) {
            frames = earlier.get(key);
            if (frames == null || !isIntact(frames)) {
                frames = decode(file, options);
            }
            used.put(key, frames);
        }
        return frames;
    }

    private boolean isIntact(Frames frames) throws IOException {
        for (Picture picture : frames.pictures()) {
            Fingerprint present = Fingerprint.ifPresent(fileOf(picture), null);
            if (present == null || !present.digest().equals(picture.content())) {
                return false;
            }
        }
        return true;
    }

    private Frames decode(InputFile file, Options options) throws IOException {
        try {
            byte[] bytes = file.read();
            if (!Digest.of(bytes).equals(file.digest())) {
                throw new FormatException("it changed during the build");
            }
            Artwork artwork = SourceTypes.open(bytes, options, decoding);
            List<Picture> pictures = new ArrayList<>();
            for (long pixels = 0; pictures.size() < artwork.spriteCount() && pixels < PIXELS_OF_ONE_FILE; ) {
                Image image = ColourKey.applied(artwork.decode(pictures.size()).image(), options);
                pixels += (long) image.width() * image.height();
                pictures.add(keep(image));
            }
            return new Frames(artwork.spriteCount(), pictures);
        } catch (FormatException e) {
            throw new IOException(file.shownAs() + ": " + e.reason().in(Wording.BARE), e);
        }
    }

    private Picture keep(Image image) throws IOException {
        StagedFile png = staging.write(out -> PngWriter.write(image, out));
        Picture picture = new Picture(png.digest(), image.width(), image.height());
        Files.createDirectories(folder);
        Renames.replace(png.path(), fileOf(picture));
        return picture;
    }

    /** The files that the preview of the last bake did not have. */
    public Set<Path> newFiles() {
        Set<Path> files = filesOf(used);
        files.removeAll(filesOf(earlier));
        return files;
    }

    private Set<Path> filesOf(Map<Digest, Frames> entries) {
        Set<Path> files = new HashSet<>();
        entries.values().forEach(frames -> frames.pictures().forEach(picture -> files.add(fileOf(picture))));
        return files;
    }

    /** Keeps the pictures that were asked for, and deletes the others. */
    public void save() throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        StateOutput out = new StateOutput();
        out.putAll(
                used.entrySet(),
                entry -> out.putDigest(entry.getKey())
                        .putInt(entry.getValue().count())
                        .putAll(
                                entry.getValue().pictures(),
                                picture ->
                                        out.putDigest(picture.content()).putInts(picture.width(), picture.height())));
        index.write(out.toBytes());
        Set<Path> kept = filesOf(used);
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(file -> !kept.contains(file)).forEach(Renames::deleteIfPossible);
        }
    }

    private static Map.Entry<Digest, Frames> readEntry(StateInput in) {
        return Map.entry(
                in.getDigest(),
                new Frames(
                        in.getInt(), in.getAll(each -> new Picture(each.getDigest(), each.getInt(), each.getInt()))));
    }
}
