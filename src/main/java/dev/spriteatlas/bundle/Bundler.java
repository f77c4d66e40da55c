package dev.spriteatlas.bundle;

import dev.spriteatlas.job.JobRun;
import dev.spriteatlas.store.cache.Summary;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** One build of one bundle: find the assets, write the file unless nothing has changed, publish. */
record Bundler(BundleRequest request, Ownership ownership) implements JobRun.Work {
    @Override
    public Outcome perform(JobRun run) throws IOException, BadInputException {
        Path target = request.outputFile();
        Findings.Builder findings = new Findings.Builder().add(ownership.check(List.of(target)));
        List<Asset> assets = Assets.find(request, findings);
        findings.throwIfAny();
        if (run.isUpToDate(assets.stream().map(Asset::input).toList(), findings.build())) {
            return run.repeatLastOutcome();
        }
        try (Staging staging = new Staging(request.stateDirectory())) {
            StagedFile staged = write(assets, staging.newFile());
            String description = request.name() + ": " + Words.count(assets.size(), "asset") + ", "
                    + Files.size(staged.path()) + " bytes";
            Set<Path> ours = BundleWriter.isBundle(target) ? Set.of(target) : Set.of();
            return run.publish(
                    List.of(new Output(target, staged)),
                    () -> ours,
                    Summary.plain(description, List.of()),
                    "Bundled",
                    "");
        }
    }

    private static StagedFile write(List<Asset> assets, Path file) throws IOException {
        try {
            new BundleWriter().write(assets, file);
        } catch (IOException e) {
            throw FileErrors.naming(file, e);
        }
        return StagedFile.of(file);
    }
}
