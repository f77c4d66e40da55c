package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** Writes animated GIF and PNG files frame by frame, with every way of disposing of and blending a frame. */
public final class AnimatedFiles {
    private static final List<Integer> PALETTE = List.of(0, Art.RED, Art.GREEN, Art.BLUE);

    /** How a frame ends: it stays, is cleared, or gives way to what was there before. */
    public enum Then {
        KEEP,
        CLEAR,
        RESTORE
    }

    public record Step(Image image, int x, int y, int millis, Then then, boolean blends) {}

    private AnimatedFiles() {}

    /** Four frames on a canvas of 4x1. They show RRRR, RG.R with the gap red, BRRR, and after a clear .RRG. */
    public static List<Step> everyDisposal() {
        return List.of(
                new Step(Art.solid(4, 1, Art.RED), 0, 0, 80, Then.KEEP, true),
                new Step(Art.of(2, Art.GREEN, 0), 1, 0, 10, Then.RESTORE, true),
                new Step(Art.of(1, Art.BLUE), 0, 0, 20, Then.CLEAR, true),
                new Step(Art.of(1, Art.GREEN), 3, 0, 0, Then.KEEP, true));
    }

    /** With pixels that are transparent or of the three primary colours. Negative loops leave the extension out. */
    public static byte[] gif(int width, int height, int loops, List<Step> steps) {
        ByteBuffer out = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        out.put("GIF89a".getBytes(US_ASCII))
                .putShort((short) width)
                .putShort((short) height)
                .put(hex("810000"));
        out.put(hex("000000" + "ff0000" + "00ff00" + "0000ff"));
        if (loops >= 0) {
            out.put(hex("21ff0b"))
                    .put("NETSCAPE2.0".getBytes(US_ASCII))
                    .put(hex("0301"))
                    .putShort((short) loops)
                    .put((byte) 0);
        }
        for (Step step : steps) {
            out.put(hex("21f904"))
                    .put((byte) (((step.then().ordinal() + 1) << 2) | 1))
                    .putShort((short) (step.millis() / 10))
                    .put(hex("00002c"));
            out.putShort((short) step.x())
                    .putShort((short) step.y())
                    .putShort((short) step.image().width())
                    .putShort((short) step.image().height());
            // With codes of eight bits and a clear code before each pixel, nothing is compressed.
            out.put(hex("0007"));
            for (int pixel : step.image().pixels()) {
                out.put(hex("0280")).put((byte) PALETTE.indexOf(pixel));
            }
            out.put(hex("018100"));
        }
        return Arrays.copyOf(out.put((byte) 0x3B).array(), out.position());
    }

    /** With a still picture for readers that know no animation, which is no frame. */
    public static byte[] apng(Image still, int plays, List<Step> steps) {
        RawPng png = new RawPng(still.width(), still.height(), 8, 6, 0)
                .chunk(
                        "acTL",
                        ByteBuffer.allocate(8)
                                .putInt(steps.size())
                                .putInt(plays)
                                .array())
                .chunk("IDAT", compressed(still));
        int sequence = 0;
        for (Step step : steps) {
            ByteBuffer control = ByteBuffer.allocate(26)
                    .putInt(sequence++)
                    .putInt(step.image().width())
                    .putInt(step.image().height());
            control.putInt(step.x())
                    .putInt(step.y())
                    .putShort((short) step.millis())
                    .putShort((short) 1000);
            png.chunk(
                    "fcTL",
                    control.put((byte) step.then().ordinal())
                            .put((byte) (step.blends() ? 1 : 0))
                            .array());
            byte[] data = compressed(step.image());
            png.chunk(
                    "fdAT",
                    ByteBuffer.allocate(4 + data.length)
                            .putInt(sequence++)
                            .put(data)
                            .array());
        }
        return png.end();
    }

    private static byte[] compressed(Image image) {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        for (int y = 0; y < image.height(); y++) {
            rows.write(0);
            rows.writeBytes(image.crop(new Box(0, y, image.width(), 1)).toBytes());
        }
        return Zlib.deflate(rows.toByteArray());
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }
}
