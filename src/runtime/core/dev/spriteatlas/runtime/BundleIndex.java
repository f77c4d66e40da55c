package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * Reads and checks the header and the index of a bundle. The index gives each asset's name, type, position, size and
 * checksum.
 */
final class BundleIndex {
    private static final long MAGIC = ByteBuffer.wrap("ATLASBDL".getBytes(US_ASCII))
            .order(ByteOrder.LITTLE_ENDIAN)
            .getLong();
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 32;
    private static final int ENTRY_BYTES = 23;
    private static final AssetType[] TYPES = AssetType.values();

    private BundleIndex() {}

    static final class Entry {
        final long offset;
        final long size;
        final int checksum;
        final AssetType type;

        final int nameBytes;

        /** Decodes the array directly, since a ByteBuffer is several times slower in a JVM that has just started. */
        private Entry(byte[] index, int at) {
            offset = ((long) intAt(index, at + 4) << 32) | (intAt(index, at) & 0xFFFFFFFFL);
            size = ((long) intAt(index, at + 12) << 32) | (intAt(index, at + 8) & 0xFFFFFFFFL);
            checksum = intAt(index, at + 16);
            int code = index[at + 20] & 0xFF;
            type = code < TYPES.length ? TYPES[code] : AssetType.OTHER;
            nameBytes = intAt(index, at + 19) >>> 16;
        }

        private static int intAt(byte[] bytes, int at) {
            return (bytes[at] & 0xFF)
                    | ((bytes[at + 1] & 0xFF) << 8)
                    | ((bytes[at + 2] & 0xFF) << 16)
                    | (bytes[at + 3] << 24);
        }
    }

    /**
     * Returns the entries by asset name, in the order of the file. If the file is flawed, the IOException's message
     * says what is wrong.
     */
    static Map<String, Entry> read(BundleChannel file) throws IOException {
        byte[] headerBytes = readAt(file, 0, HEADER_BYTES);
        ByteBuffer header = ByteBuffer.wrap(headerBytes).order(ByteOrder.LITTLE_ENDIAN);
        if (header.getLong() != MAGIC) {
            throw new IOException("it is not an asset bundle");
        }
        int version = header.getInt();
        if (version != VERSION) {
            throw new IOException("it has version " + version + ", and this reader knows up to " + VERSION);
        }
        int count = header.getInt();
        long fileBytes = header.getLong();
        int indexBytes = header.getInt();
        if (fileBytes != file.size()) {
            throw new IOException(
                    "it is truncated or damaged: it has " + file.size() + " bytes, and its header says " + fileBytes);
        }
        if (indexBytes < 0
                || indexBytes > fileBytes - HEADER_BYTES
                || indexBytes > Runtime.getRuntime().maxMemory() / 4) {
            throw new IOException("its header is damaged");
        }
        byte[] index = readAt(file, HEADER_BYTES, indexBytes);
        CRC32 checksum = new CRC32();
        checksum.update(headerBytes, 0, header.position());
        checksum.update(index, 0, indexBytes);
        if ((int) checksum.getValue() != header.getInt()) {
            throw new IOException("its index is damaged");
        }
        return entries(index, count, fileBytes);
    }

    private static Map<String, Entry> entries(byte[] index, int count, long fileBytes) throws IOException {
        Map<String, Entry> entries = new LinkedHashMap<>(2 * Math.max(0, Math.min(count, index.length / ENTRY_BYTES)));
        int at = 0;
        while (index.length - at >= ENTRY_BYTES) {
            Entry entry = new Entry(index, at);
            at += ENTRY_BYTES;
            if (entry.nameBytes > index.length - at
                    || entry.offset < 0
                    || entry.size < 0
                    || entry.size > fileBytes - entry.offset) {
                throw new IOException("its index is damaged");
            }
            entries.put(new String(index, at, entry.nameBytes, UTF_8), entry);
            at += entry.nameBytes;
        }
        if (at != index.length || entries.size() != count) {
            throw new IOException("its index is damaged");
        }
        return entries;
    }

    private static byte[] readAt(BundleChannel file, long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.fill(offset, ByteBuffer.wrap(bytes));
        return bytes;
    }
}
