package dev.spriteatlas.format.source.imageio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.StillArtwork;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.awt.image.Raster;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Has TwelveMonkeys decode a TGA, and settles what its fourth byte means. */
final class TgaFile {
    private static final int HEADER_BYTES = 18;
    private static final int HAS_MAP = 1;
    private static final int TYPE = 2;
    private static final int MAP_START = 3;
    private static final int MAP_LENGTH = 5;
    private static final int MAP_DEPTH = 7;
    private static final int GREY = 3;
    private static final int RUN_LENGTHS = 8;
    private static final int DEPTH = 16;
    private static final int DESCRIPTOR = 17;
    private static final int ALPHA_BITS = 0x0F;
    private static final int RIGHT_TO_LEFT = 0x10;

    private static final int SHORTEST_WITH_FOOTER = 26;

    private TgaFile() {}

    /** Many programs write alpha without declaring it. As in a BMP, it then counts unless all of it is 0. */
    static Artwork open(byte[] bytes) throws FormatException {
        boolean undeclaredAlpha = bytes[DEPTH] == Integer.SIZE && (bytes[DESCRIPTOR] & ALPHA_BITS) == 0;
        Orientation orientation = new Orientation(false, (bytes[DESCRIPTOR] & RIGHT_TO_LEFT) != 0, false);
        // The reader looks for a footer, which a tiny file has no room for.
        byte[] mapped = withPlainMap(bytes);
        byte[] declared = Arrays.copyOf(mapped, Math.max(mapped.length, SHORTEST_WITH_FOOTER));
        declared[DESCRIPTOR] = (byte) ((bytes[DESCRIPTOR] & ~RIGHT_TO_LEFT) | (undeclaredAlpha ? Byte.SIZE : 0));
        // The reader knows 15 bits only as 16 whose last bit is no alpha.
        if (bytes[DEPTH] == 15) {
            declared[DEPTH] = 16;
            declared[DESCRIPTOR] &= (byte) ~ALPHA_BITS;
        }
        ImageIoDecoder decoder =
                new ImageIoDecoder("TGA", () -> new TGAImageReaderSpi().createReaderInstance(), declared);
        return StillArtwork.of(decoder.size(), bytes, () -> {
            boolean greyWithAlpha = (bytes[TYPE] & ~RUN_LENGTHS) == GREY && bytes[DEPTH] == Short.SIZE;
            Image image = orientation.upright(greyWithAlpha ? greyWithAlpha(decoder) : decoder.decode());
            return undeclaredAlpha ? Transforms.opaqueIfBlank(image) : image;
        });
    }

    /**
     * A colour map may leave out its first entries, which the reader needs. And the reader turns the brightest of five bits into
     * 248, not 255. So the map is written again from entry 0, with a byte for each channel.
     */
    private static byte[] withPlainMap(byte[] bytes) throws FormatException {
        ByteBuffer original = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int first = original.getChar(MAP_START);
        int count = original.getChar(MAP_LENGTH);
        int entryBytes = (Byte.toUnsignedInt(bytes[MAP_DEPTH]) + 7) / Byte.SIZE;
        boolean fiveBits = entryBytes == Short.BYTES;
        if (bytes[HAS_MAP] == 0 || (first == 0 && !fiveBits)) {
            return bytes;
        }
        int map = HEADER_BYTES + Byte.toUnsignedInt(bytes[0]);
        int mapEnd = map + count * entryBytes;
        if (mapEnd > bytes.length || first + count > Character.MAX_VALUE) {
            throw new FormatException("the TGA's colour map is truncated or damaged");
        }
        int newEntryBytes = fiveBits ? 3 : entryBytes;
        int growth = (first + count) * newEntryBytes - count * entryBytes;
        ByteBuffer file = ByteBuffer.allocate(bytes.length + growth).order(ByteOrder.LITTLE_ENDIAN);
        file.put(bytes, 0, map).put(new byte[first * newEntryBytes]);
        for (int at = map; at < mapEnd; at += entryBytes) {
            file.put(fiveBits ? widened(original.getChar(at)) : Arrays.copyOfRange(bytes, at, at + entryBytes));
        }
        file.put(bytes, mapEnd, bytes.length - mapEnd);
        file.putChar(MAP_START, (char) 0)
                .putChar(MAP_LENGTH, (char) (first + count))
                .put(MAP_DEPTH, (byte) (newEntryBytes * Byte.SIZE));
        int footer = file.capacity() - SHORTEST_WITH_FOOTER;
        if (footer >= mapEnd + growth
                && new String(file.array(), footer + 8, 10, ISO_8859_1).equals("TRUEVISION")
                && file.getInt(footer) != 0) {
            // The footer points to the extension area, which has moved.
            file.putInt(footer, file.getInt(footer) + growth);
        }
        return file.array();
    }

    private static byte[] widened(int fiveBitColour) {
        byte[] channels = new byte[3];
        for (int i = 0; i < channels.length; i++) {
            channels[i] = (byte) ((((fiveBitColour >> (5 * i)) & 31) * 255 + 15) / 31);
        }
        return channels;
    }

    /** The reader takes the two bytes for one deep grey. */
    private static Image greyWithAlpha(ImageIoDecoder decoder) throws FormatException {
        Raster samples = decoder.read(reader -> reader.read(0).getRaster());
        Image image = new Image(samples.getWidth(), samples.getHeight());
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                int sample = samples.getSample(x, y, 0);
                int grey = sample & 0xFF;
                image.set(x, y, Image.rgba(grey, grey, grey, sample >> Byte.SIZE));
            }
        }
        return image;
    }
}
