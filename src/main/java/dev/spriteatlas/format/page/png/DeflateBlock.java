package dev.spriteatlas.format.page.png;

/** Gathers literal pixels and matches, and writes them as one deflate block with codes of its own (RFC 1951). */
final class DeflateBlock {
    /** Short calls get a hot loop compiled once. A long one is compiled while it runs, and then again. */
    private static final int AT_ONCE = 48;

    private final SymbolCounts symbols = new SymbolCounts();

    /** Each is a length in pixels above a distance less one, or no length above a literal byte. */
    private int[] tokens = new int[0];

    /** For each token, how many of the literal pixels come before it. */
    private int[] pixelsBefore = new int[0];

    private int[] pixels = new int[0];
    private int tokenCount;
    private int pixelCount;

    /** Empties it, and makes room for so many pixels and bytes. */
    void start(int capacity) {
        if (pixels.length < capacity) {
            tokens = new int[capacity];
            pixelsBefore = new int[capacity];
            pixels = new int[capacity];
        }
        clear();
    }

    void clear() {
        tokenCount = 0;
        pixelCount = 0;
    }

    void addByte(int value) {
        addToken(value);
    }

    /** Adds its four bytes as literals. */
    void addPixel(int pixel) {
        pixels[pixelCount++] = pixel;
    }

    /** The length is in pixels, and the distance in bytes. */
    void addMatch(int length, int distance) {
        addToken((length << 16) | (distance - 1));
    }

    private void addToken(int token) {
        pixelsBefore[tokenCount] = pixelCount;
        tokens[tokenCount++] = token;
    }

    /** As {@link SymbolCounts#estimatedSize}. */
    long estimatedSize() {
        count();
        return symbols.estimatedSize();
    }

    private void count() {
        symbols.clear();
        for (int first = 0; first < pixelCount; first += AT_ONCE) {
            countPixels(first, Math.min(pixelCount, first + AT_ONCE), symbols.literals);
        }
        for (int first = 0; first < tokenCount; first += AT_ONCE) {
            countTokens(first, Math.min(tokenCount, first + AT_ONCE));
        }
    }

    private void countPixels(int start, int end, int[] counts) {
        for (int i = start; i < end; i++) {
            int pixel = pixels[i];
            counts[pixel & 0xFF]++;
            counts[(pixel >> 8) & 0xFF]++;
            counts[(pixel >> 16) & 0xFF]++;
            counts[pixel >>> 24]++;
        }
    }

    private void countTokens(int start, int end) {
        for (int i = start; i < end; i++) {
            int left = Integer.BYTES * (tokens[i] >>> 16);
            int low = tokens[i] & 0xFFFF;
            if (left == 0) {
                symbols.addLiteral(low);
            }
            while (left > 0) {
                int part = firstPart(left);
                symbols.addMatch(part, low + 1);
                left -= part;
            }
        }
    }

    /** A long match goes in several parts, of which none may be too short. */
    private static int firstPart(int length) {
        return length <= DeflateCodes.MAX_MATCH
                ? length
                : Math.min(DeflateCodes.MAX_MATCH, length - DeflateCodes.MIN_MATCH);
    }

    /** Writes the block and then an empty stored one, which ends on a byte, so that any other block can follow. */
    void writeTo(BitWriter out) {
        count();
        SymbolCounts.Codes codes = symbols.startBlock(out);
        HuffmanCode literals = codes.literals();
        int written = 0;
        for (int first = 0; first < tokenCount; first += AT_ONCE) {
            written = writeTokens(
                    first, Math.min(tokenCount, first + AT_ONCE), written, literals, codes.distances(), out);
        }
        writePixels(written, pixelCount, literals.codes, literals.lengths, out);
        literals.put(DeflateCodes.END_OF_BLOCK, out);
        DeflateCodes.endOnAByte(out);
    }

    /** Each after the literal pixels before it. Returns how many of those have been written. */
    private int writeTokens(
            int start, int end, int firstPixel, HuffmanCode literals, HuffmanCode distances, BitWriter out) {
        int written = firstPixel;
        for (int i = start; i < end; i++) {
            if (written < pixelsBefore[i]) {
                writePixels(written, pixelsBefore[i], literals.codes, literals.lengths, out);
                written = pixelsBefore[i];
            }
            int left = Integer.BYTES * (tokens[i] >>> 16);
            int low = tokens[i] & 0xFFFF;
            if (left == 0) {
                literals.put(low, out);
            }
            while (left > 0) {
                int part = firstPart(left);
                DeflateCodes.writeMatch(part, low + 1, literals, distances, out);
                left -= part;
            }
        }
        return written;
    }

    private void writePixels(int start, int end, int[] codes, int[] lengths, BitWriter out) {
        for (int i = start; i < end; i++) {
            int pixel = pixels[i];
            int red = pixel & 0xFF;
            int green = (pixel >> 8) & 0xFF;
            int blue = (pixel >> 16) & 0xFF;
            int alpha = pixel >>> 24;
            int firstBits = lengths[red] + lengths[green];
            long first = codes[red] | (codes[green] << lengths[red]);
            long second = codes[blue] | (codes[alpha] << lengths[blue]);
            out.put(first | (second << firstBits), firstBits + lengths[blue] + lengths[alpha]);
        }
    }
}
