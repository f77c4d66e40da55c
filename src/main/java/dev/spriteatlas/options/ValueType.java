package dev.spriteatlas.options;

import java.util.List;

/**
 * An option's type, for a build tool that declares typed settings. The parser has the last word on a value.
 *
 * @param choices the values of a {@link Kind#CHOICE}; otherwise empty
 */
public record ValueType(Kind kind, boolean isList, List<String> choices) {
    /** What one value, or one item of a list, is. */
    public enum Kind {
        FLAG,
        WHOLE_NUMBER,
        TEXT,
        PATH,
        CHOICE
    }

    static ValueType of(Kind kind) {
        return new ValueType(kind, false, List.of());
    }

    static ValueType oneOf(List<String> choices) {
        return new ValueType(Kind.CHOICE, false, choices);
    }

    ValueType list() {
        return new ValueType(kind, true, choices);
    }
}
