package dev.spriteatlas.format.page.bc7;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.graphics.atlas.GpuContainer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;

/** Writes a KTX or KTX 2 file of BC7 blocks. Each mipmap level has its place from the start, so all can grow at once. */
public final class Bc7File {
    private static final int GL_COMPRESSED_RGBA_BPTC_UNORM = 0x8E8C;
    private static final int GL_RGBA = 0x1908;
    private static final int VK_FORMAT_BC7_UNORM_BLOCK = 145;
    private static final int KHR_DF_MODEL_BC7 = 134;
    private static final int HEADER_BYTES = 80;
    private static final int LEVEL_ENTRY_BYTES = 24;
    private static final int DESCRIPTOR_BYTES = 44;

    private final SeekableByteChannel out;
    private final int width;
    private final int height;
    /** Where the next blocks of each level go. */
    private final long[] positions;

    public Bc7File(
            SeekableByteChannel out, GpuContainer container, int width, int height, int levels, boolean premultiplied)
            throws IOException {
        this.out = out;
        this.width = width;
        this.height = height;
        this.positions = new long[levels];
        if (container == GpuContainer.KTX) {
            startVersion1();
        } else {
            startVersion2(premultiplied);
        }
    }

    /** Adds the next rows of blocks to a level. */
    public void append(int level, byte[] blocks) throws IOException {
        write(positions[level], ByteBuffer.wrap(blocks));
        positions[level] += blocks.length;
    }

    /** The largest level comes first, and each follows its length. */
    private void startVersion1() throws IOException {
        ByteBuffer header = header("11", HEADER_BYTES);
        // The byte order; no type, of size 1; no format but the internal one, and its base.
        putInts(header, 0x04030201, 0, 1, 0, GL_COMPRESSED_RGBA_BPTC_UNORM, GL_RGBA);
        // No depth, no array, one face, no keys.
        putInts(header, width, height, 0, 0, 1, positions.length, 0);
        long position = header.position();
        write(0, header.flip());
        for (int level = 0; level < positions.length; level++) {
            write(position, buffer(Integer.BYTES).putInt(bytes(level)).flip());
            positions[level] = position + Integer.BYTES;
            position = positions[level] + bytes(level);
        }
    }

    /** The smallest level comes first, at a multiple of a block's length. */
    private void startVersion2(boolean premultiplied) throws IOException {
        int descriptor = HEADER_BYTES + LEVEL_ENTRY_BYTES * positions.length;
        ByteBuffer header = header("20", (descriptor + DESCRIPTOR_BYTES + 15) / 16 * 16);
        long position = header.capacity();
        for (int level = positions.length - 1; level >= 0; level--) {
            positions[level] = position;
            position += bytes(level);
        }
        // A type of size 1, no depth, no array, one face, no supercompression.
        putInts(header, VK_FORMAT_BC7_UNORM_BLOCK, 1, width, height, 0, 0, 1, positions.length, 0);
        putInts(header, descriptor, DESCRIPTOR_BYTES);
        header.position(HEADER_BYTES);
        for (int level = 0; level < positions.length; level++) {
            header.putLong(positions[level]).putLong(bytes(level)).putLong(bytes(level));
        }
        // Khronos's basic descriptor, version 2.
        putInts(header, DESCRIPTOR_BYTES, 0, 2 | ((DESCRIPTOR_BYTES - Integer.BYTES) << 16));
        // The primaries of BT.709, a linear transfer, and blocks of 4x4 pixels in 16 bytes.
        header.put(new byte[] {(byte) KHR_DF_MODEL_BC7, 1, 1, (byte) (premultiplied ? 1 : 0), 3, 3, 0, 0})
                .putLong(16);
        // One sample, of all 128 bits.
        putInts(header, 127 << 16, 0, 0, -1);
        write(0, header.rewind());
    }

    private int bytes(int level) {
        return Bc7Encoder.bytes(Math.max(1, width >> level), Math.max(1, height >> level));
    }

    private void write(long position, ByteBuffer bytes) throws IOException {
        out.position(position);
        while (bytes.hasRemaining()) {
            out.write(bytes);
        }
    }

    private static ByteBuffer header(String version, int capacity) {
        return buffer(capacity).put(("«KTX " + version + "»\r\n\u001A\n").getBytes(ISO_8859_1));
    }

    private static ByteBuffer buffer(int capacity) {
        return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void putInts(ByteBuffer buffer, int... values) {
        for (int value : values) {
            buffer.putInt(value);
        }
    }
}
