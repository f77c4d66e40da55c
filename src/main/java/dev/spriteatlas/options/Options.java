package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.hash.Digest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value for every option. A step whose results are cached gets them through {@link #seenBy}, and can then read only
 * those that are in its {@link #key}: a forgotten option fails at once, and never as a stale result.
 */
public final class Options {
    public static final Options DEFAULTS = new Options(List.of(), null, Set.of());

    /** One for each {@link Option#question} at most, sorted by it, and without those that have their defaults. */
    private final Setting<?>[] settings;

    /** The same settings, parted so that thousands of keyed lines do not slow down {@link #get}. */
    private final Setting<?>[] plain;

    private final Map<Option<?>, List<Setting<?>>> byOption = new HashMap<>();

    /** Null where all are. */
    private final @Nullable Predicate<Option<?>> visible;

    /** Those whose values only follow from other options, and so change with them. */
    private final Set<Option<?>> derived;

    private final Map<Step, Options> views = new ConcurrentHashMap<>();

    private volatile @Nullable Digest key;

    private Options(Collection<Setting<?>> settings, @Nullable Predicate<Option<?>> visible, Set<Option<?>> derived) {
        this.derived = derived;
        this.settings = settings.toArray(new Setting<?>[0]);
        this.visible = visible;
        List<Setting<?>> unkeyed = new ArrayList<>();
        for (Setting<?> setting : settings) {
            if (!setting.option().takesKeys()) {
                unkeyed.add(setting);
            } else if (setting.value().equals(setting.option().defaultValue())) {
                continue;
            }
            byOption.computeIfAbsent(setting.option(), unused -> new ArrayList<>(1))
                    .add(setting);
        }
        this.plain = unkeyed.toArray(new Setting<?>[0]);
    }

    @SuppressWarnings("unchecked") // A setting's value has the type of its option.
    public <T> T get(Option<T> option) {
        checkVisible(option);
        // It runs many times for each sprite, and few options are ever set.
        for (Setting<?> setting : plain) {
            if (setting.option() == option) {
                return (T) setting.value();
            }
        }
        return option.defaultValue();
    }

    private void checkVisible(Option<?> option) {
        if (visible != null && !visible.test(option)) {
            throw new IllegalStateException(option + " is not in this step's cache key; name the step in its row");
        }
    }

    /** The settings of an option that are not its default. Only an option that takes keys can have several, sorted by key. */
    @SuppressWarnings("unchecked") // As in get.
    public <T> List<Setting<T>> settingsOf(Option<T> option) {
        checkVisible(option);
        return Collections.unmodifiableList((List<Setting<T>>) (List<?>) byOption.getOrDefault(option, List.of()));
    }

    /** As {@link Setting#describe}. */
    public Message describe(Option<?> option) {
        Setting<?> setting = byQuestion().get(option.question());
        return setting == null ? Message.of(option.name()) : setting.describe();
    }

    private Map<String, Setting<?>> byQuestion() {
        Map<String, Setting<?>> byQuestion = new TreeMap<>();
        for (Setting<?> setting : settings) {
            byQuestion.put(setting.question(), setting);
        }
        return byQuestion;
    }

    public Options with(Setting<?> setting) {
        return withAll(List.of(setting));
    }

    /** A later setting wins. */
    public Options withAll(List<Setting<?>> later) {
        Map<String, Setting<?>> changed = byQuestion();
        Set<Option<?>> stillDerived = new HashSet<>(derived);
        for (Setting<?> setting : later) {
            stillDerived.remove(setting.option());
            if (setting.text().equals(setting.option().defaultText())) {
                changed.remove(setting.question());
            } else {
                changed.put(setting.question(), setting);
            }
        }
        return new Options(changed.values(), visible, stillDerived);
    }

    /** With the values that some options have elsewhere, as if they were set. */
    public Options taking(Options other, Predicate<Option<?>> taken) {
        List<Setting<?>> theirs = Stream.of(other.settings)
                .filter(setting -> taken.test(setting.option()))
                .toList();
        return without(taken).withAll(theirs);
    }

    /** With these options left to follow from the others, until they are set. */
    Options deriving(Set<Option<?>> options) {
        return new Options(List.of(settings), visible, options);
    }

    Set<Option<?>> derived() {
        return derived;
    }

    /** With a value that the plugin itself has chosen. */
    public Options with(Option<?> option, String text) {
        try {
            return with(option.parse(text));
        } catch (FormatException e) {
            throw new IllegalArgumentException(text + " is no value of " + option, e);
        }
    }

    /** With the defaults of some options. */
    public Options without(Predicate<Option<?>> dropped) {
        return new Options(
                Stream.of(settings)
                        .filter(setting -> !dropped.test(setting.option()))
                        .toList(),
                visible,
                derived.stream().filter(dropped.negate()).collect(Collectors.toSet()));
    }

    public Options seenBy(Step step) {
        Options known = views.get(step);
        return known != null ? known : views.computeIfAbsent(step, unused -> view(option -> option.isReadBy(step)));
    }

    private Options view(Predicate<Option<?>> shown) {
        List<Setting<?>> kept = new ArrayList<>();
        for (Setting<?> setting : settings) {
            if (shown.test(setting.option())) {
                kept.add(setting);
            }
        }
        return new Options(kept, visible == null ? shown : visible.and(shown), Set.of());
    }

    /** A view of just these, for a result that is cached apart from the rest of its step. */
    public Options only(Option<?>... wanted) {
        List<Option<?>> options = List.of(wanted);
        return view(options::contains);
    }

    /** Equal only for options that give equal results. */
    public Digest key() {
        Digest known = key;
        if (known == null) {
            StringBuilder text = new StringBuilder();
            for (Setting<?> setting : settings) {
                if (setting.option().affectsResults()) {
                    text.append(setting).append('\0');
                }
            }
            known = Digest.of(text.toString());
            key = known;
        }
        return known;
    }
}
