package dev.spriteatlas.store.state;

import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Term;

/** Writes a {@link Message} into a state file and reads it back, so that either face can repeat it in its own words. */
public final class StoredMessage {
    private StoredMessage() {}

    public static void write(Message message, StateOutput out) {
        out.putAll(message.parts(), part -> {
            if (part instanceof Message.Text literal) {
                out.putString("text").putString(literal.text());
            } else if (part instanceof Message.OptionName option) {
                out.putString("option").putString(option.name()).putString(option.value());
            } else if (part instanceof Term term) {
                out.putString(term.name());
            }
        });
    }

    public static Message read(StateInput in) {
        return Message.of(in.getAll(StoredMessage::readPart).toArray());
    }

    private static Message.Part readPart(StateInput in) {
        String kind = in.getString();
        return switch (kind) {
            case "text" -> new Message.Text(in.getString());
            case "option" -> new Message.OptionName(in.getString(), in.getString());
            default -> Term.valueOf(kind);
        };
    }
}
