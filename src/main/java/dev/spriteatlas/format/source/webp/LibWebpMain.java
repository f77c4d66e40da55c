package dev.spriteatlas.format.source.webp;

import com.luciad.imageio.webp.WebPImageReaderSpi;
import dev.spriteatlas.graphics.image.Image;
import java.awt.image.BufferedImage;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The child JVM of {@link LibWebp}. It answers requests until its input ends. */
public final class LibWebpMain {
    private LibWebpMain() {}

    public static void main(String[] arguments) throws IOException {
        DataInputStream requests = new DataInputStream(System.in);
        DataOutputStream answers =
                new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
        for (byte[] length = requests.readNBytes(Integer.BYTES);
                length.length > 0;
                length = requests.readNBytes(Integer.BYTES)) {
            Optional<BufferedImage> picture =
                    decode(requests.readNBytes(ByteBuffer.wrap(length).getInt()));
            answers.writeByte(0);
            answers.writeInt(
                    picture.map(image -> image.getWidth() * image.getHeight()).orElse(0));
            if (picture.isPresent()) {
                write(picture.get(), answers);
            }
            answers.flush();
        }
    }

    private static Optional<BufferedImage> decode(byte[] file) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            ImageReader reader = new WebPImageReaderSpi().createReaderInstance(null);
            reader.setInput(in);
            return Optional.of(reader.read(0));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    private static void write(BufferedImage picture, DataOutputStream answers) throws IOException {
        int[] row = new int[picture.getWidth()];
        ByteBuffer bytes = ByteBuffer.allocate(row.length * Integer.BYTES);
        int opaque = picture.getColorModel().hasAlpha() ? 0 : Image.OPAQUE;
        for (int y = 0; y < picture.getHeight(); y++) {
            // Each is ARGB. Asking for them by getRGB would take a call for each pixel.
            picture.getRaster().getDataElements(0, y, row.length, 1, row);
            for (int x = 0; x < row.length; x++) {
                row[x] = Integer.rotateRight(Integer.reverseBytes(row[x]), Byte.SIZE) | opaque;
            }
            bytes.asIntBuffer().put(row);
            answers.write(bytes.array());
        }
    }
}
