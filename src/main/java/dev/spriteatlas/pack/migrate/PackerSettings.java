package dev.spriteatlas.pack.migrate;

import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** What holds in a folder for TexturePacker: its defaults, and every {@code pack.json} from the top down to that folder. */
final class PackerSettings {
    static final String FILE = "pack.json";
    static final PackerSettings DEFAULTS = new PackerSettings("", FILE, Map.of());
    static final ProblemKind BAD_FILE =
            ProblemKind.of("problem in " + FILE, "problems in " + FILE, "Correct each, and import again.");

    private static final long MOST_BYTES = 1 << 16;

    /** The folder of the nearest file, with a slash at its end; empty at the top. */
    final String folder;

    /** The nearest file, as messages name it. */
    final String shownAs;

    private final Map<PackerKey, Value> values;

    private record Value(String text, String place) {}

    private PackerSettings(String folder, String shownAs, Map<PackerKey, Value> values) {
        this.folder = folder;
        this.shownAs = shownAs;
        this.values = values;
    }

    /** The settings of a file that lies further down. */
    PackerSettings with(InputFile file, Findings.Builder findings) {
        Map<PackerKey, Value> merged = new HashMap<>(values);
        try {
            for (MinimalJson.Field field : MinimalJson.read(Texts.decode(file.readAll(MOST_BYTES)))) {
                String place = file.shownAs() + ":" + field.line();
                Optional<PackerKey> key = PackerKey.named(field.key());
                if (key.isPresent()) {
                    merged.put(key.get(), new Value(key.get().plain(field), place));
                } else {
                    findings.warn(
                            place + ": " + field.key() + " is no setting of libGDX's TexturePacker, and is left out.");
                }
            }
        } catch (FormatException e) {
            findings.problem(BAD_FILE, e.placeIn(file.shownAs()), e.reason());
        }
        return new PackerSettings(Names.folder(file.path()), file.shownAs(), merged);
    }

    String text(PackerKey key) {
        Value value = values.get(key);
        return value == null ? key.usual : value.text();
    }

    List<String> list(PackerKey key) {
        return List.of(text(key).split(",", -1));
    }

    boolean is(PackerKey key) {
        return Boolean.parseBoolean(text(key));
    }

    int number(PackerKey key) {
        return Integer.parseInt(text(key));
    }

    boolean changes(PackerKey key) {
        return !text(key).equalsIgnoreCase(key.usual);
    }

    /** For a message about a key that a file has set: where, and to what. */
    String describe(PackerKey key) {
        return Objects.requireNonNull(values.get(key)).place() + ": " + key.key() + " is " + text(key);
    }
}
