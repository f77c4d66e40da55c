package dev.spriteatlas.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * Streams one asset of a bundle. The read that reaches the asset's end fails if the checksum of the whole asset is
 * wrong.
 */
final class AssetStream extends InputStream {
    private final BundleChannel file;
    private final BundleIndex.Entry entry;
    private final String shownAs;
    private final CRC32 checksum = new CRC32();
    private long done;

    AssetStream(BundleChannel file, BundleIndex.Entry entry, String shownAs) {
        this.file = file;
        this.entry = entry;
        this.shownAs = shownAs;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = (int) Math.min(length, entry.size - done);
        file.fill(entry.offset + done, ByteBuffer.wrap(bytes, offset, count));
        checksum.update(bytes, offset, count);
        done += count;
        if (done == entry.size && (int) checksum.getValue() != entry.checksum) {
            throw new IOException(shownAs + " is damaged: its checksum is wrong");
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public int available() {
        return (int) Math.min(Integer.MAX_VALUE, entry.size - done);
    }
}
