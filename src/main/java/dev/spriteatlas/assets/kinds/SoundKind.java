package dev.spriteatlas.assets.kinds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.sound.Sounds;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.SoundFormat;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A sound is copied or becomes a 16-bit WAV, as {@code soundFormat} says. A copy that no player would accept gets a warning. */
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

    private static final Set<String> DECODED_TYPES = Set.of("WAV", "Ogg", "FLAC", "MP3");

    @Override
    public boolean takes(InputFile file) {
        return TYPES.stream().anyMatch(type -> type.extensions().contains(Names.extension(file.path())));
    }

    @Override
    public void bake(AssetWork work) throws IOException, FormatException {
        InputFile file = work.file();
        String extension = Names.extension(file.path());
        SoundFormat format = work.settings().get(AssetOptions.SOUND_FORMAT);
        byte[] header = file.readStart(HEADER_BYTES);
        Optional<String> flaw = flaw(extension, header, file.stamp().size());
        if (format == SoundFormat.WAV && (extension.equals("wav") || Sounds.COMPRESSED.contains(extension))) {
            decode(work, header);
            return;
        }
        flaw.ifPresent(found -> work.warn(file, 0, found));
        if (format == SoundFormat.PLAYABLE && extension.equals("wav") && flaw.isEmpty()) {
            makePlayable(work);
        } else {
            work.copy();
        }
        if (Implied.hasEngine(work.options(), "libgdx") && Sounds.isOpus(new String(header, ISO_8859_1))) {
            work.warn(
                    file, 0, "it is in the format Opus, which libGDX cannot play on a desktop; save it as Ogg Vorbis");
        }
    }

    /** The name that an asset has after the bake, as far as sounds are concerned. */
    public static String bakedName(AssetWork work, InputFile asset) throws IOException {
        boolean isDecoded = Sounds.COMPRESSED.contains(Names.extension(asset.path()))
                && work.settings(asset).get(AssetOptions.SOUND_FORMAT) == SoundFormat.WAV;
        return isDecoded ? Names.withoutExtension(asset.path()) + ".wav" : asset.path();
    }

    /** A wrong extension does no harm here, since the result is a WAV in any case. */
    private static void decode(AssetWork work, byte[] header) throws IOException, FormatException {
        InputFile file = work.file();
        Optional<Type> type = typeOf(new String(header, ISO_8859_1));
        if (type.isPresent() && !DECODED_TYPES.contains(type.get().name())) {
            throw Sounds.unsupported("in the format " + type.get().name());
        }
        String extension =
                type.map(found -> found.extensions().iterator().next()).orElse(Names.extension(file.path()));
        Optional<String> flaw = flaw(extension, header, file.stamp().size());
        if (flaw.isPresent()) {
            throw new FormatException(flaw.get());
        }
        String name = bakedName(work, file);
        if (Sounds.codingOf(file.file()) == Sounds.Coding.PLAIN_WAV) {
            work.write(name, out -> Files.copy(file.file(), out));
        } else {
            work.writeFile(name, target -> Sounds.convert(file.file(), target));
        }
    }

    /** A WAV that cannot be rewritten is copied, since the game's engine may still play it. */
    private static void makePlayable(AssetWork work) throws IOException {
        InputFile file = work.file();
        try {
            if (Sounds.codingOf(file.file()) == Sounds.Coding.OTHER_WAV) {
                work.writeFile(file.path(), target -> Sounds.convert(file.file(), target));
                return;
            }
        } catch (FormatException e) {
            work.warn(file, 0, e.reason().in(Wording.BARE));
        }
        work.copy();
    }

    private static Optional<Type> typeOf(String header) {
        int start = Math.min(Sounds.endOfTags(header), header.length());
        return TYPES.stream()
                .filter(each -> each.start()
                        .matcher(header)
                        .region(start, header.length())
                        .lookingAt())
                .findFirst();
    }

    /** Takes the start of a file of so many bytes. */
    public static Optional<String> flaw(String extension, byte[] header, long size) {
        String text = new String(header, ISO_8859_1);
        int tag = Sounds.endOfTags(text);
        if (tag >= header.length) {
            return tag < size
                    ? Optional.empty()
                    : Optional.of(size == 0 ? "it is empty" : "it is cut short: it ends in its ID3 tag");
        }
        String start = text.substring(tag);
        Type type = typeOf(text).orElse(null);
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
                return at + 8 + length <= size || Sounds.isUnknownLength(length);
            }
            at += 8 + length + (length & 1);
        }
        return at + 8 <= size;
    }
}
