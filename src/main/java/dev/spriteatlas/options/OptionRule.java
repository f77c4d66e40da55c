package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;

/** A limit that other options put on one option's value. */
public interface OptionRule {
    /** Refuses the value that the option has among these. The exception's reason follows the option's name. */
    void check(Option<?> option, Options options) throws FormatException;

    default OptionRule and(OptionRule other) {
        return (option, options) -> {
            check(option, options);
            other.check(option, options);
        };
    }
}
