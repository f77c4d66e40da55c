package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.EnumSet;
import java.util.Set;

/** What can stand between a file's name and its frame number. */
public enum Separator {
    UNDERSCORE("_"),
    HYPHEN("-"),
    DOT("."),
    SPACE("space"),
    /** {@code Walk (1)}. */
    PARENTHESES("()"),
    /** {@code run/001}. */
    FOLDER("folder"),
    /** Nothing, as in {@code attack1}. */
    BARE("bare");

    private final String typed;

    Separator(String typed) {
        this.typed = typed;
    }

    static Set<Separator> parse(String text) throws FormatException {
        Set<Separator> chosen = EnumSet.noneOf(Separator.class);
        for (String item : Values.listOrNone(text)) {
            chosen.addAll(item.equalsIgnoreCase("any") ? EnumSet.allOf(Separator.class) : Set.of(named(item, text)));
        }
        return chosen;
    }

    private static Separator named(String item, String text) throws FormatException {
        for (Separator separator : values()) {
            if (separator.typed.equalsIgnoreCase(item)) {
                return separator;
            }
        }
        throw Values.unexpected(text, "some of _ - . space () folder bare, with commas between them; or any, or none");
    }
}
