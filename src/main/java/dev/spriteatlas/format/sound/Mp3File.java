package dev.spriteatlas.format.sound;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.BitstreamException;
import javazoom.jl.decoder.DecoderException;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;

/** An MP3, which JLayer decodes. The silence that the encoder added at both ends is cut off, if the file says how long it is. */
final class Mp3File {
    /** Every decoder puts so many frames of samples before the first. */
    private static final int DECODER_DELAY = 529;

    /** JLayer takes 32700 for full scale. */
    private static final float TO_FULL_SCALE = 32768f / 32700;

    private static final int FIRST_BYTES = 1 << 16;
    private static final int APE_FOOTER_BYTES = 32;

    private Mp3File() {}

    /**
     * What the first block says of the others, if it is a Xing header and so holds no sound.
     *
     * @param blocks 0 if it does not count them
     * @param delay the frames to drop at the start
     * @param padding those to drop at the end
     */
    private record Contents(boolean hasHeader, long blocks, int delay, int padding) {
        static Contents of(SoundBytes in, long start, Header first) throws IOException {
            boolean isMono = first.mode() == Header.SINGLE_CHANNEL;
            long tag = start + 4 + (first.version() == Header.MPEG1 ? (isMono ? 17 : 32) : (isMono ? 9 : 17));
            if (!in.text(tag, 4).matches("Xing|Info")) {
                return new Contents(in.text(start + 36, 4).equals("VBRI"), 0, 0, 0);
            }
            ByteBuffer xing = in.read(tag, 144).order(ByteOrder.BIG_ENDIAN);
            int fields = xing.getInt(4);
            long blocks = (fields & 1) == 0 ? 0 : Integer.toUnsignedLong(xing.getInt(8));
            int lame = 8 + 4 * Integer.bitCount(fields & 0b1011) + ((fields & 0b100) == 0 ? 0 : 100);
            if (!in.text(tag + lame, 4).matches("LAME|Lav[cf]|L3\\.9")) {
                return new Contents(true, blocks, 0, 0);
            }
            int gaps = xing.getInt(lame + 20);
            return new Contents(
                    true, blocks, ((gaps >> 12) & 0xFFF) + DECODER_DELAY, Math.max(0, (gaps & 0xFFF) - DECODER_DELAY));
        }
    }

    static void decode(SoundBytes in, WavWriter out) throws IOException, FormatException {
        long start =
                in.text(0, FIRST_BYTES).chars().takeWhile(each -> each == 0).count();
        try {
            decode(in, start, new Bitstream(new BufferedInputStream(in.stream(start, endOfSound(in)))), out);
        } catch (BitstreamException | DecoderException e) {
            throw Sounds.damaged(out);
        }
    }

    private static void decode(SoundBytes in, long start, Bitstream blocks, WavWriter out)
            throws IOException, FormatException, BitstreamException, DecoderException {
        long unbroken = Mp3Blocks.count(in, start, out);
        Header header = blocks.readFrame();
        if (header == null || unbroken == 0) {
            throw Sounds.damaged(out);
        }
        Contents contents = Contents.of(in, start, header);
        int frameBytes = 2 * channels(header);
        int blockFrames = header.layer() == 3 && header.version() != Header.MPEG1 ? 576 : 1152;
        long end = contents.blocks() == 0 ? Long.MAX_VALUE : contents.blocks() * blockFrames - contents.padding();
        OutputBuffer samples = new OutputBuffer(channels(header), false);
        samples.setReplayGainScale(TO_FULL_SCALE);
        MP3Decoder decoder = new MP3Decoder();
        decoder.setOutputBuffer(samples);
        // JLayer fills its shared tables while it decodes its first block, and takes no lock for that.
        synchronized (Mp3File.class) {
            decoder.decodeFrame(header, blocks);
        }
        long at = contents.hasHeader() ? -blockFrames : 0;
        while (true) {
            int frames = samples.reset() / frameBytes;
            // Files that were joined keep the first one's header, so what follows its count is sound too.
            long last = at >= end + contents.padding() && at >= 0 ? Long.MAX_VALUE : end;
            int from = (int) Math.max(0, Math.min(frames, contents.delay() - at));
            int to = (int) Math.max(from, Math.min(frames, last - Math.max(0, at)));
            out.samples(ByteBuffer.wrap(samples.getBuffer(), from * frameBytes, (to - from) * frameBytes));
            at += blockFrames;
            blocks.closeFrame();
            header = blocks.readFrame();
            if (header == null) {
                break;
            }
            if (--unbroken == 0) {
                throw Sounds.damaged(out);
            }
            decoder.decodeFrame(header, blocks);
        }
        // Some encoders count the header among the blocks.
        if (at < (contents.blocks() - 1) * blockFrames) {
            throw new FormatException("it is damaged or cut short: it holds less sound than its header says");
        }
    }

    private static int channels(Header header) {
        return header.mode() == Header.SINGLE_CHANNEL ? 1 : 2;
    }

    /** JLayer drops a block that a tag follows. */
    private static long endOfSound(SoundBytes in) throws IOException {
        long end = in.size();
        if (in.text(end - Mp3Blocks.ID3V1_BYTES, 3).equals("TAG")) {
            end -= Mp3Blocks.ID3V1_BYTES;
        }
        if (in.text(end - APE_FOOTER_BYTES, 8).equals("APETAGEX")) {
            ByteBuffer footer = in.read(end - APE_FOOTER_BYTES, APE_FOOTER_BYTES);
            boolean hasHeader = footer.getInt(20) < 0;
            end -= Integer.toUnsignedLong(footer.getInt(12)) + (hasHeader ? APE_FOOTER_BYTES : 0);
        }
        return end;
    }
}
