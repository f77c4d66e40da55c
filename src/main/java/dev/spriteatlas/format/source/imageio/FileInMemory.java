package dev.spriteatlas.format.source.imageio;

import java.io.EOFException;
import java.io.IOException;
import javax.imageio.stream.ImageInputStreamImpl;

/** A file's bytes, for ImageIO. Unlike ImageIO's own streams it knows its length, and forgets nothing that was read. */
final class FileInMemory extends ImageInputStreamImpl {

    private final byte[] bytes;
    /** A decoder may look past the end, but one that meets damaged data may do so for ever. */
    private int readsLeftPastTheEnd = 100;

    FileInMemory(byte[] bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read() {
        bitOffset = 0;
        return streamPos < bytes.length ? bytes[(int) streamPos++] & 0xFF : end();
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        bitOffset = 0;
        if (length > 0 && streamPos >= bytes.length) {
            return end();
        }
        int count = (int) Math.max(0, Math.min(length, bytes.length - streamPos));
        System.arraycopy(bytes, (int) Math.min(streamPos, bytes.length), into, offset, count);
        streamPos += count;
        return count;
    }

    /** Unchecked, since that reader catches the checked ones. */
    private int end() {
        if (--readsLeftPastTheEnd < 0) {
            throw new IllegalStateException("it ends before its pixels do");
        }
        return -1;
    }

    @Override
    public long length() {
        return bytes.length;
    }

    @Override
    public void seek(long position) throws IOException {
        if (position < 0) {
            throw new EOFException("it refers to a place before its start");
        }
        bitOffset = 0;
        streamPos = position;
    }
}
