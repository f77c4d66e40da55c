package dev.spriteatlas.store.cache;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.hash.Digest;

/**
 * The inputs and outputs of one build.
 *
 * @param settings the key of the job's options
 */
record Snapshot(Digest settings, RecordedInputs inputs, Outputs outputs) {
    static Snapshot read(StateInput in, Project project) {
        return new Snapshot(in.getDigest(), RecordedInputs.read(in), Outputs.read(in, project));
    }

    void write(StateOutput out, Project project) {
        inputs.write(out.putDigest(settings));
        outputs.write(out, project);
    }
}
