package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Term;

/**
 * An option with a value.
 *
 * @param text stands for the value in cache keys
 * @param origin where it was set, for a message about a file that it does not suit
 */
public record Setting<T>(Option<T> option, String text, T value, Message origin) {
    public Setting(Option<T> option, String text, T value) {
        this(option, text, value, Message.of(Term.IN_THE_SETTINGS));
    }

    public Setting<T> from(String place) {
        return new Setting<>(option, text, value, Message.of(place));
    }
}
