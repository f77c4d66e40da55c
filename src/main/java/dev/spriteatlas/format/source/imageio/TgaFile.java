package dev.spriteatlas.format.source.imageio;

import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.StillArtwork;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.awt.image.Raster;
import java.util.Arrays;

/** Has TwelveMonkeys decode a TGA, and settles what its fourth byte means. */
final class TgaFile {
    private static final int TYPE = 2;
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
        byte[] declared = Arrays.copyOf(bytes, Math.max(bytes.length, SHORTEST_WITH_FOOTER));
        declared[DESCRIPTOR] = (byte) ((bytes[DESCRIPTOR] & ~RIGHT_TO_LEFT) | (undeclaredAlpha ? Byte.SIZE : 0));
        ImageIoDecoder decoder =
                new ImageIoDecoder("TGA", () -> new TGAImageReaderSpi().createReaderInstance(), declared);
        return StillArtwork.of(decoder.size(), bytes, () -> {
            boolean greyWithAlpha = (bytes[TYPE] & ~RUN_LENGTHS) == GREY && bytes[DEPTH] == Short.SIZE;
            Image image = orientation.upright(greyWithAlpha ? greyWithAlpha(decoder) : decoder.decode());
            return undeclaredAlpha ? Transforms.opaqueIfBlank(image) : image;
        });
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
