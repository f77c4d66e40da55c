package dev.spriteatlas.store.cache;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files that the last build published, each as it was then. */
public record Outputs(Map<Path, Fingerprint> files) {
    /** Those that still have their content, with fresh stamps. */
    public Outputs intact() throws IOException {
        Map<Path, Fingerprint> intact = new LinkedHashMap<>();
        for (Map.Entry<Path, Fingerprint> entry : files.entrySet()) {
            Fingerprint present = Fingerprint.ifPresent(entry.getKey(), entry.getValue());
            if (present != null && present.digest().equals(entry.getValue().digest())) {
                intact.put(entry.getKey(), present);
            }
        }
        return new Outputs(intact);
    }

    /** Those that are not among the others, as messages name them. */
    List<String> missingFrom(Outputs others, Project project) {
        List<String> missing = new ArrayList<>();
        for (Path file : files.keySet()) {
            if (!others.files.containsKey(file)) {
                missing.add(project.show(file));
            }
        }
        return missing;
    }

    /** Takes the same files at another time. */
    boolean hasStampsOf(Outputs others) {
        boolean same = true;
        for (Map.Entry<Path, Fingerprint> entry : files.entrySet()) {
            Fingerprint other = requireNonNull(others.files.get(entry.getKey()));
            same &= entry.getValue().stamp().isSameAs(other.stamp());
        }
        return same;
    }

    public static Outputs read(StateInput in, Project project) {
        Map<Path, Fingerprint> files = new LinkedHashMap<>();
        for (int left = in.getCount(); left > 0; left--) {
            files.put(project.locate(in.getString()), Fingerprint.read(in));
        }
        return new Outputs(files);
    }

    public void write(StateOutput out, Project project) {
        out.putAll(files.entrySet(), entry -> entry.getValue().write(out.putString(project.show(entry.getKey()))));
    }
}
