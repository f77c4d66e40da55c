package dev.spriteatlas.graphics.image;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.support.hash.Digest;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.security.MessageDigest;

/**
 * Pixels in rows from the top, with straight alpha. Each is an int with red in its lowest byte and alpha in its
 * highest, so that little-endian memory holds a PNG's RGBA bytes and rows move by bulk copy.
 */
public final class Image {
    public static final int OPAQUE = 0xFF000000;
    private static final int HASHED_AT_ONCE = 1024;

    private final int width;
    private final int height;
    private final int[] pixels;

    /** A transparent image. */
    public Image(int width, int height) {
        this.width = width;
        this.height = height;
        this.pixels = new int[Math.multiplyExact(width, height)];
    }

    public static int rgba(int red, int green, int blue, int alpha) {
        return red | (green << 8) | (blue << 16) | (alpha << 24);
    }

    public static int red(int pixel) {
        return pixel & 0xFF;
    }

    public static int green(int pixel) {
        return (pixel >> 8) & 0xFF;
    }

    public static int blue(int pixel) {
        return (pixel >> 16) & 0xFF;
    }

    public static int alpha(int pixel) {
        return pixel >>> 24;
    }

    /** The memory that an image of this size takes. */
    public static long bytes(int width, int height) {
        return (long) Integer.BYTES * width * height;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The buffer itself, not a copy. */
    public int[] pixels() {
        return pixels;
    }

    public int get(int x, int y) {
        return pixels[y * width + x];
    }

    public void set(int x, int y, int pixel) {
        pixels[y * width + x] = pixel;
    }

    /** Copies another image, unblended, with its top left at x, y. What falls outside is clipped. */
    public void paste(Image source, int x, int y) {
        int left = Math.max(0, x);
        int length = (int) Math.min(width, (long) x + source.width) - left;
        int bottom = (int) Math.min(height, (long) y + source.height);
        for (int row = Math.max(0, y); length > 0 && row < bottom; row++) {
            System.arraycopy(source.pixels, (row - y) * source.width + left - x, pixels, row * width + left, length);
        }
    }

    /** The pixels in a box, transparent where it leaves this image; this very image if the box is all of it. */
    public Image crop(Box box) {
        if (box.isWhole(width, height)) {
            return this;
        }
        Image cropped = new Image(box.width(), box.height());
        if (box.x() > -box.width() && box.y() > -box.height() && box.x() < width && box.y() < height) {
            cropped.paste(this, -box.x(), -box.y());
        }
        return cropped;
    }

    public Image copy() {
        Image copy = new Image(width, height);
        copy.paste(this, 0, 0);
        return copy;
    }

    /** Whether nothing shows in a box, which lies inside the image or is empty. */
    public boolean isBlank(Box box) {
        for (int y = box.y(); y < box.y() + box.height(); y++) {
            for (int x = box.x(); x < box.x() + box.width(); x++) {
                if (alpha(get(x, y)) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Red, green, blue and alpha for each pixel. */
    public byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * pixels.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(pixels);
        return bytes.array();
    }

    /** The opposite of {@link #toBytes}. */
    public static Image ofBytes(int width, int height, byte[] rgba) {
        Image image = new Image(width, height);
        ByteBuffer.wrap(rgba).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(image.pixels);
        return image;
    }

    /** Of the size and all four channels, so colour under alpha 0 counts. */
    public Digest digest() {
        MessageDigest hash = Digest.start();
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * Math.min(HASHED_AT_ONCE, pixels.length + 1));
        IntBuffer ints = bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(width);
        int done = 0;
        while (done < pixels.length) {
            int count = Math.min(ints.remaining(), pixels.length - done);
            ints.put(pixels, done, count);
            hash.update(bytes.array(), 0, Integer.BYTES * ints.position());
            ints.clear();
            done += count;
        }
        return Digest.finish(hash);
    }
}
