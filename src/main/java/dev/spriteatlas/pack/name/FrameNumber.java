package dev.spriteatlas.pack.name;

import dev.spriteatlas.options.Separator;
import dev.spriteatlas.support.names.Names;
import java.math.BigInteger;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A sprite's name read as the name of an animation and a number.
 *
 * @param underscored whether {@code _} stands before the number. Any other form is often a mere name, such as {@code tree2}
 */
record FrameNumber(String animation, int number, boolean underscored) {
    private static final Map<Character, Separator> SEPARATORS = Map.of(
            '_',
            Separator.UNDERSCORE,
            '-',
            Separator.HYPHEN,
            '.',
            Separator.DOT,
            ' ',
            Separator.SPACE,
            '(',
            Separator.PARENTHESES,
            '/',
            Separator.FOLDER);

    /** Null if the name does not end in a number after one of these separators. A number too large for an int is a timestamp. */
    static @Nullable FrameNumber of(String name, Set<Separator> separators) {
        boolean parenthesised = name.endsWith(")");
        int end = parenthesised ? name.length() - 1 : name.length();
        int start = startOfRun(name, end, "0123456789");
        Separator separator =
                start == 0 ? Separator.BARE : SEPARATORS.getOrDefault(name.charAt(start - 1), Separator.BARE);
        boolean named = separators.contains(separator) && separator != Separator.BARE;
        if (start == end
                || parenthesised != (separator == Separator.PARENTHESES)
                || !(named || (separators.contains(Separator.BARE) && !parenthesised))) {
            return null;
        }
        boolean exact =
                separator == Separator.UNDERSCORE || separator == Separator.HYPHEN || separator == Separator.FOLDER;
        String animation = name.substring(0, startOfRun(name, named ? start - 1 : start, exact ? " " : "_-. "));
        BigInteger number = new BigInteger(name.substring(start, end));
        return number.bitLength() >= Integer.SIZE || Names.lastPart(animation).isEmpty()
                ? null
                : new FrameNumber(animation, number.intValue(), separator == Separator.UNDERSCORE);
    }

    /** Where the run of these characters starts that ends at a place. */
    private static int startOfRun(String name, int end, String characters) {
        int start = end;
        while (start > 0 && characters.indexOf(name.charAt(start - 1)) >= 0) {
            start--;
        }
        return start;
    }
}
