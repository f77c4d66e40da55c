package dev.spriteatlas.format.sound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** The bytes of a sound's file. They count from the end of the ID3 tags that may stand before any kind of sound. */
final class SoundBytes implements AutoCloseable {
    private static final int ID3_HEADER_BYTES = 10;
    private static final int ID3_HAS_FOOTER = 0x10;

    private final FileChannel file;
    private long start;

    SoundBytes(Path path) throws IOException {
        this.file = FileChannel.open(path);
        try {
            for (String tag = text(0, ID3_HEADER_BYTES); tagLength(tag, 0) > 0; tag = text(0, ID3_HEADER_BYTES)) {
                start += tagLength(tag, 0);
            }
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    /** Of the ID3 tag at an index, or 0 if there is none. The length has seven bits in each byte. */
    static int tagLength(String text, int at) {
        if (!text.startsWith("ID3", at) || at + ID3_HEADER_BYTES > text.length()) {
            return 0;
        }
        boolean hasFooter = text.charAt(at + 3) >= 4 && (text.charAt(at + 5) & ID3_HAS_FOOTER) != 0;
        int length = text.substring(at + 6, at + ID3_HEADER_BYTES)
                .chars()
                .reduce(0, (sum, each) -> (sum << 7) | (each & 0x7F));
        return length + (hasFooter ? 2 : 1) * ID3_HEADER_BYTES;
    }

    long size() throws IOException {
        return file.size() - start;
    }

    /** Little-endian. It is shorter where the file ends. */
    ByteBuffer read(long at, int count) throws IOException {
        ByteBuffer bytes = WavWriter.buffer(count);
        int got = at < 0 ? -1 : 0;
        while (got >= 0 && bytes.hasRemaining()) {
            got = file.read(bytes, start + at + bytes.position());
        }
        return bytes.flip();
    }

    String text(long at, int count) throws IOException {
        return ISO_8859_1.decode(read(at, count)).toString();
    }

    /** It has no buffer. */
    InputStream stream(long from, long to) {
        return new InputStream() {
            private long at = from;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] into, int offset, int count) throws IOException {
                int got = at >= to
                        ? -1
                        : file.read(ByteBuffer.wrap(into, offset, (int) Math.min(count, to - at)), start + at);
                at += Math.max(0, got);
                return got;
            }
        };
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
