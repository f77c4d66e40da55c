package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import java.util.ArrayList;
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
    private final String help;
    private final Topic topic;

    Option(OptionTable.Row<T> row, Topic topic, String help) {
        this.topic = topic;
        this.help = help;
        this.question = row.question();
        this.name = row.name();
        this.parser = row.parser();
        this.defaultText = row.defaultText();
        this.example = row.example();
        this.scope = row.scope();
        this.steps = EnumSet.noneOf(Step.class);
        this.steps.addAll(row.steps());
        try {
            this.defaultValue = parser.parse(defaultText);
        } catch (FormatException e) {
            throw new IllegalArgumentException("The default of " + name + " is not valid", e);
        }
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

    /** What the option does, in plain text. */
    public String help() {
        return help.replaceAll("\\[([^]]+)]\\([^)]+\\)", "$1").replace("`", "");
    }

    /** The help as it is written: with code in backticks, and links to pages of the manual. */
    public String markdownHelp() {
        return help;
    }

    public Topic topic() {
        return topic;
    }

    public ValueType type() {
        return parser.type();
    }

    public Scope scope() {
        return scope;
    }

    public boolean takesKeys() {
        return scope == Scope.KEYED;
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

    Set<Step> steps() {
        return steps;
    }

    T defaultValue() {
        return defaultValue;
    }

    /** The settings of this option in a list, in their order. */
    @SuppressWarnings("unchecked") // A setting's value has the type of its option.
    public List<Setting<T>> among(List<Setting<?>> settings) {
        List<Setting<T>> own = new ArrayList<>(0);
        for (Setting<?> setting : settings) {
            if (setting.option() == this) {
                own.add((Setting<T>) setting);
            }
        }
        return own;
    }

    public Setting<T> parse(String text) throws FormatException {
        return new Setting<>(this, text.strip(), parser.parse(text.strip()));
    }

    @Override
    public String toString() {
        return name;
    }
}
