package dev.spriteatlas.assets.kinds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A sound is copied. A header that no player would accept gets a warning. */
public final class SoundKind implements AssetKind {
    /** Enough for the tags that editors put before the samples. */
    private static final int HEADER_BYTES = 1 << 20;

    private record Type(String name, Set<String> extensions, Pattern start, int leastBytes) {
        Type(String name, String extensions, String start, int leastBytes) {
            this(name, Set.of(extensions.split(" ")), Pattern.compile(start, Pattern.DOTALL), leastBytes);
        }
    }

    private static final List<Type> TYPES = List.of(
            new Type("WAV", "wav", "(RIFF|RF64)....WAVE", 44),
            new Type("Ogg", "ogg oga opus", "OggS", 47),
            new Type("FLAC", "flac", "fLaC", 42),
            new Type("AIFF", "aiff aif", "FORM....AIF[FC]", 54),
            new Type("MP4", "m4a", "....ftyp", 24),
            new Type("MIDI", "mid midi", "MThd|RIFF....RMID", 22),
            new Type("AAC", "aac", "\\xFF[\\xF0\\xF1\\xF8\\xF9]|ADIF", 7),
            // A frame of layer II or III. One of layer I would start as text in UTF-16 does.
            new Type("MP3", "mp3", "\\x00*+\\xFF[\\xE2-\\xE5\\xF2-\\xF5\\xFA-\\xFD][\\x00-\\xEF]", 24));

    private static final int FIRST_OGG_PACKET = 28;
    private static final int ID3_HEADER_BYTES = 10;
    private static final int ID3_HAS_FOOTER = 0x10;

    @Override
    public boolean takes(InputFile file) {
        return TYPES.stream().anyMatch(type -> type.extensions().contains(Names.extension(file.path())));
    }

    @Override
    public void bake(AssetWork work) throws IOException {
        work.copy();
        InputFile file = work.file();
        byte[] header = file.readStart(HEADER_BYTES);
        flaw(Names.extension(file.path()), header, file.stamp().size()).ifPresent(flaw -> work.warn(file, 0, flaw));
        if (Implied.hasEngine(work.options(), "libgdx")
                && new String(header, ISO_8859_1).startsWith("OpusHead", FIRST_OGG_PACKET)) {
            work.warn(
                    file, 0, "it is in the format Opus, which libGDX cannot play on a desktop; save it as Ogg Vorbis");
        }
    }

    /** Takes the start of a file of so many bytes. */
    public static Optional<String> flaw(String extension, byte[] header, long size) {
        String text = new String(header, ISO_8859_1);
        int tag = endOfTags(text);
        if (tag >= header.length) {
            return tag < size
                    ? Optional.empty()
                    : Optional.of(size == 0 ? "it is empty" : "it is cut short: it ends in its ID3 tag");
        }
        String start = text.substring(tag);
        Type type = TYPES.stream()
                .filter(each -> each.start().matcher(start).lookingAt())
                .findFirst()
                .orElse(null);
        if (type == null) {
            return Optional.of(
                    text.startsWith("version https://git-lfs")
                            ? "it is a Git LFS pointer (run git lfs pull)"
                            : size < 12
                                    ? "it is cut short: it has only " + Words.count(size, "byte")
                                    : "it does not start like a ." + extension + " file");
        }
        if (!type.extensions().contains(extension)) {
            return Optional.of("it is in the format " + type.name()
                    + ", but engines choose their decoder by the extension ." + extension);
        }
        boolean isWhole = size - tag >= type.leastBytes()
                && (!start.startsWith("RIFF")
                        || !extension.equals("wav")
                        || holdsItsSamples(ByteBuffer.wrap(header), tag + 12, size));
        return isWhole
                ? Optional.empty()
                : Optional.of("it is cut short: its header promises more than its " + size + " bytes");
    }

    /** Any number of ID3 tags may stand before any kind of sound. A tag's length has seven bits in each byte. */
    private static int endOfTags(String header) {
        int end = 0;
        while (header.startsWith("ID3", end) && end + ID3_HEADER_BYTES <= header.length()) {
            boolean hasFooter = header.charAt(end + 3) >= 4 && (header.charAt(end + 5) & ID3_HAS_FOOTER) != 0;
            int length = IntStream.range(end + 6, end + ID3_HEADER_BYTES)
                    .reduce(0, (sum, at) -> (sum << 7) | (header.charAt(at) & 0x7F));
            end += length + (hasFooter ? 2 : 1) * ID3_HEADER_BYTES;
        }
        return end;
    }

    private static boolean holdsItsSamples(ByteBuffer header, int firstChunk, long size) {
        header.order(ByteOrder.LITTLE_ENDIAN);
        long at = firstChunk;
        while (at + 8 <= header.limit()) {
            long length = Integer.toUnsignedLong(header.getInt((int) at + 4));
            if (ISO_8859_1.decode(header.slice((int) at, 4)).toString().equals("data")) {
                // A recorder that cannot seek leaves the largest length there.
                return at + 8 + length <= size || length >= Integer.MAX_VALUE - 0xFFFF;
            }
            at += 8 + length + (length & 1);
        }
        return at + 8 <= size;
    }
}
