package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.graphics.image.Image;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Still images as cameras, scanners, editors and optimisers write them. */
public final class OddFiles {
    /** Red, green, half-transparent blue and nothing, in two rows. */
    public static final Image FOUR_PIXELS = Art.of(2, Art.RED, Art.GREEN, Image.rgba(0, 0, 255, 128), 0);

    private static final int AFTER_JFIF = 20;

    private OddFiles() {}

    /** {@link #FOUR_PIXELS}, from cwebp. */
    public static byte[] webp() {
        return HexFormat.of()
                .parseHex(
                        "5249464634000000574542505650384c270000002f014000101f201048da1f7a0d014191ffa3cdbf80a0e8bae502e6468382b40d58d4dd88fec70300");
    }

    /** Blocks of red, green, blue and black, twice as wide as high, which JPEG keeps nearly as they are. */
    public static Image quarters() {
        Image image = Art.solid(64, 32, Art.BLACK);
        image.paste(Art.solid(32, 16, Art.RED), 0, 0);
        image.paste(Art.solid(32, 16, Art.GREEN), 32, 0);
        image.paste(Art.solid(32, 16, Art.BLUE), 0, 16);
        return image;
    }

    public static byte[] jpeg(Image image) {
        return Art.encode(image, BufferedImage.TYPE_INT_RGB, "jpeg");
    }

    public static byte[] exif(int orientation) {
        return HexFormat.of()
                .parseHex("4d4d002a00000008" + "0001" + "0112000300000001000" + orientation + "0000" + "00000000");
    }

    public static byte[] turnedJpeg(int orientation) {
        byte[] segment = inserted("Exif\0\0".getBytes(US_ASCII), 6, exif(orientation));
        return inserted(jpeg(quarters()), AFTER_JFIF, segment(0xE1, segment));
    }

    public static byte[] withStrayBytes(byte[] jpeg) {
        return inserted(jpeg, AFTER_JFIF, new byte[] {0, 1, 2});
    }

    /** One colour, with its four samples as they are stored, and Adobe's code for their meaning. */
    public static byte[] fourChannelJpeg(int transform, int... samples) throws IOException {
        WritableRaster raster = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 8, 8, 4, null);
        for (int i = 0; i < 64; i++) {
            raster.setPixel(i % 8, i / 8, samples);
        }
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.write(new IIOImage(raster, null, null));
        }
        return inserted(
                out.toByteArray(),
                2,
                segment(0xEE, HexFormat.of().parseHex("41646f6265" + "006400000000" + "0" + transform)));
    }

    private static byte[] segment(int marker, byte[] data) {
        return ByteBuffer.allocate(4 + data.length)
                .put((byte) 0xFF)
                .put((byte) marker)
                .putShort((short) (2 + data.length))
                .put(data)
                .array();
    }

    public static byte[] inserted(byte[] file, int at, byte[] more) {
        return ByteBuffer.allocate(file.length + more.length)
                .put(file, 0, at)
                .put(more)
                .put(file, at, file.length - at)
                .array();
    }

    /** 32 bits a pixel, under the header of 40 bytes that declares no alpha. */
    public static byte[] bmp(Image image) {
        ByteBuffer out = ByteBuffer.allocate(54 + 4 * image.pixels().length).order(ByteOrder.LITTLE_ENDIAN);
        out.put("BM".getBytes(US_ASCII)).putInt(out.capacity()).putInt(0).putInt(54);
        out.putInt(40)
                .putInt(image.width())
                .putInt(image.height())
                .putShort((short) 1)
                .putShort((short) 32)
                .position(54);
        return putBgraFromTheBottom(out, image);
    }

    public static byte[] tga(Image image, int alphaBits) {
        ByteBuffer out = ByteBuffer.allocate(18 + 4 * image.pixels().length).order(ByteOrder.LITTLE_ENDIAN);
        out.put(2, (byte) 2)
                .position(12)
                .putShort((short) image.width())
                .putShort((short) image.height())
                .put((byte) 32)
                .put((byte) alphaBits);
        return putBgraFromTheBottom(out, image);
    }

    private static byte[] putBgraFromTheBottom(ByteBuffer out, Image image) {
        for (int y = image.height() - 1; y >= 0; y--) {
            for (int x = 0; x < image.width(); x++) {
                out.putInt(Integer.rotateRight(Integer.reverseBytes(image.get(x, y)), 8));
            }
        }
        return out.array();
    }

    /** An opaque RGB document without layers. */
    public static byte[] psd(Image image, boolean withFlattenedPicture) {
        ByteBuffer out = ByteBuffer.allocate(70 + 3 * image.pixels().length);
        out.put("8BPS".getBytes(US_ASCII))
                .putShort((short) 1)
                .position(12)
                .putShort((short) 3)
                .putInt(image.height())
                .putInt(image.width());
        out.putShort((short) 8).putShort((short) 3).putInt(0).putInt(30);
        out.put("8BIM".getBytes(US_ASCII))
                .putShort((short) 1057)
                .putShort((short) 0)
                .putInt(17)
                .putInt(1)
                .put((byte) (withFlattenedPicture ? 1 : 0));
        out.position(70);
        for (int shift = 0; shift < 24; shift += 8) {
            for (int pixel : image.pixels()) {
                out.put((byte) (pixel >> shift));
            }
        }
        return out.array();
    }

    /** PNG files of one row of two pixels, each with a flaw that browsers pass over, and the picture that they show. */
    public static Map<String, Map.Entry<byte[], Image>> flawedPngs() {
        Image redGreen = Art.of(2, Art.RED, Art.GREEN);
        int[] row = {0, 255, 0, 0, 0, 255, 0};
        byte[] badText = new RawPng(2, 1, 8, 2, 0).chunk("tEXt", 'a', 0, 'b').rows(row);
        badText[45] ^= 1;
        byte[] whole = new RawPng(2, 1, 8, 2, 0).rows(row);
        byte[] stream = Zlib.deflate(new byte[] {0, -1, 0, 0, 0, -1, 0});
        stream[stream.length - 1] ^= 1;
        return Map.of(
                "bad-text", Map.entry(badText, redGreen),
                "short-trns",
                        Map.entry(
                                new RawPng(2, 1, 8, 2, 0).chunk("tRNS", 0, 255).rows(row), redGreen),
                "no-end", Map.entry(Arrays.copyOf(whole, whole.length - 12), redGreen),
                "bad-adler",
                        Map.entry(
                                new RawPng(2, 1, 8, 2, 0).chunk("IDAT", stream).end(), redGreen),
                "past-palette",
                        Map.entry(
                                new RawPng(2, 1, 8, 3, 0)
                                        .chunk("PLTE", 255, 0, 0)
                                        .rows(0, 0, 7),
                                Art.of(2, Art.RED, Art.BLACK)));
    }

    public static byte[] svg(String attributes, String content) {
        return ("<svg xmlns=\"http://www.w3.org/2000/svg\" " + attributes + ">\n" + content + "</svg>").getBytes(UTF_8);
    }
}
