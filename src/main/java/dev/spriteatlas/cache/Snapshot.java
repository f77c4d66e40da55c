package dev.spriteatlas.cache;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.diagnostics.Words;
import dev.spriteatlas.hash.Digest;
import dev.spriteatlas.state.Project;
import dev.spriteatlas.state.StateInput;
import dev.spriteatlas.state.StateOutput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The inputs and outputs of one build. Comparing two tells whether, and why, there is work to do.
 *
 * @param settings the key of the job's options
 * @param inputs by the path that messages show
 */
record Snapshot(Digest settings, Map<String, Fingerprint> inputs, Outputs outputs) {
    static Snapshot read(StateInput in, Project project) {
        Digest settings = in.getDigest();
        Map<String, Fingerprint> inputs = new LinkedHashMap<>();
        for (int left = in.getCount(); left > 0; left--) {
            inputs.put(in.getString(), Fingerprint.read(in));
        }
        return new Snapshot(settings, inputs, Outputs.read(in, project));
    }

    void write(StateOutput out, Project project) {
        out.putDigest(settings);
        out.putAll(inputs.entrySet(), entry -> entry.getValue().write(out.putString(entry.getKey())));
        outputs.write(out, project);
    }

    /** What differs from the earlier snapshot, in words; empty if nothing does. */
    List<String> changesSince(Snapshot earlier, Project project) {
        List<String> changed = new ArrayList<>();
        List<String> added = new ArrayList<>();
        for (Map.Entry<String, Fingerprint> input : inputs.entrySet()) {
            Fingerprint before = earlier.inputs.get(input.getKey());
            if (before == null) {
                added.add(input.getKey());
            } else if (!before.digest().equals(input.getValue().digest())) {
                changed.add(input.getKey());
            }
        }
        List<String> reasons = new ArrayList<>();
        if (!settings.equals(earlier.settings)) {
            reasons.add("the settings changed");
        }
        describe(changed, "changed", reasons);
        describe(added, "added", reasons);
        if (inputs.size() - added.size() < earlier.inputs.size()) {
            describe(
                    earlier.inputs.keySet().stream()
                            .filter(path -> !inputs.containsKey(path))
                            .toList(),
                    "removed",
                    reasons);
        }
        if (outputs.files().size() < earlier.outputs.files().size()) {
            describe(
                    earlier.outputs.files().keySet().stream()
                            .filter(file -> !outputs.files().containsKey(file))
                            .map(project::show)
                            .toList(),
                    "missing or altered",
                    reasons);
        }
        return reasons;
    }

    private static void describe(List<String> paths, String what, List<String> reasons) {
        if (!paths.isEmpty()) {
            String others = paths.size() == 1 ? "" : " and " + (paths.size() - 1) + " more";
            reasons.add(Words.printable(paths.get(0)) + others + " " + what);
        }
    }

    /** For a snapshot with no changes: whether storing it would save the next build some hashing. */
    boolean hasNewerStampsThan(Snapshot earlier) {
        return stampsDiffer(inputs, earlier.inputs) || stampsDiffer(outputs.files(), earlier.outputs.files());
    }

    private static <K> boolean stampsDiffer(Map<K, Fingerprint> now, Map<K, Fingerprint> before) {
        for (Map.Entry<K, Fingerprint> entry : now.entrySet()) {
            if (!entry.getValue()
                    .stamp()
                    .isSameAs(requireNonNull(before.get(entry.getKey())).stamp())) {
                return true;
            }
        }
        return false;
    }
}
