package dev.spriteatlas.format.sound;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * The chunks of a WAV. The JDK's reader gives no loop points, and its converter lets a float above 1 wrap round. So the JDK only
 * expands A-law and mu-law.
 */
final class WavFile {
    static final int PCM = 1;

    /** A recorder that cannot seek leaves this length in the header, or a larger one. */
    static final long UNKNOWN_LENGTH = Integer.MAX_VALUE - 0xFFFF;

    private static final int FLOAT = 3;
    private static final int A_LAW = 6;
    private static final int MU_LAW = 7;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final int BLOCK_BYTES = 1 << 16;

    /** These describe the old samples, or only fill space. Loop points count frames, so they stay true. */
    private static final Set<String> OUTDATED = Set.of("fmt ", "data", "fact", "ds64", "PEAK", "levl", "JUNK");

    private final SoundBytes in;
    private final List<Chunk> chunks = new ArrayList<>();
    private final Chunk data;
    private final boolean isPlainRiff;
    private final int codec;
    private final int channels;
    private final int rate;
    private final int sampleBytes;

    private record Chunk(String id, long start, long length) {}

    WavFile(SoundBytes in) throws IOException, FormatException {
        this.in = in;
        findChunks();
        data = chunk("data");
        Chunk fmt = chunk("fmt ");
        ByteBuffer format = in.read(fmt.start(), (int) Math.min(fmt.length(), 26));
        if (format.limit() < 16 || format.getChar(2) == 0 || format.getInt(4) <= 0) {
            throw new FormatException("its header names no channels or no sample rate");
        }
        boolean isExtensible = format.getChar(0) == EXTENSIBLE && format.limit() == 26;
        isPlainRiff = !isExtensible && in.text(0, 4).equals("RIFF");
        codec = format.getChar(isExtensible ? 24 : 0);
        channels = format.getChar(2);
        rate = format.getInt(4);
        // Samples of 24 bits may lie in 4 bytes each. Some programs write a frame's size wrongly, though.
        int leastBytes = (format.getChar(14) + 7) / 8;
        sampleBytes = leastBytes == 3 && format.getChar(12) == 4 * channels ? 4 : leastBytes;
    }

    private void findChunks() throws IOException, FormatException {
        long size = in.size();
        long at = 12;
        while (at + 8 <= size) {
            String id = in.text(at, 4);
            long length = Integer.toUnsignedLong(in.read(at + 4, 4).getInt());
            long left = size - at - 8;
            if (id.equals("data")
                    && length == WavWriter.MOST_BYTES
                    && in.text(12, 4).equals("ds64")) {
                length = in.read(28, 8).getLong();
            }
            if (id.equals("data") && (length < 0 || length > left)) {
                if (length < UNKNOWN_LENGTH) {
                    throw Sounds.cutShort();
                }
                length = left;
            }
            if (length > left || !id.chars().allMatch(letter -> letter >= ' ' && letter <= '~')) {
                if (chunk("data").length() == 0) {
                    throw new FormatException("its header does not count its samples");
                }
                return;
            }
            chunks.add(new Chunk(id, at + 8, length));
            at += 8 + length;
            // Some programs leave out the zero that follows a chunk of an odd length.
            boolean lacksPadding =
                    length % 2 == 1 && in.text(at, 4).matches("fmt |data|smpl|cue |LIST|inst|acid|id3 |ID3 ");
            at += lacksPadding ? 0 : length % 2;
        }
    }

    private Chunk chunk(String id) throws FormatException {
        return chunks.stream()
                .filter(chunk -> chunk.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new FormatException("it lacks the chunk \"" + id.strip() + "\""));
    }

    boolean isPlain() {
        return isPlainRiff && codec == PCM && sampleBytes == 2;
    }

    boolean canBeDecoded() {
        return switch (codec) {
            case PCM -> sampleBytes >= 1 && sampleBytes <= 4;
            case FLOAT -> sampleBytes == 4 || sampleBytes == 8;
            case A_LAW, MU_LAW -> sampleBytes == 1;
            default -> false;
        };
    }

    void decode(WavWriter out) throws IOException, FormatException {
        if (!canBeDecoded()) {
            throw Sounds.unsupported("a WAV in ADPCM or another rare codec");
        }
        out.format(rate, channels);
        ByteBuffer expanded = codec == A_LAW || codec == MU_LAW ? expandEveryByte() : WavWriter.buffer(0);
        long count = data.length() / sampleBytes / channels * channels;
        for (long done = 0; done < count; done += BLOCK_BYTES) {
            int now = (int) Math.min(BLOCK_BYTES, count - done);
            ByteBuffer from = in.read(data.start() + done * sampleBytes, now * sampleBytes);
            byte[] to = new byte[now * 2];
            for (int i = 0; i < now; i++) {
                short sample = sample(from, i * sampleBytes, expanded);
                to[2 * i] = (byte) sample;
                to[2 * i + 1] = (byte) (sample >> 8);
            }
            out.samples(ByteBuffer.wrap(to));
        }
        for (Chunk chunk : chunks) {
            if (!OUTDATED.contains(chunk.id())) {
                copy(chunk, out);
            }
        }
    }

    private short sample(ByteBuffer from, int at, ByteBuffer expanded) {
        if (codec == FLOAT) {
            return WavWriter.fromFloat(sampleBytes == 4 ? from.getFloat(at) : from.getDouble(at));
        }
        if (codec != PCM) {
            return expanded.getShort(2 * (from.get(at) & 0xFF));
        }
        int value = 0;
        for (int i = 0; i < sampleBytes; i++) {
            value = (value >>> 8) | (from.get(at + i) << 24);
        }
        // Only samples of 8 bits have no sign.
        return WavWriter.fromInt(sampleBytes == 1 ? value ^ Integer.MIN_VALUE : value);
    }

    private ByteBuffer expandEveryByte() throws IOException {
        byte[] all = new byte[256];
        for (int i = 0; i < all.length; i++) {
            all[i] = (byte) i;
        }
        AudioFormat.Encoding law = codec == A_LAW ? AudioFormat.Encoding.ALAW : AudioFormat.Encoding.ULAW;
        AudioFormat format = new AudioFormat(law, rate, 8, 1, 1, rate, false);
        try (InputStream expanded = AudioSystem.getAudioInputStream(
                new AudioFormat(rate, 16, 1, true, false),
                new AudioInputStream(new ByteArrayInputStream(all), format, all.length))) {
            return WavWriter.buffer(2 * all.length).put(expanded.readAllBytes());
        }
    }

    private void copy(Chunk chunk, WavWriter out) throws IOException, FormatException {
        out.startChunk(chunk.id(), chunk.length());
        for (long done = 0; done < chunk.length(); done += BLOCK_BYTES) {
            out.append(in.read(chunk.start() + done, (int) Math.min(BLOCK_BYTES, chunk.length() - done)));
        }
        out.endChunk();
    }
}
