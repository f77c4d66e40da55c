package dev.spriteatlas.cache;

import dev.spriteatlas.state.Project;
import dev.spriteatlas.state.StateInput;
import dev.spriteatlas.state.StateOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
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
