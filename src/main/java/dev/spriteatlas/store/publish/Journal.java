package dev.spriteatlas.store.publish;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.state.StateFile;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * The files that a job owns, with the hash of what it wrote to each. The journal is written before the first of the files,
 * so a killed build loses track of none. A file then has two hashes: of its old content, and of the content on its way.
 */
public record Journal(Project project, Path stateDirectory) {
    public Set<Path> files() {
        return read().keySet();
    }

    Map<Path, Set<Digest>> read() {
        return file().read(this::readEntries).orElse(new LinkedHashMap<>());
    }

    private Map<Path, Set<Digest>> readEntries(StateInput in) {
        Map<Path, Set<Digest>> entries = new LinkedHashMap<>();
        for (String name : in.getAll(StateInput::getString)) {
            entries.put(project.locate(name), new LinkedHashSet<>(in.getAll(StateInput::getDigest)));
        }
        return entries;
    }

    public void forget(Collection<Path> files) throws IOException {
        Map<Path, Set<Digest>> rest = read();
        files.forEach(rest::remove);
        write(rest);
    }

    void write(Map<Path, Set<Digest>> entries) throws IOException {
        StateOutput out = new StateOutput();
        out.putAll(entries.keySet(), file -> out.putString(project.show(file)));
        for (Set<Digest> contents : entries.values()) {
            out.putAll(contents, out::putDigest);
        }
        file().write(out.toBytes());
    }

    private StateFile file() {
        return new StateFile(stateDirectory.resolve("journal"));
    }
}
