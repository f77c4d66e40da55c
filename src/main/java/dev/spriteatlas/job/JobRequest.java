package dev.spriteatlas.job;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One atlas or bundle that a build asks for, with its settings checked. Every kind of job is known by this interface alone. */
public interface JobRequest {
    /** Tells the kinds of job apart, since one execution may have several. It is recorded in the job's state. */
    String kind();

    /** As messages name the job. */
    String name();

    Project project();

    /** Equal only for requests that give equal outputs from equal files. */
    Digest settings();

    Path stateDirectory();

    /** The state directories to lock while the job runs: its own, and those of jobs whose outputs it reads. */
    default List<Path> locks() {
        return List.of(stateDirectory());
    }

    List<Path> sourceFolders();

    /** The folders and single files whose saves call for another run. */
    default List<Path> watched() {
        return sourceFolders();
    }

    Path outputFolder();

    /** The outputs that the job is sure to write, and which no other job may write. */
    List<Path> sureOutputs();

    /** The outputs that other jobs may write too, with the same content. */
    default List<Path> sharedOutputs() {
        return List.of();
    }

    /** As the last run has left them. An atlas has none, since a game follows it as a whole. */
    default GameFiles gameFiles() throws IOException {
        return GameFiles.NONE;
    }

    /** Whether an output may lie among the sources of another job of the same kind and module, which then takes it as any file. */
    boolean mayFeedItsOwnKind();

    /** Whether the outputs stay when only their name changes, as a jar of an old version does. */
    boolean keepsOutputsOfOldNames();

    int threads();

    boolean failsOnWarning();

    /** Brings the outputs up to date. With {@code force}, nothing is taken from the cache. */
    Outcome run(Ownership ownership, Host host, boolean force) throws IOException, BadInputException;
}
