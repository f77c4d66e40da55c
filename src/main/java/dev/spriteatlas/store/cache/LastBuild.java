package dev.spriteatlas.store.cache;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.store.state.StoredMessage;
import dev.spriteatlas.support.hash.Digest;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the last successful build of a job read, wrote and said.
 *
 * @param settings the hash of its settings
 * @param inputs every file that it listed, in that order
 */
record LastBuild(Digest settings, List<LastBuild.Input> inputs, Map<Path, Fingerprint> outputs, Summary summary) {
    record Input(String shownAs, Fingerprint fingerprint) {}

    static LastBuild read(StateInput in, Project project) {
        Digest settings = in.getDigest();
        List<Input> inputs = in.getAll(input -> new Input(input.getString(), Fingerprint.read(input)));
        Map<Path, Fingerprint> outputs = new LinkedHashMap<>();
        for (int left = in.getCount(); left > 0; left--) {
            outputs.put(project.locate(in.getString()), Fingerprint.read(in));
        }
        Summary summary = new Summary(in.getString(), in.getAll(StoredMessage::read), in.getFlag(), in.getFlag());
        return new LastBuild(settings, inputs, outputs, summary);
    }

    void write(StateOutput out, Project project) {
        out.putDigest(settings)
                .putAll(inputs, input -> input.fingerprint().write(out.putString(input.shownAs())))
                .putAll(
                        outputs.entrySet(),
                        output -> output.getValue().write(out.putString(project.show(output.getKey()))))
                .putString(summary.description())
                .putAll(summary.warnings(), warning -> StoredMessage.write(warning, out))
                .putFlag(summary.draft())
                .putFlag(summary.dependsOnJdk());
    }
}
