package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** One row of an option table. Options are constants, so they compare by identity. */
public final class Option<T> implements Message.Subject {
    private final String name;
    private final Parser<T> parser;
    private final String defaultText;
    private final T defaultValue;
    private final String example;
    private final Scope scope;
    private final Set<Step> steps;
    private final String question;

    Option(
            String name,
            Parser<T> parser,
            String defaultText,
            String example,
            Scope scope,
            Collection<Step> steps,
            String question) {
        this.question = question;
        this.name = name;
        this.parser = parser;
        this.defaultText = defaultText;
        this.example = example;
        this.scope = scope;
        this.steps = EnumSet.noneOf(Step.class);
        this.steps.addAll(steps);
        try {
            this.defaultValue = parser.parse(defaultText);
        } catch (FormatException e) {
            throw new IllegalArgumentException("The default of " + name + " is not valid", e);
        }
    }

    /** A fact that one step works out for later ones. It is set with {@link Options#withDerived}. */
    public static <T> Option<T> derived(String name, T whereUnset, Step... steps) {
        return new Option<>(name, text -> whereUnset, "", "", Scope.DERIVED, List.of(steps), name);
    }

    public String name() {
        return name;
    }

    @Override
    public Message mention() {
        return Message.option(name);
    }

    /** This option with a value, as a message tells the user to set it. */
    public Message setTo(String value) {
        return Message.of(new Message.OptionName(name, value));
    }

    /** Empty where the default is to have no value. */
    public String defaultText() {
        return defaultText;
    }

    /** A valid value other than the default. */
    public String example() {
        return example;
    }

    public Scope scope() {
        return scope;
    }

    public boolean isFlag() {
        return defaultValue instanceof Boolean;
    }

    public boolean isList() {
        return defaultValue instanceof Collection;
    }

    public boolean isReadBy(Step step) {
        return steps.contains(step);
    }

    /** False for one that only changes how the work is done. */
    public boolean affectsResults() {
        return !steps.isEmpty();
    }

    /** Equal for options that answer one question in different ways, so that setting one takes back the other. */
    String question() {
        return question;
    }

    /** Another way to say what this option says. */
    Option<T> alternative(String otherName, Parser<T> otherParser, String otherExample) {
        return new Option<>(otherName, otherParser, defaultText, otherExample, scope, steps, question);
    }

    T defaultValue() {
        return defaultValue;
    }

    public Setting<T> parse(String text) throws FormatException {
        return new Setting<>(this, text.strip(), parser.parse(text.strip()));
    }

    @Override
    public String toString() {
        return name;
    }
}
