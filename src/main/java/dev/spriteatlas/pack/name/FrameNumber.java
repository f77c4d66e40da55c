package dev.spriteatlas.pack.name;

import static dev.spriteatlas.options.Scope.FOLDER;

import dev.spriteatlas.options.Separator;
import dev.spriteatlas.support.names.Names;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A sprite's name read as the name of an animation and a number.
 *
 * @param underscored whether {@code _} stands before the number. Any other form is often a mere name, such as {@code tree2}
 */
record FrameNumber(String animation, int number, boolean underscored) {
    /** What tools put before a number. None of it belongs to the animation's name. */
    private static final String PUNCTUATION = "_-. ";

    /** Null if the name does not end in a number after one of these separators. */
    static @Nullable FrameNumber of(String name, Set<Separator> separators) {
        boolean parenthesised = name.endsWith(")");
        int end = parenthesised ? name.length() - 1 : name.length();
        int start = end;
        while (start > 0 && name.charAt(start - 1) >= '0' && name.charAt(start - 1) <= '9') {
            start--;
        }
        if (start == 0 || start == end) {
            return null;
        }
        Separator separator = separator(name.charAt(start - 1));
        if (parenthesised != (separator == Separator.PARENTHESES)) {
            return null;
        }
        String animation;
        if (separators.contains(separator) && separator != Separator.BARE) {
            animation = name.substring(0, start - 1);
        } else if (separators.contains(Separator.BARE) && !parenthesised) {
            animation = name.substring(0, start);
        } else {
            return null;
        }
        // Programs know the animation of tile-1 under bare alone as "tile-".
        boolean exact = switch (separator) {
            case UNDERSCORE, HYPHEN, FOLDER -> true;
            default -> false;
        };
        animation = exact ? animation.stripTrailing() : withoutPunctuation(animation);
        int number = number(name, start, end);
        return number < 0 || Names.lastPart(animation).isEmpty()
                ? null
                : new FrameNumber(animation, number, separator == Separator.UNDERSCORE);
    }

    private static Separator separator(char before) {
        return switch (before) {
            case '_' -> Separator.UNDERSCORE;
            case '-' -> Separator.HYPHEN;
            case '.' -> Separator.DOT;
            case ' ' -> Separator.SPACE;
            case '(' -> Separator.PARENTHESES;
            case '/' -> Separator.FOLDER;
            default -> Separator.BARE;
        };
    }

    private static String withoutPunctuation(String name) {
        int end = name.length();
        while (end > 0 && PUNCTUATION.indexOf(name.charAt(end - 1)) >= 0) {
            end--;
        }
        return name.substring(0, end);
    }

    /** Negative if it is too large for an int, as a timestamp is. */
    private static int number(String name, int start, int end) {
        long number = 0;
        for (int i = start; i < end && number <= Integer.MAX_VALUE; i++) {
            number = 10 * number + name.charAt(i) - '0';
        }
        return number > Integer.MAX_VALUE ? -1 : (int) number;
    }
}
