package dev.spriteatlas.format.tiled;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Base64;

/**
 * The global ids of a rectangle of tiles, row by row, in the compact form that docs/formats.md describes. A layer of
 * millions of tiles is never held in any other.
 */
public final class TileRuns {
    /** What is left of a global id without its flips. */
    public static final int ID = 0x0FFFFFFF;

    public static final int MOST_TILES = 1 << 24;

    static final TileRuns NONE = new TileRuns(new byte[0], 0);

    private static final int FLIP_BITS = 4;

    private final byte[] bytes;
    private final int count;

    /** Takes a stretch of equal tiles, and the index of its first. */
    public interface Visitor {
        void visit(int gid, int index);
    }

    /** Takes one tile after another. */
    interface TileSink<E extends Exception> {
        void accept(int gid, int index) throws E;
    }

    private TileRuns(byte[] bytes, int count) {
        this.bytes = bytes;
        this.count = count;
    }

    int count() {
        return count;
    }

    public byte[] toBase64() {
        return Base64.getEncoder().encode(bytes);
    }

    public void forEach(Visitor visitor) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        for (int index = 0; in.hasRemaining(); ) {
            long head = read(in);
            visitor.visit(Integer.rotateRight((int) (head >>> 1), FLIP_BITS), index);
            index += (head & 1) == 0 ? 1 : (int) read(in);
        }
    }

    <E extends Exception> void forEachTile(TileSink<E> sink) throws E {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        for (int index = 0; in.hasRemaining(); ) {
            long head = read(in);
            for (long left = (head & 1) == 0 ? 1 : read(in); left > 0; left--) {
                sink.accept(Integer.rotateRight((int) (head >>> 1), FLIP_BITS), index++);
            }
        }
    }

    private static long read(ByteBuffer in) {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    /** Some tools write an id with flips as a negative number. */
    static int parseGid(CharSequence text, int line) throws FormatException {
        try {
            long gid = Long.parseLong(text, 0, text.length(), 10);
            if (gid >= Integer.MIN_VALUE && gid <= 0xFFFFFFFFL) {
                return (int) gid;
            }
        } catch (NumberFormatException e) {
            // Named below.
        }
        throw FormatException.atLine(
                line, "\"" + text.subSequence(0, Math.min(20, text.length())) + "\" is no tile's id");
    }

    /** Collects ids one by one. */
    static final class Builder {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();
        private int count;
        private int gid;
        private int run;

        void add(int next) throws FormatException {
            if (++count > MOST_TILES) {
                throw new FormatException("a layer has more than the limit of " + MOST_TILES + " tiles");
            }
            if (next != gid) {
                endRun();
                gid = next;
            }
            run++;
        }

        private void endRun() {
            if (run > 0) {
                write((Integer.toUnsignedLong(Integer.rotateLeft(gid, FLIP_BITS)) << 1) | (run > 1 ? 1 : 0));
            }
            if (run > 1) {
                write(run);
            }
            run = 0;
        }

        private void write(long value) {
            long rest = value;
            for (; rest > 0x7F; rest >>>= 7) {
                out.write((int) rest | 0x80);
            }
            out.write((int) rest);
        }

        TileRuns build() {
            endRun();
            return new TileRuns(out.toByteArray(), count);
        }
    }
}
