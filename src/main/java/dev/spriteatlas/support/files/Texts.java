package dev.spriteatlas.support.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;

/** Text files as people and their tools save them. */
public final class Texts {
    private Texts() {}

    /** UTF-8, or UTF-16 with a byte order mark, as Windows tools write it. The mark is dropped. */
    public static String decode(byte[] bytes) {
        return new String(bytes, charsetOf(bytes)).replace("\uFEFF", "");
    }

    /** The line, counted from 1, of the first bytes that {@link #decode} has to replace. */
    public static OptionalInt firstBadLine(byte[] bytes) {
        CharBuffer good = CharBuffer.allocate(bytes.length);
        return charsetOf(bytes)
                        .newDecoder()
                        .decode(ByteBuffer.wrap(bytes), good, true)
                        .isError()
                ? OptionalInt.of((int) (good.flip() + "?").lines().count())
                : OptionalInt.empty();
    }

    private static Charset charsetOf(byte[] bytes) {
        String mark = new String(bytes, 0, Math.min(2, bytes.length), ISO_8859_1);
        return mark.equals("\u00FF\u00FE") || mark.equals("\u00FE\u00FF") ? StandardCharsets.UTF_16 : UTF_8;
    }
}
