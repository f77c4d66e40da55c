package dev.spriteatlas.graphics.font;

import java.util.Arrays;

/**
 * Makes a glyph's distance field from its smooth pixels. Each pixel on the edge gets a short straight piece of the edge, and
 * two sweeps hand the nearest piece on to all other pixels.
 */
public final class DistanceField {
    private static final int FULL = 255;
    private static final Edge FAR_AWAY = new Edge(1e6f, 0, 1, 0);
    private static final float ROOT_OF_TWO = (float) Math.sqrt(2);

    /** Of the arrays, which have a frame of one pixel around the field, so that every pixel has eight neighbours. */
    private final int stride;

    private final byte[] coverage;
    private final Edge[] nearest;

    /** A piece of the edge, about a pixel long, by its middle and its normal. */
    private record Edge(float x, float y, float normalX, float normalY) {
        private static final float HALF_LENGTH = 0.5f;

        /** Goes by the middles, which is quicker and nearly the same. */
        Edge orNearer(Edge other, int toX, int toY) {
            return other.squaredDistance(toX, toY) < squaredDistance(toX, toY) ? other : this;
        }

        private float squaredDistance(int toX, int toY) {
            return (toX - x) * (toX - x) + (toY - y) * (toY - y);
        }

        double distance(int toX, int toY) {
            float across = (toX - x) * normalX + (toY - y) * normalY;
            float beyond = Math.max(0, Math.abs((toX - x) * normalY - (toY - y) * normalX) - HALF_LENGTH);
            return Math.sqrt(across * across + beyond * beyond);
        }
    }

    private DistanceField(int stride, int rows) {
        this.stride = stride;
        this.coverage = new byte[stride * rows];
        this.nearest = new Edge[coverage.length];
        Arrays.fill(nearest, FAR_AWAY);
    }

    /** The field is larger by the spread on each side. Its alpha is a half at the edge, and 0 or 255 at the spread's distance. */
    public static byte[] of(byte[] alphas, int width, int height, int spread) {
        int fieldWidth = width + 2 * spread;
        int fieldHeight = height + 2 * spread;
        DistanceField field = new DistanceField(fieldWidth + 2, fieldHeight + 2);
        for (int y = 0; y < height; y++) {
            System.arraycopy(alphas, y * width, field.coverage, (y + spread + 1) * field.stride + spread + 1, width);
        }
        for (int y = 1; y <= fieldHeight; y++) {
            field.findEdges(y);
            field.sweep(y, 1);
        }
        byte[] distances = new byte[fieldWidth * fieldHeight];
        for (int y = fieldHeight; y >= 1; y--) {
            field.sweep(y, -1);
            field.writeRow(y, spread, distances, (y - 1) * fieldWidth);
        }
        return distances;
    }

    private int alpha(int at) {
        return coverage[at] & FULL;
    }

    private void findEdges(int y) {
        for (int x = 1, at = y * stride + 1; x < stride - 1; x++, at++) {
            int opposite = FULL - alpha(at);
            if (opposite != 0 && opposite != FULL) {
                nearest[at] = edgeWithin(at, x, y);
            } else if (alpha(at - 1) == opposite || alpha(at + 1) == opposite) {
                nearest[at] = new Edge(alpha(at - 1) == opposite ? x - 0.5f : x + 0.5f, y, 1, 0);
            } else if (alpha(at - stride) == opposite || alpha(at + stride) == opposite) {
                nearest[at] = new Edge(x, alpha(at - stride) == opposite ? y - 0.5f : y + 0.5f, 0, 1);
            }
        }
    }

    /** The edge is taken for a straight line, across the direction in which the neighbours' coverage grows. */
    private Edge edgeWithin(int at, int x, int y) {
        int falling = alpha(at + stride + 1) - alpha(at - stride - 1);
        int rising = alpha(at - stride + 1) - alpha(at + stride - 1);
        float inX = falling + rising + ROOT_OF_TWO * (alpha(at + 1) - alpha(at - 1));
        float inY = falling - rising + ROOT_OF_TWO * (alpha(at + stride) - alpha(at - stride));
        float length = (float) Math.sqrt(inX * inX + inY * inY);
        inX = length == 0 ? 1 : inX / length;
        inY = length == 0 ? 0 : inY / length;
        float covered = (float) alpha(at) / FULL;
        float depth = covered > 0.5f ? lineCuttingOff(1 - covered, inX, inY) : -lineCuttingOff(covered, inX, inY);
        return new Edge(x - inX * depth, y - inY * depth, inX, inY);
    }

    /** How far from a pixel's centre a line with this normal lies, if it cuts off so much of the pixel, at most half. */
    private static float lineCuttingOff(float area, float normalX, float normalY) {
        float major = Math.max(Math.abs(normalX), Math.abs(normalY));
        float minor = Math.min(Math.abs(normalX), Math.abs(normalY));
        boolean triangle = 2 * area * major < minor;
        return triangle ? (major + minor) / 2 - (float) Math.sqrt(2 * major * minor * area) : (0.5f - area) * major;
    }

    /** The step is 1 on the way down and -1 on the way up. A row takes from the row before, and then from both sides. */
    private void sweep(int y, int step) {
        int row = y * stride;
        for (int x = 1; x < stride - 1; x++) {
            int before = row + x - step * stride;
            nearest[row + x] = nearest[row + x]
                    .orNearer(nearest[row + x - 1], x, y)
                    .orNearer(nearest[before - 1], x, y)
                    .orNearer(nearest[before], x, y)
                    .orNearer(nearest[before + 1], x, y);
        }
        for (int x = stride - 2; x >= 1; x--) {
            nearest[row + x] = nearest[row + x].orNearer(nearest[row + x + 1], x, y);
        }
    }

    private void writeRow(int y, int spread, byte[] distances, int start) {
        for (int x = 1, at = y * stride + 1; x < stride - 1; x++, at++) {
            int steps = Math.min(127, (int) (nearest[at].distance(x, y) * 128 / spread));
            distances[start + x - 1] = (byte) (alpha(at) > 127 ? 128 + steps : 127 - steps);
        }
    }
}
