package dev.spriteatlas.format.page.bc7;

/**
 * Two colours, and for each pixel of a set the index of its step between them.
 *
 * @param first a pixel, as the decoder widens it
 * @param indices four bits for each pixel of the block, and 0 for those outside the set
 * @param error the weighted sum of squares
 */
record Line(int first, int second, long indices, float error) {
    int index(int pixel) {
        return (int) (indices >>> (4 * pixel)) & 0xF;
    }

    /** The same line, turned so that the anchor's index has no top bit, since a block does not store that bit. */
    Line anchoredAt(int anchor, int set, int indexBits) {
        if (index(anchor) >> (indexBits - 1) == 0) {
            return this;
        }
        long turned = indices;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            turned ^= ((1L << indexBits) - 1) << (4 * Integer.numberOfTrailingZeros(rest));
        }
        return new Line(/* first= */ second, /* second= */ first, turned, error);
    }
}
