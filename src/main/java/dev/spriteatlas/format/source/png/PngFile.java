package dev.spriteatlas.format.source.png;

import dev.spriteatlas.format.png.Chunks;
import dev.spriteatlas.format.png.PngHeader;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.graphics.image.ZlibInput;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A PNG whose chunks have been checked, and whose pixels can be decoded. No gamma or profile is applied. */
public final class PngFile {
    private final Set<String> flaws = new LinkedHashSet<>();
    private final List<PngChunks.Chunk> chunks;
    private final PngHeader header;
    private final Samples samples;
    private final List<ByteBuffer> imageData = new ArrayList<>();
    private Orientation orientation = Orientation.UPRIGHT;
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
