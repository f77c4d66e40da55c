package dev.spriteatlas.format.sound;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writes a WAV of 16-bit PCM: the samples, then any other chunks, and last the header, which holds their lengths. */
final class WavWriter implements AutoCloseable {
    static final long MOST_BYTES = 0xFFFF_FFFFL;

    private static final int HEADER_BYTES = 44;

    private final Path file;
    private final FileChannel out;
    private long end = HEADER_BYTES;
    private long sampleBytes;
    private int rate;
    private int channels;

    WavWriter(Path file) throws IOException {
        this.file = file;
        this.out = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(LITTLE_ENDIAN);
    }

    /** Full scale is 1. A louder sample is clipped. */
    static short fromFloat(double sample) {
        return (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.rint(sample * 32768)));
    }

    /** Rounds a sample that fills all 32 bits. */
    static short fromInt(int sample) {
        return (short) Math.min(Short.MAX_VALUE, (sample + 0x8000L) >> 16);
    }

    /** Each part of a sound may say its format again. */
    void format(int newRate, int newChannels) throws FormatException {
        if (channels != 0 && (rate != newRate || channels != newChannels)) {
            throw new FormatException("its sample rate or its number of channels changes midway");
        }
        rate = newRate;
        channels = newChannels;
    }

    /** A frame is one sample of each channel. */
    long frames() {
        return channels == 0 ? 0 : sampleBytes / (2L * channels);
    }

    void samples(ByteBuffer interleaved) throws IOException, FormatException {
        sampleBytes += interleaved.remaining();
        append(interleaved);
    }

    /** Its content must follow, through {@link #append}. */
    void startChunk(String id, long length) throws IOException, FormatException {
        append(buffer(8).put(id.getBytes(ISO_8859_1)).putInt((int) length).flip());
    }

    void endChunk() throws IOException, FormatException {
        append(buffer((int) (end & 1)));
    }

    void append(ByteBuffer bytes) throws IOException, FormatException {
        long at = end;
        end += bytes.remaining();
        if (end > MOST_BYTES) {
            throw new FormatException("it is too long for a WAV, which holds 4 GiB");
        }
        write(bytes, at);
    }

    void finish() throws IOException {
        ByteBuffer header = buffer(HEADER_BYTES)
                .put("RIFF".getBytes(ISO_8859_1))
                .putInt((int) (end - 8))
                .put("WAVEfmt ".getBytes(ISO_8859_1))
                .putInt(16)
                .putShort((short) WavFile.PCM)
                .putShort((short) channels)
                .putInt(rate)
                .putInt(rate * channels * 2)
                .putShort((short) (channels * 2))
                .putShort((short) 16)
                .put("data".getBytes(ISO_8859_1))
                .putInt((int) sampleBytes);
        write(header.flip(), 0);
    }

    private void write(ByteBuffer bytes, long start) throws IOException {
        try {
            for (long at = start; bytes.hasRemaining(); ) {
                at += out.write(bytes, at);
            }
        } catch (IOException e) {
            throw FileErrors.naming(file, e);
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
