package dev.spriteatlas.store.cache;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.state.StateFile;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.store.state.StoredMessage;
import dev.spriteatlas.support.diagnostics.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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

    /** The warnings are those of its {@link Inputs}. */
    record Build(Toolchain toolchain, Snapshot snapshot, Summary summary, Glance glance, List<Message> warnings) {
        Build with(Outputs outputs) {
            return new Build(
                    toolchain,
                    new Snapshot(snapshot.settings(), snapshot.inputs(), outputs),
                    summary,
                    glance,
                    warnings);
        }
    }

    public LastBuildFile(Project project, Path stateDirectory) {
        this.project = project;
        this.file = new StateFile(stateDirectory.resolve("last-build"));
    }

    /** Also checks the outputs if they can be of use, which after a bake means hashing them. */
    public void readAhead(boolean force) throws IOException {
        if (!force && usable().isPresent()) {
            intactOutputs();
        }
    }

    /** Empty also if other software made it. */
    Optional<Build> usable() {
        Optional<Build> last = read();
        return last.isPresent() && last.get().toolchain().whyOutdated(project).isEmpty() ? last : Optional.empty();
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
        Toolchain toolchain = Toolchain.read(in);
        Snapshot snapshot = Snapshot.read(in, project);
        // Earlier versions wrote less, and their files should not be called damaged.
        Summary summary =
                new Summary(in.getString(), in.getAll(StoredMessage::read), in.hasRemaining() && in.getFlag());
        return in.hasRemaining()
                ? new Build(toolchain, snapshot, summary, Glance.read(in), in.getAll(StoredMessage::read))
                : new Build(toolchain, snapshot, summary, Glance.NONE, List.of());
    }

    void write(Build build) throws IOException {
        StateOutput out = build.toolchain().write(new StateOutput());
        build.snapshot().write(out, project);
        out.putString(build.summary().description())
                .putAll(build.summary().warnings(), warning -> StoredMessage.write(warning, out))
                .putFlag(build.summary().draft());
        build.glance().write(out).putAll(build.warnings(), warning -> StoredMessage.write(warning, out));
        file.write(out.toBytes());
    }
}
