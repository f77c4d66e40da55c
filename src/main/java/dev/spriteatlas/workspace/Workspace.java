package dev.spriteatlas.workspace;

import dev.spriteatlas.job.Host;
import dev.spriteatlas.job.JobRequest;
import dev.spriteatlas.support.diagnostics.Outcome;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** All the jobs of a build, as one module sees them. It makes that module's jobs ready to run. */
public final class Workspace {
    private final ModuleClaims module;
    private final List<ModuleClaims> reactor;

    /** The reactor may hold the module itself. */
    public Workspace(ModuleClaims module, List<ModuleClaims> reactor) {
        this.module = module;
        this.reactor = new ArrayList<>(List.of(module));
        for (ModuleClaims other : reactor) {
            if (!other.isSameModuleAs(module)) {
                this.reactor.add(other);
            }
        }
    }

    /**
     * Leftovers go only after a success, since a failed build must leave the last outputs even under an old name. And
     * only after the first run: by a later one, under {@code watch}, they may be the work of a build with a newer POM.
     */
    public Job job(JobRequest request, String execution, Host host) {
        JobClaim claim = new JobClaim(request, execution, JobClaim.Standing.ACTIVE);
        AtomicBoolean hasRun = new AtomicBoolean();
        return new Job(request.name(), request::watched, request::gameFiles, force -> {
            boolean first = !hasRun.getAndSet(true);
            OutputOwners owners = new OutputOwners(claim, module, reactor);
            Outcome outcome = request.run(owners, host, force);
            try {
                LastBuilder.of(claim, module).recordIn(claim.stateDirectory());
                if (first && module.complete()) {
                    new Leftovers(module, owners, host.log()).remove();
                }
            } catch (NoSuchFileException cleanedMeanwhile) {
                // Then there is nothing to record or remove.
            }
            return outcome;
        });
    }

    /** Whether a job of this module is still part of the game, although it may not run in this build. */
    public boolean isAlive(JobRequest request) {
        return module.jobs().stream()
                .anyMatch(job -> job.stateDirectory().equals(request.stateDirectory()) && job.isAlive());
    }
}
