package game;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.io.IOException;
import java.io.InputStream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** The 16-bit samples of an Ogg Vorbis file. The library JOrbis decodes them as they are read. */
final class OggSamples extends InputStream {
    private final SyncState pages = new SyncState();
    private final Page page = new Page();
    private final StreamState packets = new StreamState();
    private final Packet packet = new Packet();
    private final Info info = new Info();
    private final DspState decoder = new DspState();
    private final Block block = new Block(decoder);
    private byte[] samples = {};
    private int next;
    private long frames;

    static AudioInputStream of(byte[] file) throws IOException {
        OggSamples ogg = new OggSamples(file);
        AudioFormat format = new AudioFormat(ogg.info.rate, 16, ogg.info.channels, true, false);
        return new AudioInputStream(ogg, format, AudioSystem.NOT_SPECIFIED);
    }

    private OggSamples(byte[] file) throws IOException {
        int at = pages.buffer(file.length);
        System.arraycopy(file, 0, pages.data, at, file.length);
        pages.wrote(file.length);
        Comment comments = new Comment();
        comments.init();
        info.init();
        for (int header = 0; header < 3; header++) {
            if (!nextPacket() || info.synthesis_headerin(comments, packet) < 0) {
                throw new IOException("it is damaged, or not Vorbis in mono or stereo");
            }
        }
        decoder.synthesis_init(info);
        block.init(decoder);
    }

    @Override
    public int read() {
        while (next == samples.length) {
            if (!nextPacket()) {
                return -1;
            }
            decodePacket();
        }
        return samples[next++] & 0xFF;
    }

    private boolean nextPacket() {
        while (packets.packetout(packet) != 1) {
            if (packets.eof() != 0 || pages.pageout(page) != 1) {
                return false;
            }
            if (page.bos() != 0) {
                packets.init(page.serialno());
            }
            packets.pagein(page);
        }
        return true;
    }

    private void decodePacket() {
        if (block.synthesis(packet) == 0) {
            decoder.synthesis_blockin(block);
        }
        float[][][] decoded = new float[1][][];
        int[] starts = new int[info.channels];
        int count = decoder.synthesis_pcmout(decoded, starts);
        // The last page says where the sound ends. What follows is padding, which would be a gap in a loop.
        int kept = page.eos() == 0 ? count : (int) Math.max(0, Math.min(count, page.granulepos() - frames));
        samples = new byte[2 * kept * info.channels];
        for (int i = 0; i < kept * info.channels; i++) {
            int channel = i % info.channels;
            float level = decoded[0][channel][starts[channel] + i / info.channels];
            int sample = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(level * 32768)));
            samples[2 * i] = (byte) sample;
            samples[2 * i + 1] = (byte) (sample >> 8);
        }
        decoder.synthesis_read(count);
        frames += count;
        next = 0;
    }
}
