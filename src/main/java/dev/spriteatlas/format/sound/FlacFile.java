package dev.spriteatlas.format.sound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.jflac.ChannelData;
import org.jflac.FLACDecoder;
import org.jflac.frame.Frame;
import org.jflac.metadata.StreamInfo;

/** A FLAC file, which jFLAC decodes. That library passes over damage, so the samples are checked against the file's own hash. */
final class FlacFile {
    /** The signature, and the block that describes the stream. That block ends in the hash. */
    private static final int HEADER_BYTES = 42;

    private static final int HASH_BYTES = 16;
    private static final int LAST_BLOCK = 0x80;
    private static final int COMMENTS = 4;
    private static final int MOST_BITS = 24;

    private FlacFile() {}

    static void decode(SoundBytes in, WavWriter out) throws IOException, FormatException {
        LoopComments loop = new LoopComments();
        long start = readMetadata(in, loop);
        // The library gets no other block, since it would hold a cover's picture whole.
        byte[] header = in.read(0, HEADER_BYTES).put(4, (byte) LAST_BLOCK).array();
        FLACDecoder decoder = new FLACDecoder(new SequenceInputStream(
                new ByteArrayInputStream(header), new BufferedInputStream(in.stream(start, in.size()))));
        StreamInfo info = decoder.readStreamInfo();
        if (info.getBitsPerSample() > MOST_BITS) {
            throw Sounds.unsupported("a FLAC of " + info.getBitsPerSample() + " bits");
        }
        out.format(info.getSampleRate(), info.getChannels());
        MessageDigest hash = md5();
        for (Frame frame = decoder.readNextFrame(); frame != null; frame = decoder.readNextFrame()) {
            write(decoder.getChannelData(), frame.header.blockSize, info, hash, out);
        }
        byte[] promised = Arrays.copyOfRange(header, HEADER_BYTES - HASH_BYTES, HEADER_BYTES);
        boolean hasHash = !Arrays.equals(promised, new byte[HASH_BYTES]);
        if (out.frames() < info.getTotalSamples()
                || (hasHash ? !Arrays.equals(promised, hash.digest()) : decoder.getBadFrames() > 0)) {
            throw new FormatException(
                    "it is damaged or cut short: its samples are not those that its header describes");
        }
        loop.writeTo(out, info.getSampleRate());
    }

    /** Returns where the sound starts. */
    private static long readMetadata(SoundBytes in, LoopComments loop) throws IOException, FormatException {
        long at = 4;
        for (int type = 0; type < LAST_BLOCK; ) {
            if (at + 4 > in.size()) {
                throw Sounds.cutShort();
            }
            int head = in.read(at, 4).order(ByteOrder.BIG_ENDIAN).getInt();
            int length = head & 0xFFFFFF;
            type = head >>> 24;
            if ((type & ~LAST_BLOCK) == COMMENTS) {
                ByteBuffer block = in.read(at + 4, length);
                skipString(block);
                for (int left = block.getInt(); left > 0; left--) {
                    loop.add(ISO_8859_1.decode(skipString(block)).toString());
                }
            }
            at += 4 + length;
        }
        return at;
    }

    /** Returns its bytes. */
    private static ByteBuffer skipString(ByteBuffer block) {
        int length = block.getInt();
        ByteBuffer string = block.slice(block.position(), length);
        block.position(block.position() + length);
        return string;
    }

    private static void write(ChannelData[] decoded, int frames, StreamInfo info, MessageDigest hash, WavWriter out)
            throws IOException, FormatException {
        int channels = info.getChannels();
        int bits = info.getBitsPerSample();
        int width = (bits + 7) / 8;
        byte[] exact = new byte[frames * channels * width];
        byte[] rounded = new byte[frames * channels * 2];
        for (int channel = 0; channel < channels; channel++) {
            int[] samples = decoded[channel].getOutput();
            for (int i = 0, at = channel; i < frames; i++, at += channels) {
                for (int part = 0; part < width; part++) {
                    exact[at * width + part] = (byte) (samples[i] >> (8 * part));
                }
                short sample = WavWriter.fromInt(samples[i] << (32 - bits));
                rounded[2 * at] = (byte) sample;
                rounded[2 * at + 1] = (byte) (sample >> 8);
            }
        }
        hash.update(exact);
        out.samples(ByteBuffer.wrap(rounded));
    }

    private static MessageDigest md5() {
        try {
            return MessageDigest.getInstance("MD5");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
