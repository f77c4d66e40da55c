package dev.spriteatlas.options;

import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Term;
import java.util.Optional;

/**
 * An option with a value.
 *
 * @param key for an option that takes keys, what follows the dot, as {@code logo} does in {@code region.logo}; otherwise empty
 * @param text stands for the value in cache keys
 * @param origin where it was set, for a message about a file that it does not suit
 * @param folder that of its {@code atlas.properties}, below the source folder; empty for a setting of the job
 * @param pattern that of its line; empty if it has none
 */
public record Setting<T>(
        Option<T> option, String key, String text, T value, Message origin, Optional<String> folder, String pattern) {
    /** For a setting that is valid by itself, but asks for what a file does not have. */
    public static final ProblemKind MISFIT = ProblemKind.of(
            "setting does not fit its art",
            "settings do not fit their art",
            "Correct each setting, or narrow its pattern to the art that it is meant for.");

    public Setting(Option<T> option, String text, T value) {
        this(option, "", text, value, Message.of(Term.IN_THE_SETTINGS), Optional.empty(), "");
    }

    /** As a line of an {@code atlas.properties}. */
    public Setting<T> from(String place, String inFolder, String linePattern, String lineKey) {
        return new Setting<>(option, lineKey, text, value, Message.of(place), Optional.of(inFolder), linePattern);
    }

    /** Whether its pattern names art at one scale, as {@code hero@2x.png} does. */
    public boolean namesAScale() {
        return pattern.contains("@");
    }

    /** Of two settings that hold for one file: whether this one is set for more files, as the job's is beside a line with a pattern. */
    public boolean isFurtherOutThan(Setting<?> other) {
        return depth() < other.depth();
    }

    private int depth() {
        return folder.map(path -> 1 + 2 * path.length() + (pattern.isEmpty() ? 0 : 1))
                .orElse(0);
    }

    /** Equal for settings of which the later takes the place of the earlier. */
    String question() {
        return key.isEmpty() ? option.question() : option.question() + "." + key;
    }

    /** As in "grid=16x16 (sprites/atlas.properties:3)". Not for a cached warning, since the origin is in no cache key. */
    public Message describe() {
        return Message.of(option.name() + (key.isEmpty() ? "" : "." + key) + "=" + text + " (", origin, ")");
    }

    /** All that bears on a result. */
    @Override
    public String toString() {
        return option.name() + "." + key + (namesAScale() ? "@=" : "=") + text;
    }
}
