package dev.spriteatlas.cache;

import dev.spriteatlas.state.Project;
import dev.spriteatlas.state.StateFile;
import dev.spriteatlas.state.StateInput;
import dev.spriteatlas.state.StateOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the last build that succeeded. It can be read ahead, on another thread, while the sources are scanned. */
public final class LastBuildFile {
    private final Project project;
    private final StateFile file;
    private boolean wasRead;
    private @Nullable Outputs intact;
    private Optional<Build> stored = Optional.empty();

    record Build(Toolchain toolchain, Snapshot snapshot, Summary summary) {}

    public LastBuildFile(Project project, Path stateDirectory) {
        this.project = project;
        this.file = new StateFile(stateDirectory.resolve("last-build"));
    }

    /** Also checks the outputs, which after a bake means hashing them. */
    public void readAhead() throws IOException {
        intactOutputs();
    }

    synchronized Optional<Build> read() {
        if (!wasRead) {
            stored = file.read(this::readBuild);
            wasRead = true;
        }
        return stored;
    }

    /** Those of the last build that still had their content when this was first called. */
    synchronized Outputs intactOutputs() throws IOException {
        if (intact == null) {
            Optional<Build> last = read();
            intact = last.isEmpty()
                    ? new Outputs(Map.of())
                    : last.get().snapshot().outputs().intact();
        }
        return intact;
    }

    Path path() {
        return file.path();
    }

    private Build readBuild(StateInput in) {
        return new Build(
                Toolchain.read(in),
                Snapshot.read(in, project),
                new Summary(in.getString(), in.getAll(StateInput::getString), in.hasRemaining() && in.getFlag()));
    }

    void write(Build build) throws IOException {
        StateOutput out = build.toolchain().write(new StateOutput());
        build.snapshot().write(out, project);
        out.putString(build.summary().description())
                .putAll(build.summary().warnings(), out::putString)
                .putFlag(build.summary().draft());
        file.write(out.toBytes());
    }
}
