package dev.spriteatlas.workspace;

import dev.spriteatlas.bundle.BundleRequest;
import dev.spriteatlas.pack.AtlasRequest;
import dev.spriteatlas.support.files.PathNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a job's settings say about its files, before it has run.
 *
 * @param goal {@code pack} or {@code bundle}, since one execution may have both
 * @param outputs those that it is sure to write, and which no other job may write
 * @param sharedOutputs those that other jobs may write too, with the same content
 */
public record JobClaim(
        String goal,
        String execution,
        Standing standing,
        Path outputFolder,
        Path stateDirectory,
        List<Path> outputs,
        List<Path> sharedOutputs,
        List<Path> sourceFolders) {
    /** How far a job counts in this build. */
    public enum Standing {
        /** It runs, so nothing else may write its outputs. */
        ACTIVE,
        /** It is skipped, or bound to no phase. What it wrote earlier stays. */
        IDLE,
        /** The POM does not declare it. Its files stay only if the command line made them. */
        UNDECLARED
    }

    public static JobClaim of(AtlasRequest request, String execution, Standing standing) {
        // One that may find no sprites may write nothing, so only its journal speaks for it.
        List<Path> outputs = request.mayBeEmpty() ? List.of() : request.knownOutputs();
        return new JobClaim(
                "pack",
                execution,
                standing,
                request.files().outputDirectory(),
                request.files().stateDirectory(),
                outputs,
                request.sharedOutputs(),
                List.of(request.sourceDirectory()));
    }

    public static JobClaim of(BundleRequest request, String execution, Standing standing) {
        return new JobClaim(
                "bundle",
                execution,
                standing,
                PathNames.parent(request.outputFile()),
                request.stateDirectory(),
                List.of(request.outputFile()),
                List.of(),
                request.directories());
    }

    boolean isSameJobAs(JobClaim other) {
        return goal.equals(other.goal) && execution.equals(other.execution);
    }

    /** Whether the files in its state directory's journal still have a job. In doubt they do, so that nothing is lost. */
    boolean isAlive() {
        if (standing != Standing.UNDECLARED) {
            return true;
        }
        Optional<LastBuilder> last = LastBuilder.in(stateDirectory);
        return last.isEmpty() || last.get().was(this);
    }
}
