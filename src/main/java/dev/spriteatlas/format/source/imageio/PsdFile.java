package dev.spriteatlas.format.source.imageio;

import com.twelvemonkeys.imageio.plugins.psd.PSDImageReaderSpi;
import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.StillArtwork;
import dev.spriteatlas.format.source.icc.ProfiledArtwork;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Checks that a Photoshop file has a flattened picture that can be read, and has TwelveMonkeys decode it. */
final class PsdFile {
    private static final int HEADER_BYTES = 26;
    private static final int RGB = 3;
    private static final int CMYK = 4;
    private static final Set<Integer> READABLE_MODES = Set.of(0, 1, 2, RGB, CMYK, 8);
    private static final int PROFILE = 1039;
    private static final int VERSION_INFO = 1057;
    private static final short UNKNOWN_RESOURCE = 4999;

    private PsdFile() {}

    static Artwork open(byte[] bytes) throws FormatException {
        ByteBuffer file = ByteBuffer.wrap(bytes.clone());
        try {
            Limits.checkImage("the image", file.getInt(18), file.getInt(14));
            int depth = file.getChar(22);
            int mode = file.getChar(24);
            if (depth > 16 || !READABLE_MODES.contains(mode)) {
                throw new FormatException(
                        "it is a Lab, multichannel or 32-bit PSD; in Image > Mode, choose RGB Color and 8 Bits/Channel");
            }
            ByteArrayOutputStream profile = new ByteArrayOutputStream();
            int layersStart = readResources(file, mode == CMYK, profile);
            byte[] flattened = PsdLayers.replacedByOneBlank(file, layersStart);
            ImageIoDecoder decoder =
                    new ImageIoDecoder("PSD", () -> new PSDImageReaderSpi().createReaderInstance(), flattened);
            long memory = StillArtwork.memoryFor(decoder.size(), bytes) * Math.max(1, depth / Byte.SIZE);
            // Inks are converted by the JDK's colour management.
            Artwork artwork = new StillArtwork(
                    memory,
                    () -> depth == 16 || mode != RGB ? withoutWhiteMatte(decoder.decode()) : decoder.decode(),
                    List.of(),
                    mode == CMYK);
            return ProfiledArtwork.of(artwork, profile.toByteArray());
        } catch (IndexOutOfBoundsException e) {
            throw new FormatException("the PSD data is truncated or damaged", e);
        }
    }

    /** Takes the profile out, except that of inks, which the decoder needs. Returns where the resources end. */
    private static int readResources(ByteBuffer file, boolean keepProfile, ByteArrayOutputStream profile)
            throws FormatException {
        long start = HEADER_BYTES + Integer.BYTES + Integer.toUnsignedLong(file.getInt(HEADER_BYTES));
        long end = start
                + Integer.BYTES
                + Integer.toUnsignedLong(
                        file.getInt(Objects.checkIndex((int) Math.min(start, file.limit()), file.limit())));
        long at = start + Integer.BYTES;
        while (at + 12 <= Math.min(end, file.limit())) {
            int id = file.getChar((int) at + 4);
            int lengthAt = (int) at + 6 + evenUp(1 + (file.get((int) at + 6) & 0xFF));
            if (id == PROFILE && !keepProfile) {
                byte[] icc = new byte[Objects.checkIndex(file.getInt(lengthAt), file.limit())];
                file.get(lengthAt + Integer.BYTES, icc);
                profile.writeBytes(icc);
                file.putShort((int) at + 4, UNKNOWN_RESOURCE);
            } else if (id == VERSION_INFO && file.get(lengthAt + 2 * Integer.BYTES) == 0) {
                throw new FormatException(
                        "it was saved without its flattened picture; save it with Maximize Compatibility turned on");
            }
            long length = Integer.toUnsignedLong(file.getInt(lengthAt));
            at = lengthAt + Integer.BYTES + length + length % 2;
        }
        return (int) Math.min(end, file.limit());
    }

    private static int evenUp(int length) {
        return length + length % 2;
    }

    /** Photoshop blends the flattened picture with white. TwelveMonkeys undoes that for 8-bit RGB only. */
    private static Image withoutWhiteMatte(Image image) {
        int[] pixels = image.pixels();
        for (int i = 0; i < pixels.length; i++) {
            int alpha = Image.alpha(pixels[i]);
            int white = 255 - alpha;
            pixels[i] = Image.rgba(
                    Math.max(0, Image.red(pixels[i]) - white),
                    Math.max(0, Image.green(pixels[i]) - white),
                    Math.max(0, Image.blue(pixels[i]) - white),
                    alpha);
        }
        return Transforms.unpremultiply(image);
    }
}
