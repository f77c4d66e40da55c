package dev.spriteatlas.pack.read;

import dev.spriteatlas.format.page.png.PngWriter;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.source.Reads;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Renames;
import dev.spriteatlas.support.hash.Digest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pixels that are costly to make, as PNG files that last from bake to bake. Each file is named by the hash of its pixels. */
final class SavedPixels {
    private final Reads reads;
    private final Path folder;
    private final Set<Path> used = new HashSet<>();

    SavedPixels(Reads reads) {
        this.reads = reads;
        this.folder = reads.workDirectory().resolve("pixels");
    }

    private Path fileOf(Digest pixels) {
        return folder.resolve(pixels + ".png");
    }

    void save(Digest pixels, Image image) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngWriter.write(image, png);
        Files.createDirectories(folder);
        FileErrors.write(fileOf(pixels), png.toByteArray());
    }

    /** Null unless the file is as it was written. */
    @Nullable
    Image load(Digest pixels) throws IOException {
        try {
            Image image = SourceTypes.open(Files.readAllBytes(fileOf(pixels)), Options.DEFAULTS, reads.decoding())
                    .decode(0)
                    .image();
            return image.digest().equals(pixels) ? image : null;
        } catch (NoSuchFileException | FormatException lost) {
            return null;
        }
    }

    void keep(Digest pixels) {
        used.add(fileOf(pixels));
    }

    void dropUnused() throws IOException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                files.filter(file -> !used.contains(file)).forEach(Renames::deleteIfPossible);
            }
        }
    }
}
