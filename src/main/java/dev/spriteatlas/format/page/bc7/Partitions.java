package dev.spriteatlas.format.page.bc7;

/** The 64 ways in which BC7 can part a block into two sets, and the choice among them. */
final class Partitions {
    /** The specification's table of partitions for two subsets: the pixels of the second. */
    private static final int[] SECOND_SETS = {
        0xCCCC, 0x8888, 0xEEEE, 0xECC8, 0xC880, 0xFEEC, 0xFEC8, 0xEC80, 0xC800, 0xFFEC, 0xFE80, 0xE800, 0xFFE8, 0xFF00,
        0xFFF0, 0xF000, 0xF710, 0x008E, 0x7100, 0x08CE, 0x008C, 0x7310, 0x3100, 0x8CCE, 0x088C, 0x3110, 0x6666, 0x366C,
        0x17E8, 0x0FF0, 0x718E, 0x399C, 0xAAAA, 0xF0F0, 0x5A5A, 0x33CC, 0x3C3C, 0x55AA, 0x9696, 0xA55A, 0x73CE, 0x13C8,
        0x324C, 0x3BDC, 0x6996, 0xC33C, 0x9966, 0x0660, 0x0272, 0x04E4, 0x4E40, 0x2720, 0xC936, 0x936C, 0x39C6, 0x639C,
        0x9336, 0x9CC6, 0x817E, 0xE718, 0xCCF0, 0x0FCC, 0x7744, 0xEE22
    };
    /** The specification's table of anchors for the second of two subsets. Its picture of partition 35 marks another pixel, but decoders follow this table. */
    private static final int[] ANCHORS = {
        15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 2, 8, 2, 2, 8, 8, 15, 2, 8, 2, 2, 8, 8, 2,
        2, 15, 15, 6, 8, 2, 8, 15, 15, 2, 8, 2, 2, 2, 15, 15, 6, 6, 2, 6, 8, 15, 15, 2, 2, 15, 15, 15, 15, 15, 2, 2, 15
    };
    /** The sums of u, v, uu, uv and vv, where u and v are a pixel's places along the block's two main axes. */
    private static final int SUMS = 5;

    private final Axis across = new Axis();
    /** The sums for each of the 16 sets of pixels in each of the four rows. */
    private final float[] sums = new float[4 * 16 * SUMS];

    private final float[] errors = new float[SECOND_SETS.length];

    static int secondSet(int partition) {
        return SECOND_SETS[partition];
    }

    static int anchor(int partition) {
        return ANCHORS[partition];
    }

    /**
     * Judges how near the sets of each partition lie to two lines, in the plane of the block's two main axes.
     *
     * @param along the axis of the whole block
     * @param beside what that axis leaves of each pixel
     */
    void judge(Axis along, Texels beside, Mode mode) {
        // The part of the variance along a line that its steps will miss.
        float coarseness = 1f / (1 << (2 * mode.indexBits));
        across.find(beside, Texels.ALL);
        sumRows(along.place, across.place);
        float allU = sum(Texels.ALL, 0);
        float allV = sum(Texels.ALL, 1);
        float allUu = sum(Texels.ALL, 2);
        float allUv = sum(Texels.ALL, 3);
        float allVv = sum(Texels.ALL, 4);
        for (int partition = 0; partition < SECOND_SETS.length; partition++) {
            int set = SECOND_SETS[partition];
            int count = Integer.bitCount(set);
            float u = sum(set, 0);
            float v = sum(set, 1);
            float uu = sum(set, 2);
            float uv = sum(set, 3);
            float vv = sum(set, 4);
            errors[partition] = error(count, u, v, uu, uv, vv, coarseness)
                    + error(Texels.COUNT - count, allU - u, allV - v, allUu - uu, allUv - uv, allVv - vv, coarseness);
        }
    }

    /** The most promising partition that has not been taken since they were judged. */
    int takeBest() {
        int best = 0;
        for (int partition = 1; partition < errors.length; partition++) {
            if (errors[partition] < errors[best]) {
                best = partition;
            }
        }
        errors[best] = Float.MAX_VALUE;
        return best;
    }

    private void sumRows(float[] along, float[] beside) {
        for (int entry = 0; entry < 64; entry++) {
            if (entry % 16 != 0) {
                int pixel = entry / 16 * 4 + Integer.numberOfTrailingZeros(entry);
                int without = SUMS * (entry & (entry - 1));
                float u = along[pixel];
                float v = beside[pixel];
                sums[SUMS * entry] = sums[without] + u;
                sums[SUMS * entry + 1] = sums[without + 1] + v;
                sums[SUMS * entry + 2] = sums[without + 2] + u * u;
                sums[SUMS * entry + 3] = sums[without + 3] + u * v;
                sums[SUMS * entry + 4] = sums[without + 4] + v * v;
            }
        }
    }

    private float sum(int set, int which) {
        return sums[SUMS * (set & 15) + which]
                + sums[SUMS * (16 + (set >> 4 & 15)) + which]
                + sums[SUMS * (32 + (set >> 8 & 15)) + which]
                + sums[SUMS * (48 + (set >> 12)) + which];
    }

    /** The determinant over the trace is near the smaller eigenvalue, which is the variance beside the line. */
    private static float error(int count, float u, float v, float uu, float uv, float vv, float coarseness) {
        float each = 1f / count;
        float spreadU = uu - u * u * each;
        float spreadV = vv - v * v * each;
        float both = uv - u * v * each;
        float trace = spreadU + spreadV + 1;
        return (spreadU * spreadV - both * both) / trace + coarseness * trace;
    }
}
