package dev.spriteatlas.pack.encode;

import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.hash.Digest;
import java.util.List;

/**
 * What a page file was made from, and where its bands lie in it, so that the published file itself serves as the cache.
 *
 * @param key of the page's pixels and the file's kind
 * @param content the file's hash
 */
public record EncodedFile(Digest key, Digest content, List<EncodedFile.StoredBand> bands) {
    /** The key is of the band's pixels and the file's kind. The checksum is its chunk's, and tells it from another. */
    public record StoredBand(Digest key, long offset, int length, int adler, int checksum) {}

    public static EncodedFile read(StateInput in) {
        return new EncodedFile(
                in.getDigest(),
                in.getDigest(),
                in.getAll(band ->
                        new StoredBand(band.getDigest(), band.getLong(), band.getInt(), band.getInt(), band.getInt())));
    }

    public void write(StateOutput out) {
        out.putDigest(key).putDigest(content);
        out.putAll(
                bands,
                band -> out.putDigest(band.key())
                        .putLong(band.offset())
                        .putInts(band.length(), band.adler(), band.checksum()));
    }
}
