package dev.spriteatlas.format.sound;

import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** Converts sounds, by their content and whatever their names. A decoder's library is loaded only for a file that needs it. */
public final class Sounds {
    /** The extensions of the sounds that a library decodes. */
    public static final Set<String> COMPRESSED = Set.of("ogg", "oga", "mp3", "flac");

    private static final int FIRST_OGG_PACKET = 28;

    /** How a file holds its samples. */
    public enum Coding {
        PLAIN_WAV,
        /** Any other that can be rewritten as a plain one. */
        OTHER_WAV,
        /** Such as ADPCM. */
        WAV_WITHOUT_DECODER,
        NO_WAV
    }

    private Sounds() {}

    public static Coding codingOf(Path file) throws IOException, FormatException {
        try (SoundBytes in = new SoundBytes(file)) {
            if (!in.text(8, 4).equals("WAVE")) {
                return Coding.NO_WAV;
            }
            WavFile wav = new WavFile(in);
            return wav.isPlain()
                    ? Coding.PLAIN_WAV
                    : wav.canBeDecoded() ? Coding.OTHER_WAV : Coding.WAV_WITHOUT_DECODER;
        }
    }

    /** Writes a new WAV of 16-bit PCM, with the sound's sample rate and channels. */
    public static void convert(Path file, Path target) throws IOException, FormatException {
        try (SoundBytes in = new SoundBytes(file);
                WavWriter out = new WavWriter(target)) {
            try {
                decode(in, out);
            } catch (RuntimeException e) {
                // The libraries trust their input, and so fail in any way.
                throw new FormatException(damaged(out).reason(), e);
            }
            out.finish();
        }
    }

    private static void decode(SoundBytes in, WavWriter out) throws IOException, FormatException {
        String start = in.text(0, 64);
        if (start.startsWith("WAVE", 8)) {
            new WavFile(in).decode(out);
        } else if (isOpus(start)) {
            throw unsupported("in the format Opus");
        } else if (start.startsWith("OggS")) {
            VorbisFile.decode(in, out);
        } else if (start.startsWith("fLaC")) {
            FlacFile.decode(in, out);
        } else {
            Mp3File.decode(in, out);
        }
    }

    /** This and the next take the start of a file, with a character for each byte. */
    public static boolean isOpus(String start) {
        return start.startsWith("OpusHead", FIRST_OGG_PACKET);
    }

    public static int endOfTags(String start) {
        int end = 0;
        while (SoundBytes.tagLength(start, end) > 0) {
            end += SoundBytes.tagLength(start, end);
        }
        return end;
    }

    /** Whether the length of a WAV's samples is what a recorder leaves that cannot seek. */
    public static boolean isUnknownLength(long length) {
        return length >= WavFile.UNKNOWN_LENGTH;
    }

    /** Takes the words that follow "it is". */
    public static FormatException unsupported(String what) {
        return FormatException.of(
                "it is " + what + ", which ",
                AssetOptions.SOUND_FORMAT,
                " cannot decode; save it as a WAV of PCM, or set soundFormat=same for it in atlas.properties");
    }

    static FormatException cutShort() {
        return new FormatException("it is cut short");
    }

    static FormatException damaged(WavWriter out) {
        return new FormatException("it is damaged" + (out.frames() == 0 ? "" : " after " + out.frames() + " samples"));
    }
}
