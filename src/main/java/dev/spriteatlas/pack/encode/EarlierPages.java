package dev.spriteatlas.pack.encode;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.format.page.png.EncodedBand;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.OutputAlteredException;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The page files of the last build that are still intact, by what they were made from. */
public final class EarlierPages {
    private final Map<Digest, EncodedFile> filesByKey = new HashMap<>();
    private final Map<Digest, Path> pathsByContent = new HashMap<>();
    private final Map<Digest, BandLocation> bandsByKey = new HashMap<>();
    private final Map<Path, Fingerprint> intactOutputs;

    private record BandLocation(Path file, EncodedFile.StoredBand band) {}

    public EarlierPages(List<EncodedFile> earlier, Map<Path, Fingerprint> intactOutputs) {
        this.intactOutputs = intactOutputs;
        for (Map.Entry<Path, Fingerprint> output : intactOutputs.entrySet()) {
            pathsByContent.put(output.getValue().digest(), output.getKey());
        }
        for (EncodedFile file : earlier) {
            Path path = pathsByContent.get(file.content());
            if (path != null) {
                filesByKey.put(file.key(), file);
                for (EncodedFile.StoredBand band : file.bands()) {
                    bandsByKey.put(band.key(), new BandLocation(path, band));
                }
            }
        }
    }

    @Nullable
    EncodedFile file(Digest key) {
        return filesByKey.get(key);
    }

    /** An earlier file as an output of this build: left where it is, or copied if its name has changed. */
    Output reuse(EncodedFile file, Path target, Staging staging) throws IOException {
        Fingerprint present = intactOutputs.get(target);
        if (present != null && present.digest().equals(file.content())) {
            return Output.kept(target, file.content());
        }
        Path earlier = requireNonNull(pathsByContent.get(file.content()));
        StagedFile copy = staging.write(out -> Files.copy(earlier, out));
        if (!copy.digest().equals(file.content())) {
            throw new OutputAlteredException(earlier);
        }
        return new Output(target, copy);
    }

    /** Null if there is no such band, or its page has been removed or altered since the build began. */
    @Nullable
    EncodedBand band(Digest key, int rows) {
        BandLocation location = bandsByKey.get(key);
        if (location == null) {
            return null;
        }
        try (InputStream in = Files.newInputStream(location.file())) {
            in.skipNBytes(location.band().offset());
            EncodedBand band = new EncodedBand(
                    in.readNBytes(location.band().length()),
                    rows,
                    location.band().adler());
            return band.isIntact() && band.checksum() == location.band().checksum() ? band : null;
        } catch (IOException e) {
            return null;
        }
    }
}
