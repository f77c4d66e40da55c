package dev.spriteatlas.support.diagnostics;

/** Input past these is refused from its header, before anything is allocated for it. */
public final class Limits {
    public static final long FILE_BYTES = 512L << 20;
    public static final int SIDE = 16_384;
    public static final long MEGAPIXEL = 1 << 20;
    public static final long IMAGE_PIXELS = 64 * MEGAPIXEL;
    public static final long FILE_PIXELS = 1024 * MEGAPIXEL;
    public static final int SPRITES = 200_000;
    public static final int NESTING = 64;

    private Limits() {}

    /** For an {@link OutOfMemoryError}; {@code what} is the subject, as in "decoding it". */
    public static Message heapExhausted(String what) {
        String heap = Words.mebibytes(Runtime.getRuntime().maxMemory());
        return Message.of(what + " needs more than is free of the heap's " + heap + "; ", Term.RAISE_THE_HEAP);
    }

    /** Refuses what would not fit in the part of the heap that is set aside for it. */
    public static void checkMemory(String what, long needed, long allowed) throws FormatException {
        if (needed > allowed) {
            throw FormatException.of(
                    what + " take " + Words.mebibytes(needed) + ", and this heap allows " + Words.mebibytes(allowed)
                            + "; ",
                    Term.RAISE_THE_HEAP);
        }
    }

    /** Refuses a file whose frames or regions are too many, or too large together. */
    public static void checkSprites(long sprites, long pixels) throws FormatException {
        if (sprites > SPRITES) {
            throw new FormatException("it gives " + sprites + " sprites; the limit is " + SPRITES);
        }
        if (pixels > FILE_PIXELS) {
            throw new FormatException(
                    "its sprites have " + pixels / MEGAPIXEL + " megapixels; the limit is " + FILE_PIXELS / MEGAPIXEL);
        }
    }

    /** Refuses a size that no image may have; {@code what} starts the message, as in "the canvas". */
    public static void checkImage(String what, long width, long height) throws FormatException {
        if (width < 1 || height < 1) {
            throw wrongSize(what, width, height, "expected at least 1x1");
        }
        if (width > SIDE || height > SIDE) {
            throw wrongSize(what, width, height, "the limit is " + SIDE + " pixels a side");
        }
        if (width * height > IMAGE_PIXELS) {
            throw wrongSize(what, width, height, "the limit is " + IMAGE_PIXELS / MEGAPIXEL + " megapixels");
        }
    }

    private static FormatException wrongSize(String what, long width, long height, String expectation) {
        return new FormatException(what + " is " + Words.size(width, height) + "; " + expectation);
    }
}
