package dev.spriteatlas.format.sound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** One Vorbis stream of an Ogg file, which JOrbis decodes. A file may chain several. */
final class VorbisFile {
    private static final int READ_BYTES = 1 << 14;
    private static final int HEADER_PACKETS = 3;

    /** For 3 to 8 channels: which channel of Vorbis each channel of a WAV is. */
    private static final String[] CHANNEL_ORDERS = {"021", "0123", "02134", "021534", "0216534", "02175634"};

    private final int serial;
    private final WavWriter out;
    private final LoopComments loop;
    private final StreamState packets = new StreamState();
    private final Info info = new Info();
    private final Comment comments = new Comment();
    private final DspState decoder = new DspState();
    private final Block block = new Block(decoder);
    private final ByteArrayOutputStream samples = new ByteArrayOutputStream();
    private int headers;
    private boolean hasEnded;

    /** The number of the frame that follows those written, as the pages count. It is -1 before the first samples. */
    private long position = -1;

    private VorbisFile(int serial, WavWriter out, LoopComments loop) {
        this.serial = serial;
        this.out = out;
        this.loop = loop;
        packets.init(serial);
        info.init();
        comments.init();
    }

    static void decode(SoundBytes bytes, WavWriter out) throws IOException, FormatException {
        InputStream in = bytes.stream(0, bytes.size());
        SyncState pages = new SyncState();
        Page page = new Page();
        LoopComments loop = new LoopComments();
        VorbisFile stream = null;
        for (int got = 0; got >= 0; got = fill(pages, in)) {
            for (int found = pages.pageout(page); found != 0; found = pages.pageout(page)) {
                boolean isWithin = stream != null && !stream.hasEnded;
                if (found > 0 && !isWithin && page.bos() != 0 && startsVorbis(page)) {
                    stream = new VorbisFile(page.serialno(), out, loop);
                } else if (found < 0 && (isWithin || stream == null)) {
                    throw Sounds.damaged(out);
                }
                if (found > 0 && stream != null && page.serialno() == stream.serial) {
                    stream.decode(page);
                }
            }
        }
        // Not every encoder marks its last page, so only a part of a page proves that more should follow.
        boolean endsInAPage = pages.getBufferOffset() > pages.getDataOffset();
        if (stream == null ? endsInAPage : stream.headers < HEADER_PACKETS || (!stream.hasEnded && endsInAPage)) {
            throw Sounds.cutShort();
        }
        if (stream == null) {
            throw Sounds.unsupported("an Ogg file without Vorbis");
        }
        loop.writeTo(out, stream.info.rate);
    }

    private static int fill(SyncState pages, InputStream in) throws IOException {
        int at = pages.buffer(READ_BYTES);
        int got = in.read(pages.data, at, READ_BYTES);
        pages.wrote(Math.max(0, got));
        return got;
    }

    private static boolean startsVorbis(Page page) {
        return new String(page.body_base, page.body, page.body_len, ISO_8859_1).startsWith("\1vorbis");
    }

    private void decode(Page page) throws IOException, FormatException {
        packets.pagein(page);
        Packet packet = new Packet();
        for (int found = packets.packetout(packet); found != 0; found = packets.packetout(packet)) {
            if (found < 0) {
                throw Sounds.damaged(out);
            } else if (headers < HEADER_PACKETS) {
                readHeader(packet);
            } else {
                decode(packet);
            }
        }
        hasEnded = page.eos() != 0;
        if (samples.size() > 0) {
            writeSamples(page.granulepos());
        }
    }

    private void readHeader(Packet packet) throws FormatException {
        if (info.synthesis_headerin(comments, packet) < 0) {
            // JOrbis misreads how the channels of 5.1 are coupled.
            throw info.channels > 2 ? Sounds.unsupported("surround sound in Vorbis") : Sounds.damaged(out);
        }
        if (++headers == HEADER_PACKETS) {
            out.format(info.rate, info.channels);
            decoder.synthesis_init(info);
            block.init(decoder);
            for (int i = 0; i < comments.comments; i++) {
                loop.add(comments.getComment(i));
            }
        }
    }

    private void decode(Packet packet) {
        // JOrbis would trim the end itself, but not that of a sound of one page, and never the start.
        packet.granulepos = -1;
        if (block.synthesis(packet) == 0) {
            decoder.synthesis_blockin(block);
        }
        int channels = info.channels;
        float[][][] decoded = new float[1][][];
        int[] starts = new int[channels];
        int frames = decoder.synthesis_pcmout(decoded, starts);
        byte[] bytes = new byte[frames * channels * 2];
        for (int channel = 0; channel < channels && frames > 0; channel++) {
            int from = channels < 3 || channels > 8 ? channel : CHANNEL_ORDERS[channels - 3].charAt(channel) - '0';
            for (int i = 0, at = channel * 2; i < frames; i++, at += channels * 2) {
                short sample = WavWriter.fromFloat(decoded[0][from][starts[from] + i]);
                bytes[at] = (byte) sample;
                bytes[at + 1] = (byte) (sample >> 8);
            }
        }
        decoder.synthesis_read(frames);
        samples.writeBytes(bytes);
    }

    /** A page says at which frame it ends. Frames beyond that count fill up the last page, or lead into the first. */
    private void writeSamples(long pageEnd) throws IOException, FormatException {
        int frameBytes = 2 * info.channels;
        int frames = samples.size() / frameBytes;
        boolean isCounted = pageEnd >= 0 && (hasEnded || position < 0);
        int kept = isCounted ? (int) Math.max(0, Math.min(frames, pageEnd - Math.max(0, position))) : frames;
        int skipped = hasEnded ? 0 : frames - kept;
        out.samples(ByteBuffer.wrap(samples.toByteArray(), skipped * frameBytes, kept * frameBytes));
        samples.reset();
        position = isCounted ? pageEnd : Math.max(0, position) + kept;
    }
}
