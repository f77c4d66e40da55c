package dev.spriteatlas.workspace;

import dev.spriteatlas.bundle.BundleRequest;
import dev.spriteatlas.bundle.Bundler;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.pack.AtlasRequest;
import dev.spriteatlas.pack.Bake;
import dev.spriteatlas.pack.Host;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.Outcome;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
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

    public Job atlas(AtlasRequest request, String execution, Host host) {
        JobClaim claim = JobClaim.of(request, execution, JobClaim.Standing.ACTIVE);
        List<Path> sources = new ArrayList<>(claim.sourceFolders());
        sources.addAll(request.templates());
        return job(
                request.name(),
                sources,
                claim,
                host.log(),
                (owners, force) -> new Bake(request, owners, host).run(force));
    }

    public Job bundle(BundleRequest request, String execution, BuildLog log) {
        JobClaim claim = JobClaim.of(request, execution, JobClaim.Standing.ACTIVE);
        return job(
                request.project().show(request.outputFile()),
                claim.sourceFolders(),
                claim,
                log,
                (owners, force) -> new Bundler(request, owners, log).run(force));
    }

    private interface OwnedBuild {
        Outcome run(Ownership ownership, boolean force) throws IOException, BadInputException;
    }

    /**
     * Leftovers go only after a success, since a failed build must leave the last outputs even under an old name. And
     * only after the first run: by a later one, under {@code watch}, they may be the work of a build with a newer POM.
     */
    private Job job(String name, List<Path> sources, JobClaim claim, BuildLog log, OwnedBuild build) {
        AtomicBoolean hasRun = new AtomicBoolean();
        return new Job(name, sources, force -> {
            boolean first = !hasRun.getAndSet(true);
            OutputOwners owners = new OutputOwners(claim, module, reactor);
            Outcome outcome = build.run(owners, force);
            try {
                LastBuilder.of(claim, module).recordIn(claim.stateDirectory());
                if (first && module.complete()) {
                    new Leftovers(module, owners, log).remove();
                }
            } catch (NoSuchFileException cleanedMeanwhile) {
                // Then there is nothing to record or remove.
            }
            return outcome;
        });
    }

    /** Whether an atlas of this module is still part of the game, although its job may not run in this build. */
    public boolean isAlive(AtlasFiles atlas) {
        return module.jobs().stream()
                .anyMatch(job -> job.stateDirectory().equals(atlas.stateDirectory()) && job.isAlive());
    }
}
