package dev.spriteatlas.format.source.imageio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.StillArtwork;
import dev.spriteatlas.format.source.icc.ProfiledArtwork;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Does for a JPEG what browsers do and ImageIO does not: orientation, CMYK, and passing over stray bytes. */
final class JpegFile {
    private static final int BASELINE = 0xC0;
    private static final int PROGRESSIVE = 0xC2;
    private static final int END_OF_IMAGE = 0xD9;
    private static final int START_OF_SCAN = 0xDA;
    private static final int EXIF = 0xE1;
    private static final int PROFILE = 0xE2;
    private static final int ADOBE = 0xEE;
    private static final int ADOBE_YCCK = 2;

    private final byte[] file;

    /** Without what misleads ImageIO. It reports only its first complaint, so a harmless one would hide real damage. */
    private final ByteArrayOutputStream tidied = new ByteArrayOutputStream();

    /** A large profile is split into numbered segments. */
    private final Map<Byte, ByteBuffer> profileParts = new TreeMap<>(Byte::compareUnsigned);

    private final List<String> warnings = new ArrayList<>();
    private Orientation orientation = Orientation.UPRIGHT;
    private boolean progressive;
    private boolean fourChannels;
    private boolean ycck;

    private JpegFile(byte[] file) {
        this.file = file;
    }

    static Artwork open(byte[] bytes) throws FormatException {
        JpegFile jpeg = new JpegFile(bytes);
        ImageIoDecoder decoder = ImageIoDecoder.ofJdk("JPEG", jpeg.tidy());
        Artwork artwork = new StillArtwork(
                StillArtwork.memoryFor(decoder.size(), bytes),
                () -> jpeg.decode(decoder),
                jpeg.warnings,
                true,
                jpeg.orientation);
        return ProfiledArtwork.of(artwork, jpeg.profile());
    }

    private byte[] profile() {
        ByteBuffer whole = ByteBuffer.allocate(
                profileParts.values().stream().mapToInt(ByteBuffer::remaining).sum());
        profileParts.values().forEach(whole::put);
        return whole.array();
    }

    private byte[] tidy() throws FormatException {
        tidied.write(file, 0, 2);
        int at = nextMarker(2);
        while (at + 4 <= file.length && byteAt(at + 1) != START_OF_SCAN) {
            int length = Math.min(2 + ByteBuffer.wrap(file).getChar(at + 2), file.length - at);
            if (byteAt(at + 1) != PROFILE) {
                tidied.write(file, at, length);
            }
            inspect(
                    byteAt(at + 1),
                    ByteBuffer.wrap(file, at + 4, Math.max(0, length - 4)).slice());
            at = nextMarker(at + length);
        }
        tidied.write(file, at, file.length - at);
        // Missing scans of a progressive file would go unnoticed; missing rows of any other still do not.
        if (!progressive) {
            tidied.write(0xFF);
            tidied.write(END_OF_IMAGE);
        }
        return tidied.toByteArray();
    }

    private int nextMarker(int start) {
        int at = start;
        boolean stray = false;
        while (at + 1 < file.length && !(byteAt(at) == 0xFF && byteAt(at + 1) != 0 && byteAt(at + 1) != 0xFF)) {
            stray |= byteAt(at) != 0xFF;
            at++;
        }
        if (stray) {
            warnings.add("it has stray bytes between its segments, which are passed over");
        }
        return at;
    }

    private int byteAt(int at) {
        return file[at] & 0xFF;
    }

    private void inspect(int marker, ByteBuffer data) throws FormatException {
        String start =
                ISO_8859_1.decode(data.slice(0, Math.min(6, data.limit()))).toString();
        boolean frameHeader = (marker & 0xF0) == BASELINE && (marker == BASELINE || marker % 4 != 0);
        if (marker == EXIF && start.equals("Exif\0\0")) {
            orientation = Orientation.ofExif(data.position(6));
        } else if (marker == PROFILE && start.equals("ICC_PR") && data.limit() > 14) {
            profileParts.put(data.get(12), data.position(14));
        } else if (marker == ADOBE && start.startsWith("Adobe") && data.limit() >= 12) {
            ycck = data.get(11) == ADOBE_YCCK;
        } else if (frameHeader && data.limit() >= 6) {
            if (marker > PROGRESSIVE || data.get(0) != Byte.SIZE) {
                throw new FormatException(
                        "it is an arithmetic-coded, lossless or 12-bit JPEG, which browsers do not show either; save it as an ordinary one");
            }
            progressive = marker == PROGRESSIVE;
            fourChannels = data.get(5) == 4;
        }
    }

    private Image decode(ImageIoDecoder decoder) throws FormatException {
        return orientation.upright(decoder.read(reader -> {
            List<String> complaints = new ArrayList<>();
            reader.addIIOReadWarningListener((source, warning) -> complaints.add(warning));
            Image image = fourChannels ? fromInks(reader.readRaster(0, null)) : AwtImages.toImage(reader.read(0));
            for (String complaint : complaints) {
                // The reader only warns of missing or damaged data, and fills in grey.
                if (complaint.endsWith("extraneous bytes before marker 0xd9")) {
                    warnings.add("it has stray bytes after its pixels, which are passed over");
                } else if (complaint.contains("Corrupt")
                        || complaint.contains("Truncated")
                        || complaint.contains("Premature")) {
                    throw new IOException(complaint);
                }
            }
            return image;
        }));
    }

    /** Photoshop stores inks inverted, so that 255 is none, and browsers take every CMYK file that way. */
    private Image fromInks(Raster raster) {
        Image image = new Image(raster.getWidth(), raster.getHeight());
        int[] inks = new int[4];
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                raster.getPixel(x, y, inks);
                if (ycck) {
                    toInks(inks);
                }
                image.set(
                        x,
                        y,
                        Image.rgba(inks[0] * inks[3] / 255, inks[1] * inks[3] / 255, inks[2] * inks[3] / 255, 255));
            }
        }
        return image;
    }

    private static void toInks(int[] samples) {
        int luma = samples[0];
        int blue = samples[1] - 128;
        int red = samples[2] - 128;
        samples[0] = inverted(luma + 1.402 * red);
        samples[1] = inverted(luma - 0.344136 * blue - 0.714136 * red);
        samples[2] = inverted(luma + 1.772 * blue);
    }

    private static int inverted(double level) {
        return 255 - (int) Math.max(0, Math.min(255, Math.round(level)));
    }
}
