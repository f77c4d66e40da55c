package dev.spriteatlas.format.source.font;

import dev.spriteatlas.support.files.Texts;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ways in which a BMFont file is saved. Its extension says nothing: Phaser's are {@code .xml}, and Unity's {@code .txt}. */
public enum BmFontForm {
    /** The version and a first block that has a size tell it from a BMP image, which may start with the same letters. */
    BINARY("(?s)BMF[\\x01-\\x03]\\x01(?!\\x00{4})"),
    XML("\\s*+<", "<font[\\s>]", "(?i)<common\\s[^<>]{0,400}lineHeight\\s*+="),
    JSON("\\s*+\\{", "\"chars\"\\s*+:\\s*+[\\[{]", "\"[-_@]?x[aA]dvance\"\\s*+:\\s*+\"?-?\\d"),
    TEXT("(?i)\\s*+(?:info|common)\\s", "(?im)^[ \\t]*+common\\s.{0,400}lineHeight\\s*+=");

    /** Enough for {@link #mayBeFont}. */
    public static final int FIRST_BYTES = 32;

    /** Enough for {@link #isFont}, even after a list of all the font's characters. */
    public static final int SNIFFED_BYTES = 1 << 18;

    private final Pattern opening;
    private final Pattern signs;

    BmFontForm(String opening, String... signs) {
        this.opening = Pattern.compile(opening);
        this.signs = Pattern.compile(
                Stream.of(signs).map(sign -> "(?=(?s:.*?)" + sign + ")").collect(Collectors.joining()));
    }

    /** False for most other files, so that no more of them is read. */
    public static boolean mayBeFont(byte[] first) {
        String text = Texts.skim(first);
        return (first.length > 0 && text.isBlank()) || of(text).opens(text);
    }

    /** Takes the start of a file, as {@link Texts#skim} gives it. */
    public static boolean isFont(String start) {
        BmFontForm form = of(start);
        return form.opens(start) && form.signs.matcher(start).lookingAt();
    }

    /** The form that a file has if it is a font. */
    static BmFontForm of(String start) {
        if (start.startsWith("BMF")) {
            return BINARY;
        }
        return XML.opens(start) ? XML : JSON.opens(start) ? JSON : TEXT;
    }

    private boolean opens(String start) {
        return opening.matcher(start).lookingAt();
    }
}
