package dev.spriteatlas.support.diagnostics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sentence for the user, before Maven or the command line has chosen its words. An option in the sentence stays a value
 * until then, so {@code Message.of("raise ", PADDING)} reads "raise &lt;padding&gt;" in Maven and "raise --padding" on the
 * command line. Plain text, such as a file's name, is never changed.
 *
 * <p>It has no {@code toString} on purpose: Error Prone then refuses {@code "text" + message}.
 */
public final class Message {
    private final List<Part> parts;

    /** One piece of a message. */
    public sealed interface Part permits Text, OptionName, Term {}

    /** Words that read the same everywhere. */
    public record Text(String text) implements Part {}

    /** An option, and the value to give it. The value is empty where the message only names the option. */
    public record OptionName(String name, String value) implements Part {}

    /** Something that a message can name, such as an option. */
    public interface Subject {
        Message mention();
    }

    private Message(List<Part> parts) {
        this.parts = List.copyOf(parts);
    }

    /** Joins messages, parts and subjects. Any other value, such as a string or a number, becomes plain text. */
    public static Message of(Object... pieces) {
        List<Part> parts = new ArrayList<>();
        for (Object piece : pieces) {
            if (piece instanceof Message message) {
                parts.addAll(message.parts);
            } else if (piece instanceof Subject subject) {
                parts.addAll(subject.mention().parts);
            } else {
                parts.add(piece instanceof Part part ? part : new Text(piece.toString()));
            }
        }
        return new Message(parts);
    }

    /** Names an option that is in no option table, such as {@code skip}. */
    public static Message option(String name) {
        return of(new OptionName(name, ""));
    }

    public List<Part> parts() {
        return parts;
    }

    public boolean namesOption(String name) {
        return parts.stream()
                .anyMatch(part ->
                        part instanceof OptionName option && option.name().equals(name));
    }

    /** The finished line. Characters that would break or reorder a line of the log are spelt out. */
    public String in(Wording wording) {
        StringBuilder line = new StringBuilder();
        for (Part part : parts) {
            if (part instanceof Text literal) {
                line.append(literal.text());
            } else if (part instanceof OptionName option) {
                line.append(wording.option(option.name(), option.value()));
            } else if (part instanceof Term term) {
                line.append(wording.term(term));
            }
        }
        return Words.printable(line.toString());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message message && parts.equals(message.parts);
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }
}
