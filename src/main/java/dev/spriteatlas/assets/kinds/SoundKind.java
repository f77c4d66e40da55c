package dev.spriteatlas.assets.kinds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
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
            new Type("MP3", "mp3", "\\x00*\\xFF[\\xE0-\\xFF]", 24));

    @Override
    public boolean takes(InputFile file) {
        return TYPES.stream().anyMatch(type -> type.extensions().contains(Names.extension(file.path())));
    }

    @Override
    public void bake(AssetWork work) throws IOException {
        work.copy();
        InputFile file = work.file();
        flaw(
                        Names.extension(file.path()),
                        file.readStart(HEADER_BYTES),
                        file.stamp().size())
                .ifPresent(flaw -> work.warn(file, 0, flaw));
    }

    /** Takes the start of a file of so many bytes. */
    public static Optional<String> flaw(String extension, byte[] header, long size) {
        String text = new String(header, ISO_8859_1);
        // An ID3 tag may stand before any kind of sound. Its length has seven bits in each byte.
        int tag = text.startsWith("ID3") && header.length >= 10
                ? 10 + IntStream.range(6, 10).reduce(0, (sum, at) -> (sum << 7) | (header[at] & 0x7F))
                : 0;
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
