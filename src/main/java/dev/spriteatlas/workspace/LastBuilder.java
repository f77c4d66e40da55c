package dev.spriteatlas.workspace;

import dev.spriteatlas.store.state.StateFile;
import dev.spriteatlas.store.state.StateOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The job that last built in a state directory, whose own name tells only which file was written.
 *
 * @param folder where it was told to write, as messages name it
 */
record LastBuilder(String module, String kind, String execution, String folder) {
    static LastBuilder of(JobClaim job, ModuleClaims module) {
        return new LastBuilder(
                module.name(),
                job.request().kind(),
                job.execution(),
                module.project().show(job.request().outputFolder()));
    }

    /** Empty where no build has succeeded. */
    static Optional<LastBuilder> in(Path stateDirectory) {
        return file(stateDirectory)
                .read(in -> new LastBuilder(in.getString(), in.getString(), in.getString(), in.getString()));
    }

    void recordIn(Path stateDirectory) throws IOException {
        Optional<LastBuilder> recorded = in(stateDirectory);
        if (recorded.isEmpty() || !recorded.get().parts().equals(parts())) {
            StateOutput out = new StateOutput();
            for (String part : parts()) {
                out.putString(part);
            }
            file(stateDirectory).write(out.toBytes());
        }
    }

    private List<String> parts() {
        return List.of(module, kind, execution, folder);
    }

    boolean was(JobClaim job) {
        return kind.equals(job.request().kind()) && execution.equals(job.execution());
    }

    private static StateFile file(Path stateDirectory) {
        return new StateFile(stateDirectory.resolve("builder"));
    }
}
