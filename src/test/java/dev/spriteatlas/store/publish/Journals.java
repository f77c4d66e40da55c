package dev.spriteatlas.store.publish;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** Writes journals as a build leaves them when it is killed. */
public final class Journals {
    private Journals() {}

    public static void add(TestProject project, Path file, Digest content) throws IOException, BadInputException {
        Journal journal = new Journal(project.request().project(), project.stateDirectory());
        Map<Path, Set<Digest>> entries = journal.read();
        entries.put(file, Set.of(content));
        journal.write(entries);
    }
}
