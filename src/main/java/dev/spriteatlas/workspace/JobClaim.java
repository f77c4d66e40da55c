package dev.spriteatlas.workspace;

import dev.spriteatlas.job.JobRequest;
import java.nio.file.Path;
import java.util.Optional;

/** A job as the POM has it, whether it runs in this build or not. Its request says which files it claims. */
public record JobClaim(JobRequest request, String execution, Standing standing) {
    /** How far a job counts in this build. */
    public enum Standing {
        /** It runs, so nothing else may write its outputs. */
        ACTIVE,
        /** It is skipped, or bound to no phase. What it wrote earlier stays. */
        IDLE,
        /** The POM does not declare it. Its files stay only if the command line made them. */
        UNDECLARED
    }

    Path stateDirectory() {
        return request.stateDirectory();
    }

    boolean isSameJobAs(JobClaim other) {
        return request.kind().equals(other.request.kind()) && execution.equals(other.execution);
    }

    /** Whether the files in its state directory's journal still have a job. In doubt they do, so that nothing is lost. */
    boolean isAlive() {
        if (standing != Standing.UNDECLARED) {
            return true;
        }
        Optional<LastBuilder> last = LastBuilder.in(stateDirectory());
        return last.isEmpty() || last.get().was(this);
    }
}
