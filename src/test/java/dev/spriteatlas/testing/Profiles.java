package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.spriteatlas.graphics.image.Image;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** ICC profiles, made from the numbers in their standards. */
public final class Profiles {
    private Profiles() {}

    /** Adobe RGB (1998), with its gamma as a curve of one point. */
    public static byte[] adobeRgb() {
        return of(
                ByteBuffer.allocate(16)
                        .put("curv".getBytes(US_ASCII))
                        .putInt(0)
                        .putInt(1)
                        .putChar((char) 563)
                        .array(),
                0.60974,
                0.31111,
                0.01947,
                0.20528,
                0.62567,
                0.06087,
                0.14919,
                0.06322,
                0.74457);
    }

    /** Display P3, with the curve of sRGB as a function. */
    public static byte[] displayP3() {
        ByteBuffer curve =
                ByteBuffer.allocate(32).put("para".getBytes(US_ASCII)).putInt(0).putInt(3 << 16);
        DoubleStream.of(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
                .forEach(number -> curve.putInt(fixed(number)));
        return of(curve.array(), 0.51512, 0.24120, -0.00105, 0.29198, 0.69225, 0.04189, 0.15710, 0.06657, 0.78407);
    }

    private static int fixed(double number) {
        return (int) Math.round(number * 65536);
    }

    private static byte[] of(byte[] curve, double... primaries) {
        int data = 132 + 7 * 12;
        ByteBuffer icc = ByteBuffer.allocate(data + 4 * 20 + curve.length);
        icc.putInt(icc.capacity())
                .putInt(8, 0x02100000)
                .put(12, "mntrRGB XYZ ".getBytes(US_ASCII))
                .put(36, "acsp".getBytes(US_ASCII));
        double[] white = {0.9642, 1, 0.8249};
        icc.putInt(68, fixed(white[0]))
                .putInt(72, fixed(white[1]))
                .putInt(76, fixed(white[2]))
                .position(128)
                .putInt(7);
        List<String> points = List.of("rXYZ", "gXYZ", "bXYZ", "wtpt");
        for (int i = 0; i < points.size(); i++) {
            icc.put(points.get(i).getBytes(US_ASCII)).putInt(data + 20 * i).putInt(20);
            icc.put(data + 20 * i, "XYZ ".getBytes(US_ASCII));
            for (int axis = 0; axis < 3; axis++) {
                icc.putInt(data + 20 * i + 8 + 4 * axis, fixed(i < 3 ? primaries[3 * i + axis] : white[axis]));
            }
        }
        for (String tag : List.of("rTRC", "gTRC", "bTRC")) {
            icc.put(tag.getBytes(US_ASCII)).putInt(data + 80).putInt(curve.length);
        }
        return icc.put(data + 80, curve).array();
    }

    /** A PNG of the image, with the profile right after its header. */
    public static byte[] inPng(Image image, byte[] profile) throws IOException {
        ByteArrayOutputStream chunk = new ByteArrayOutputStream();
        chunk.write("iCCPtest\0\0".getBytes(US_ASCII));
        try (OutputStream compressed = new DeflaterOutputStream(chunk)) {
            compressed.write(profile);
        }
        CRC32 checksum = new CRC32();
        checksum.update(chunk.toByteArray());
        ByteBuffer framed =
                ByteBuffer.allocate(chunk.size() + 8).putInt(chunk.size() - 4).put(chunk.toByteArray());
        return OddFiles.inserted(
                Art.png(image), 33, framed.putInt((int) checksum.getValue()).array());
    }
}
