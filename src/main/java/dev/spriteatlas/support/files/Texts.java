package dev.spriteatlas.support.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;

/** Text files as people and their tools save them. */
public final class Texts {
    private Texts() {}

    /** UTF-8, or UTF-16 with a byte order mark, as Windows tools write it. The mark is dropped. */
    public static String decode(byte[] bytes) {
        String mark = new String(bytes, 0, Math.min(2, bytes.length), ISO_8859_1);
        boolean utf16 = mark.equals("\u00FF\u00FE") || mark.equals("\u00FE\u00FF");
        return new String(bytes, utf16 ? StandardCharsets.UTF_16 : UTF_8).replace("\uFEFF", "");
    }
}
