package dev.spriteatlas.bundle;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.hash.Digest;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** Writes the format that docs/formats.md describes. Assets pass through one small buffer. */
final class BundleWriter {
    private static final byte[] MAGIC = "ATLASBDL".getBytes(US_ASCII);
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 32;
    private static final int ENTRY_BYTES = 23;
    private static final int ALIGNMENT = 16;

    private final byte[] buffer = new byte[1 << 16];

    static boolean isBundle(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
        }
    }

    /** Takes assets sorted by name. */
    void write(List<Asset> assets, Path file) throws IOException {
        int indexBytes = assets.stream()
                .mapToInt(asset -> ENTRY_BYTES + asset.name().getBytes(UTF_8).length)
                .sum();
        ByteBuffer index = ByteBuffer.allocate(indexBytes).order(ByteOrder.LITTLE_ENDIAN);
        long end = (long) HEADER_BYTES + indexBytes;
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), buffer.length)) {
            out.write(new byte[(int) end]);
            for (Asset asset : assets) {
                int gap = (int) (-end & (ALIGNMENT - 1));
                out.write(new byte[gap]);
                CRC32 checksum = new CRC32();
                long size = copy(asset, new CheckedOutputStream(out, checksum));
                byte[] name = asset.name().getBytes(UTF_8);
                index.putLong(end + gap)
                        .putLong(size)
                        .putInt((int) checksum.getValue())
                        .put((byte) asset.type())
                        .putShort((short) name.length)
                        .put(name);
                end += gap + size;
            }
        }
        try (OutputStream start = Files.newOutputStream(file, StandardOpenOption.WRITE)) {
            start.write(header(assets.size(), index.array(), end));
            start.write(index.array());
        }
    }

    private long copy(Asset asset, OutputStream out) throws IOException {
        MessageDigest hash = Digest.start();
        long size = 0;
        try (InputStream in = Files.newInputStream(asset.input().file())) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                hash.update(buffer, 0, count);
                out.write(buffer, 0, count);
                size += count;
            }
        }
        asset.input().wasRead(Digest.finish(hash));
        return size;
    }

    private static byte[] header(int count, byte[] index, long fileBytes) {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        header.put(MAGIC).putInt(VERSION).putInt(count).putLong(fileBytes).putInt(index.length);
        CRC32 checksum = new CRC32();
        checksum.update(header.array(), 0, header.position());
        checksum.update(index);
        return header.putInt((int) checksum.getValue()).array();
    }
}
