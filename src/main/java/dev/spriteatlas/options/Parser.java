package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;

/** Reads what a user typed for an option. The text has no space at its ends. */
public interface Parser<T> {
    /** The exception's reason follows the option's name, as in: is "x"; expected true or false. */
    T parse(String text) throws FormatException;

    default ValueType type() {
        return ValueType.of(ValueType.Kind.TEXT);
    }
}
