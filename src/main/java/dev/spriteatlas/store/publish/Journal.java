package dev.spriteatlas.store.publish;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.state.StateFile;
import dev.spriteatlas.store.state.StateOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;

/** The names of the files that a job owns. It is written before the first of them, so a killed build loses track of none. */
public record Journal(Project project, Path stateDirectory) {
    public Set<Path> read() {
        return file().<Set<Path>>read(in -> new LinkedHashSet<>(in.getAll(name -> project.locate(name.getString()))))
                .orElse(Set.of());
    }

    public void forget(Collection<Path> files) throws IOException {
        Set<Path> rest = new LinkedHashSet<>(read());
        files.forEach(rest::remove);
        write(rest);
    }

    void write(Collection<Path> owned) throws IOException {
        StateOutput out = new StateOutput();
        file().write(out.putAll(owned, file -> out.putString(project.show(file)))
                .toBytes());
    }

    private StateFile file() {
        return new StateFile(stateDirectory.resolve("journal"));
    }
}
