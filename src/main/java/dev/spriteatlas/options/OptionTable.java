package dev.spriteatlas.options;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.names.Likeness;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The options of one goal. */
public final class OptionTable {
    public static final ProblemKind BAD_SETTING =
            ProblemKind.of("setting is not valid", "settings are not valid", Term.CORRECT_THE_SETTINGS);

    private final List<Option<?>> options = new ArrayList<>();

    /** In the order of the rows, so that one default may follow from an earlier one. */
    private final Map<Option<?>, Function<Options, Object>> derivedDefaults = new LinkedHashMap<>();

    OptionTable() {}

    /** An option that lacks only its help. */
    record Row<T>(
            OptionTable table,
            String name,
            Parser<T> parser,
            String defaultText,
            String example,
            Scope scope,
            Collection<Step> steps,
            String question) {
        /** Completes the option, and adds it to the table. */
        Option<T> help(String help) {
            return help(Topic.FILES, help);
        }

        Option<T> help(Topic topic, String help) {
            Option<T> option = new Option<>(this, topic, help);
            table.options.add(option);
            return option;
        }

        /** The same, for an option whose default follows from the other options of the job. The help says how. */
        Option<T> derived(Function<Options, Object> byDefault, Topic topic, String help) {
            Option<T> option = help(topic, help);
            table.derivedDefaults.put(option, byDefault);
            return option;
        }
    }

    /** The steps are all that read the option, starting with the first that it affects. */
    <T> Row<T> row(String name, Parser<T> parser, String defaultText, String example, Scope scope, Step... steps) {
        return new Row<>(this, name, parser, defaultText, example, scope, List.of(steps), name);
    }

    /** Another way to say what an option says, as {@code cells} is for {@code grid}. */
    <T> Row<T> alternativeTo(Option<?> other, String name, Parser<T> parser, String example) {
        return new Row<>(
                this, name, parser, other.defaultText(), example, other.scope(), other.steps(), other.question());
    }

    /** Adds an option that another goal has too. */
    <T> Option<T> sameAs(Option<T> option) {
        options.add(option);
        return option;
    }

    public List<Option<?>> options() {
        return Collections.unmodifiableList(options);
    }

    /** Whether the option's default follows from other options. Its {@link Option#defaultText} holds where those are not set. */
    public boolean derives(Option<?> option) {
        return derivedDefaults.containsKey(option);
    }

    /** Works out the defaults that follow from other options, as those are now. */
    public Options derive(Options options) {
        Options values = options;
        for (Map.Entry<Option<?>, Function<Options, Object>> row : derivedDefaults.entrySet()) {
            if (options.derived().contains(row.getKey())) {
                values = values.with(row.getKey(), row.getValue().apply(values).toString());
            }
        }
        return values.deriving(options.derived());
    }

    /** In any case. */
    public Optional<Option<?>> named(String name) {
        for (Option<?> option : options) {
            if (option.name().equalsIgnoreCase(name)) {
                return Optional.of(option);
            }
        }
        return Optional.empty();
    }

    /** The option that a misspelt name may mean, if one is near enough. */
    public Optional<Option<?>> nearest(String typed) {
        return Likeness.nearest(typed, options.stream().map(Option::name).toList())
                .flatMap(this::named);
    }

    /** Reads what a user typed, by option name and in its order, and names every mistake. Blank text leaves the default. */
    public Options read(Map<String, String> typed, OptionRule rule) throws BadInputException {
        Findings.Builder findings = new Findings.Builder();
        Options values = Options.DEFAULTS;
        List<Option<?>> given = new ArrayList<>();
        List<Option<?>> refused = new ArrayList<>();
        for (Map.Entry<String, String> entry : typed.entrySet()) {
            Option<?> option = named(entry.getKey()).orElse(null);
            try {
                if (option == null || option.scope().isOnlyForFolders()) {
                    findings.problem(BAD_SETTING, Message.option(entry.getKey()), "is not an option");
                } else if (!entry.getValue().isBlank()) {
                    values = values.with(option.parse(entry.getValue()));
                    given.add(option);
                }
            } catch (FormatException e) {
                findings.problem(BAD_SETTING, requireNonNull(option).mention(), e.reason());
                refused.add(option);
            }
        }
        Set<Option<?>> unset = new HashSet<>(derivedDefaults.keySet());
        given.forEach(unset::remove);
        values = derive(values.deriving(unset));
        for (Option<?> option : given) {
            try {
                rule.check(option, values);
            } catch (FormatException e) {
                // A limit that comes from a refused option is only that option's default, so it would mislead.
                if (refused.stream().noneMatch(other -> e.reason().namesOption(other.name()))) {
                    findings.problem(BAD_SETTING, option.mention(), e.reason());
                }
            }
        }
        findings.throwIfAny();
        return values;
    }
}
