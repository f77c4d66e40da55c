package dev.spriteatlas.store.cache;

import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that the last build read, in its order. */
final class RecordedInputs {
    private final List<Input> inputs;
    private final Map<String, Fingerprint> byName = new HashMap<>();

    private record Input(String shownAs, Fingerprint fingerprint) {}

    /**
     * How a build's files differ from them, by the paths that messages show.
     *
     * @param newStamps whether recording the files again would save the next build some hashing
     */
    record Changes(Set<String> changed, Set<String> added, Set<String> removed, boolean newStamps) {
        static final Changes NONE = new Changes(Set.of(), Set.of(), Set.of(), false);
    }

    private RecordedInputs(List<Input> inputs) {
        this.inputs = inputs;
    }

    static RecordedInputs of(List<InputFile> files) {
        List<Input> inputs = new ArrayList<>(files.size());
        for (InputFile file : files) {
            inputs.add(new Input(file.shownAs(), file.fingerprint()));
        }
        return new RecordedInputs(inputs);
    }

    static RecordedInputs read(StateInput in) {
        return new RecordedInputs(in.getAll(input -> new Input(input.getString(), Fingerprint.read(input))));
    }

    void write(StateOutput out) {
        out.putAll(inputs, input -> input.fingerprint().write(out.putString(input.shownAs())));
    }

    /** Hashes only the known files whose stamps do not vouch for them. The others get their recorded fingerprints. */
    Changes compareWith(List<InputFile> files, Workers workers) throws IOException {
        boolean sameNames = hasNamesOf(files);
        Set<String> added = new LinkedHashSet<>();
        Map<InputFile, Fingerprint> doubtful = new LinkedHashMap<>();
        for (int i = 0; i < files.size(); i++) {
            InputFile file = files.get(i);
            Fingerprint recorded = sameNames ? inputs.get(i).fingerprint() : named(file.shownAs());
            if (recorded == null) {
                added.add(file.shownAs());
            } else if (!file.trust(recorded)) {
                doubtful.put(file, recorded);
            }
        }
        if (!doubtful.isEmpty()) {
            workers.map("files checked", List.copyOf(doubtful.keySet()), InputFile::fingerprint);
        }
        Set<String> changed = new LinkedHashSet<>();
        boolean newStamps = false;
        for (Map.Entry<InputFile, Fingerprint> entry : doubtful.entrySet()) {
            Fingerprint present = entry.getKey().fingerprint();
            if (!present.digest().equals(entry.getValue().digest())) {
                changed.add(entry.getKey().shownAs());
            }
            newStamps |= !present.stamp().isSameAs(entry.getValue().stamp());
        }
        return new Changes(changed, added, sameNames ? Set.of() : missingFrom(files), newStamps);
    }

    /** True of most builds, which then need no index. */
    private boolean hasNamesOf(List<InputFile> files) {
        boolean same = files.size() == inputs.size();
        for (int i = 0; same && i < files.size(); i++) {
            same = files.get(i).shownAs().equals(inputs.get(i).shownAs());
        }
        return same;
    }

    private @Nullable Fingerprint named(String shownAs) {
        if (byName.isEmpty()) {
            for (Input input : inputs) {
                byName.put(input.shownAs(), input.fingerprint());
            }
        }
        return byName.get(shownAs);
    }

    private Set<String> missingFrom(List<InputFile> files) {
        Set<String> missing = new LinkedHashSet<>();
        for (Input input : inputs) {
            missing.add(input.shownAs());
        }
        for (InputFile file : files) {
            missing.remove(file.shownAs());
        }
        return missing;
    }
}
