package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Parses what people type, in a POM or in atlas.properties alike. */
public final class Values {
    private Values() {}

    public static <E extends Enum<E>> E choice(Class<E> type, String text) throws FormatException {
        List<String> names = new ArrayList<>();
        for (E choice : type.getEnumConstants()) {
            if (Names.of(choice).equalsIgnoreCase(text.strip())) {
                return choice;
            }
            names.add(Names.of(choice));
        }
        throw unexpected(text, "one of " + String.join(", ", names));
    }

    public static <E extends Enum<E>> Set<E> choices(Class<E> type, String text) throws FormatException {
        Set<E> chosen = EnumSet.noneOf(type);
        for (String item : listOrNone(text)) {
            chosen.add(choice(type, item));
        }
        return chosen;
    }

    /** The trimmed items between commas or line breaks. */
    public static List<String> list(String text) {
        List<String> items = new ArrayList<>();
        for (String item : text.replace('\n', ',').split(",", -1)) {
            if (!item.isBlank()) {
                items.add(item.strip());
            }
        }
        return items;
    }

    /** Like {@link #list}, but {@code none} is the empty list. */
    public static List<String> listOrNone(String text) {
        return isNone(text) ? List.of() : list(text);
    }

    public static boolean isNone(String text) {
        return text.isBlank() || text.strip().equalsIgnoreCase("none");
    }

    public static boolean bool(String text) throws FormatException {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw unexpected(text, "true or false");
        };
    }

    public static int integer(String text, int least, int most) throws FormatException {
        String expected = "a whole number "
                + (most == Integer.MAX_VALUE ? "of at least " + least : "from " + least + " to " + most);
        int value;
        try {
            value = Integer.parseInt(text.strip());
        } catch (NumberFormatException e) {
            throw unexpected(text, expected);
        }
        if (value < least || value > most) {
            throw unexpected(text, expected);
        }
        return value;
    }

    public static FormatException unexpected(String text, Object... expected) {
        return FormatException.of("is \"" + text.strip() + "\"; expected ", Message.of(expected));
    }
}
