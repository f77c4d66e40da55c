package dev.spriteatlas.format.source.imageio;

import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** Decodes a file with ImageIO, without its colour management. */
final class ImageIoDecoder {
    private final String type;
    private final Readers readers;
    private final byte[] bytes;

    /** Gives a new reader each time. */
    interface Readers {
        ImageReader create() throws IOException;
    }

    interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    /** Takes the type as messages name it. */
    ImageIoDecoder(String type, Readers readers, byte[] bytes) {
        this.type = type;
        this.readers = readers;
        this.bytes = bytes;
    }

    /** With the JDK's own reader, whatever other plugins have registered. */
    static ImageIoDecoder ofJdk(String type, byte[] bytes) {
        return new ImageIoDecoder(type, () -> jdkReader(type), bytes);
    }

    private static ImageReader jdkReader(String type) throws IOException {
        for (Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(type); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            if (ImageIO.class.getModule().equals(reader.getClass().getModule())) {
                return reader;
            }
        }
        throw new IOException("this JDK has no reader for it");
    }

    /** Refuses one that is past the limits. */
    Size size() throws FormatException {
        Size size = read(reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
        Limits.checkImage("the image", size.width(), size.height());
        return size;
    }

    Image decode() throws FormatException {
        return read(reader -> AwtImages.toImage(reader.read(0)));
    }

    <T> T read(Reading<T> reading) throws FormatException {
        try (ImageInputStream in = new FileInMemory(bytes)) {
            ImageReader reader = readers.create();
            try {
                reader.setInput(in);
                return reading.from(reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            // ImageIO's readers meet damage with unchecked exceptions of many kinds.
            String detail = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
            throw new FormatException(
                    "the " + type + " data is truncated, damaged or of an unsupported kind" + detail, e);
        }
    }
}
