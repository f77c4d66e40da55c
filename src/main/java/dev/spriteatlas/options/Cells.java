package dev.spriteatlas.options;

import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.support.diagnostics.FormatException;

/** What {@code cells} asks for. */
public sealed interface Cells {
    /** So many columns and rows. */
    record Count(Size size) implements Cells {}

    /** The cuts that the pixels show. */
    enum Found implements Cells {
        AUTO,
        ISLANDS
    }

    static Cells parse(String text) throws FormatException {
        try {
            return text.chars().anyMatch(Character::isDigit)
                    ? new Count(Parsers.columnsAndRows(text))
                    : Values.choice(Found.class, text);
        } catch (FormatException e) {
            throw text.chars().anyMatch(Character::isDigit)
                    ? e
                    : Values.unexpected(text, "columns and rows, such as 4x2; auto; islands; or none");
        }
    }
}
