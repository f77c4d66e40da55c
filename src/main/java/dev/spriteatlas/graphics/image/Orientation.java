package dev.spriteatlas.graphics.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The turn or mirroring that a camera notes in EXIF data instead of moving the pixels. */
public record Orientation(boolean transposed, boolean mirroredAcross, boolean mirroredDown) {
    public static final Orientation UPRIGHT = new Orientation(false, false, false);

    private static final int ORIENTATION_TAG = 0x0112;
    private static final int ENTRY_BYTES = 12;

    /** Takes the TIFF structure. If that is damaged the picture stays as it is stored, as in a browser. */
    public static Orientation ofExif(ByteBuffer exif) {
        try {
            ByteBuffer tiff = exif.slice();
            tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int i = 0; i < tiff.getChar(directory); i++) {
                int entry = directory + 2 + i * ENTRY_BYTES;
                if (tiff.getChar(entry) == ORIENTATION_TAG) {
                    return ofCode(tiff.getChar(entry + 8));
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException damaged) {
            return UPRIGHT;
        }
    }

    private static Orientation ofCode(int code) {
        return switch (code) {
            case 2 -> new Orientation(false, true, false);
            case 3 -> new Orientation(false, true, true);
            case 4 -> new Orientation(false, false, true);
            case 5 -> new Orientation(true, false, false);
            case 6 -> new Orientation(true, true, false);
            case 7 -> new Orientation(true, true, true);
            case 8 -> new Orientation(true, false, true);
            default -> UPRIGHT;
        };
    }

    /** The one that undoes this. */
    public Orientation inverse() {
        return transposed ? new Orientation(true, mirroredDown, mirroredAcross) : this;
    }

    /** Transposes first, and then mirrors. */
    public Image upright(Image stored) {
        if (!transposed && !mirroredAcross && !mirroredDown) {
            return stored;
        }
        Image result =
                transposed ? new Image(stored.height(), stored.width()) : new Image(stored.width(), stored.height());
        for (int y = 0; y < result.height(); y++) {
            for (int x = 0; x < result.width(); x++) {
                int across = mirroredAcross ? result.width() - 1 - x : x;
                int down = mirroredDown ? result.height() - 1 - y : y;
                result.set(x, y, transposed ? stored.get(down, across) : stored.get(across, down));
            }
        }
        return result;
    }
}
