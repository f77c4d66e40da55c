package dev.spriteatlas.format.source.freetype;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Refuses a font from its header, where FreeType would give no reason or find no fault. */
final class FontFile {
    private FontFile() {}

    static void check(byte[] font) throws FormatException {
        ByteBuffer bytes = ByteBuffer.wrap(font);
        try {
            switch (new String(font, 0, Math.min(4, font.length), ISO_8859_1)) {
                case "\0\1\0\0", "OTTO", "true" -> checkTables(bytes, 0);
                case "ttcf" -> checkTables(bytes, bytes.getInt(12));
                case "wOFF" -> checkWoff(bytes);
                // LWJGL builds FreeType without Brotli.
                case "wOF2" ->
                    throw new FormatException(
                            "it is a WOFF2 font, which cannot be read; use the font's TTF, OTF or WOFF file, or convert it with woff2_decompress");
                case "vers" -> throw new FormatException("it is a Git LFS pointer (run git lfs pull)");
                default -> throw new FormatException("it does not start like a TTF, OTF or WOFF font");
            }
        } catch (IndexOutOfBoundsException e) {
            throw new FormatException(
                    "it is cut short or damaged: its tables reach past its " + font.length + " bytes", e);
        }
    }

    /** FreeType passes over a table that is cut short, and the font would lose its glyphs or kerning in silence. */
    private static void checkTables(ByteBuffer bytes, int start) {
        for (int table = 0; table < bytes.getChar(start + 4); table++) {
            int entry = start + 12 + 16 * table;
            Objects.checkFromIndexSize(bytes.getInt(entry + 8), bytes.getInt(entry + 12), bytes.limit());
        }
    }

    /** FreeType refuses tables that do not add up to the size in the header. */
    private static void checkWoff(ByteBuffer bytes) throws FormatException {
        Objects.checkFromIndexSize(0, bytes.getInt(8), bytes.limit());
        long unpacked = Integer.toUnsignedLong(bytes.getInt(16));
        if (unpacked > Limits.FILE_BYTES) {
            throw new FormatException("it unpacks to " + Words.mebibytes(unpacked) + "; the limit is "
                    + Words.mebibytes(Limits.FILE_BYTES));
        }
    }
}
