package dev.spriteatlas.support.names;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;

/** The rules that all names share. */
public final class Names {
    /** By unsigned UTF-8 bytes, which is the order of code points. */
    public static final Comparator<String> ORDER = Names::compare;

    private Names() {}

    private static int compare(String a, String b) {
        // UTF-16 order differs only between a surrogate and a character above the surrogates.
        return hasSupplementary(a) || hasSupplementary(b)
                ? Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8))
                : a.compareTo(b);
    }

    private static boolean hasSupplementary(String name) {
        return name.codePointCount(0, name.length()) != name.length();
    }

    public static boolean isAscii(String name) {
        return name.getBytes(UTF_8).length == name.length();
    }

    /** In Unicode NFC, so that a checkout on macOS gives the same names as one elsewhere. */
    public static String normalize(String name) {
        return isAscii(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** Whether a line of tab-separated text can hold the name. */
    public static boolean isPrintable(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (isControl(name.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isControl(char c) {
        return c < 0x20 || (c >= 0x7F && (c <= 0x9F || c == 0x2028 || c == 0x2029));
    }

    /** What follows the last slash. */
    public static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** In lower case and without the dot; empty if there is none. */
    public static String extension(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') ? path.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
    }

    public static String withoutExtension(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') ? path.substring(0, dot) : path;
    }

    /** Up to and with the last slash; empty if there is none. */
    public static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** An enum constant as users type it and files hold it, such as {@code pingpong-reverse}. */
    public static String of(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
