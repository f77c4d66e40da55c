package dev.spriteatlas.format.png;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** What PNG's reader and writer share about the container. */
public final class Chunks {
    public static final long SIGNATURE = 0x89504E470D0A1A0AL;
    public static final int IHDR = 0x49484452;
    public static final int PLTE = 0x504C5445;
    public static final int TRNS = 0x74524E53;
    public static final int IDAT = 0x49444154;
    public static final int IEND = 0x49454E44;
    public static final int PROFILE = 0x69434350;
    public static final int EXIF = 0x65584966;
    public static final int ANIMATION = 0x6163544C;
    public static final int FRAME_CONTROL = 0x6663544C;
    public static final int FRAME_DATA = 0x66644154;
    public static final int HEADER_LENGTH = 13;

    /** The bytes of a chunk beside its data: length, type and checksum. */
    public static final int OVERHEAD = 12;

    private Chunks() {}

    /** The checksum of the chunk that starts at {@code start} and has {@code length} bytes of data. */
    public static int crc(byte[] bytes, int start, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, start + Integer.BYTES, Integer.BYTES + length);
        return (int) crc.getValue();
    }

    public static byte[] wrap(int type, byte[] data, int length) {
        ByteBuffer chunk = ByteBuffer.allocate(OVERHEAD + length)
                .putInt(length)
                .putInt(type)
                .put(data, 0, length);
        return chunk.putInt(crc(chunk.array(), 0, length)).array();
    }

    /** Whether a reader that does not know this type must refuse the file. */
    public static boolean isCritical(int type) {
        return (type & 0x20000000) == 0;
    }

    public static String name(int type) {
        return new String(ByteBuffer.allocate(Integer.BYTES).putInt(type).array(), ISO_8859_1)
                .replaceAll("[^A-Za-z]", "?");
    }
}
