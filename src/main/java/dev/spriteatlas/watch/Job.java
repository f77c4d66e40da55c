package dev.spriteatlas.watch;

import dev.spriteatlas.model.BadInputException;
import dev.spriteatlas.model.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An atlas or bundle that can be brought up to date. */
public interface Job {

    /** As messages name it. */
    String name();

    /** Those whose files it is made from. */
    List<Path> folders();

    Outcome run(boolean force) throws IOException, BadInputException;
}
