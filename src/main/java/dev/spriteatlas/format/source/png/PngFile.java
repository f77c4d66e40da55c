package dev.spriteatlas.format.source.png;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.format.png.Chunks;
import dev.spriteatlas.format.png.PngHeader;
import dev.spriteatlas.format.source.icc.ProfiledArtwork;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.graphics.image.ZlibInput;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.InflaterInputStream;

/** A PNG whose chunks have been checked, and whose pixels can be decoded. They are the stored numbers, with no gamma or profile applied. */
public final class PngFile {
    private final Set<String> flaws = new LinkedHashSet<>();
    private final List<PngChunks.Chunk> chunks;
    private final PngHeader header;
    private final Samples samples;
    private final List<ByteBuffer> imageData = new ArrayList<>();
    private Orientation orientation = Orientation.UPRIGHT;
    private ByteBuffer profile = ByteBuffer.allocate(0);
    private boolean animated;

    private PngFile(byte[] bytes) throws FormatException {
        chunks = PngChunks.read(bytes, flaws);
        header = PngHeader.read(chunks.get(0).data());
        ByteBuffer palette = ByteBuffer.allocate(0);
        ByteBuffer transparency = palette;
        for (PngChunks.Chunk chunk : chunks.subList(1, chunks.size())) {
            // What comes after the pixels is too late for a browser, which shows them as they arrive.
            boolean inTime = imageData.isEmpty();
            switch (chunk.type()) {
                case Chunks.IDAT -> {
                    if (chunk.data().hasRemaining()) {
                        imageData.add(chunk.data());
                    }
                }
                case Chunks.PLTE -> palette = chunk.data();
                case Chunks.TRNS -> transparency = chunk.data();
                case Chunks.EXIF -> orientation = inTime ? Orientation.ofExif(chunk.data()) : orientation;
                case Chunks.PROFILE -> profile = inTime ? chunk.data() : profile;
                case Chunks.ANIMATION -> animated |= inTime;
                default -> {
                    if (Chunks.isCritical(chunk.type())) {
                        throw new FormatException("it has an unexpected critical chunk, " + Chunks.name(chunk.type()));
                    }
                }
            }
        }
        if (imageData.isEmpty()) {
            throw new FormatException("it has no image data; expected an IDAT chunk");
        }
        samples = new Samples(header, palette, transparency, flaws);
    }

    public static PngFile parse(byte[] bytes) throws FormatException {
        return new PngFile(bytes);
    }

    /** As it is stored. */
    public int width() {
        return header.width();
    }

    public int height() {
        return header.height();
    }

    Orientation orientation() {
        return orientation;
    }

    /** The picture for readers that know no animation. */
    public Image decode() throws FormatException {
        return orientation.upright(decode(header.width(), header.height(), imageData));
    }

    Image decode(int width, int height, List<ByteBuffer> compressed) throws FormatException {
        try (ZlibInput data = new ZlibInput(compressed)) {
            Image image = new Scanlines(header.withSize(width, height), samples, data).read();
            if (!data.endsWell()) {
                flaws.add("its compressed pixels are complete, but their checksum is wrong or missing");
            }
            return image;
        }
    }

    /** The embedded ICC profile, or no bytes. It follows its name, a zero, and a byte for the compression method. */
    byte[] profile() {
        if (!profile.hasRemaining()) {
            return new byte[0];
        }
        byte[] chunk = new byte[profile.remaining()];
        profile.duplicate().get(chunk);
        int start = new String(chunk, ISO_8859_1).indexOf(0) + 2;
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(chunk, start, chunk.length))) {
            return in.readNBytes(ProfiledArtwork.MOST_BYTES);
        } catch (IOException e) {
            flaws.add("its colour profile is damaged, and is passed over");
            return new byte[0];
        }
    }

    /** As a decoder of another file needs an embedded PNG: still, and in sRGB. */
    public Image decodeAsShown() throws FormatException {
        Image stored = decode();
        return ProfiledArtwork.of(new PngArtwork(this), profile())
                .profile()
                .map(conversion -> conversion.convert(stored))
                .orElse(stored);
    }

    boolean isAnimated() {
        return animated;
    }

    List<PngChunks.Chunk> chunks() {
        return chunks;
    }

    /** It grows as pixels are decoded. */
    Collection<String> flaws() {
        return flaws;
    }
}
