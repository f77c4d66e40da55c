package dev.spriteatlas.job;

import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one job has made of its source files, for another job that reads the same folder.
 *
 * @param outputsBySource with paths as the project shows them. A source may have no output. Its first has the place of the source,
 *     and the others keep their way from there
 */
public record BakedFiles(Map<String, List<String>> outputsBySource) {
    public static Path fileIn(Path stateDirectory) {
        return stateDirectory.resolve("baked-files");
    }

    /** Empty if the job has not run. */
    public static BakedFiles read(Path stateDirectory) throws IOException {
        Map<String, List<String>> outputs = new HashMap<>();
        if (Files.exists(fileIn(stateDirectory))) {
            try {
                new StateInput(Files.readAllBytes(fileIn(stateDirectory)))
                        .getAll(in -> Map.entry(in.getString(), in.getAll(StateInput::getString)))
                        .forEach(entry -> outputs.put(entry.getKey(), entry.getValue()));
            } catch (BufferUnderflowException e) {
                throw new IOException(fileIn(stateDirectory) + " is damaged; bake the assets again", e);
            }
        }
        return new BakedFiles(outputs);
    }

    public byte[] toBytes() {
        StateOutput out = new StateOutput();
        return out.putAll(
                        outputsBySource.entrySet(),
                        entry -> out.putString(entry.getKey()).putAll(entry.getValue(), out::putString))
                .toBytes();
    }
}
