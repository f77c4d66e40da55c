package dev.spriteatlas.bundle;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.cache.Glance;
import dev.spriteatlas.store.cache.Inputs;
import dev.spriteatlas.store.cache.JobCache;
import dev.spriteatlas.store.cache.LastBuildFile;
import dev.spriteatlas.store.cache.Summary;
import dev.spriteatlas.store.publish.BuildLock;
import dev.spriteatlas.store.publish.ExclusiveBuild;
import dev.spriteatlas.store.publish.Journal;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.Publisher;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One build of one bundle: find the assets, write the file unless nothing has changed, publish. */
public final class Bundler {
    private final BundleRequest request;
    private final Project project;
    private final Ownership ownership;
    private final BuildLog log;
    private final long started = System.nanoTime();

    public Bundler(BundleRequest request, Ownership ownership, BuildLog log) {
        this.request = request;
        this.project = request.project();
        this.ownership = ownership;
        this.log = log;
    }

    /** With {@code force}, the file is written whatever the cache says. */
    public Outcome run(boolean force) throws IOException, BadInputException {
        // The atlases' locks too, so that none is bundled half baked.
        List<Path> stateDirectories = new ArrayList<>(List.of(request.stateDirectory()));
        request.atlases().forEach(atlas -> stateDirectories.add(atlas.stateDirectory()));
        return ExclusiveBuild.run(project, stateDirectories, log, locks -> attempt(locks, force));
    }

    private Outcome attempt(List<BuildLock> locks, boolean force) throws IOException, BadInputException {
        Path target = request.outputFile();
        Findings.Builder findings = new Findings.Builder().add(ownership.check(List.of(target)));
        List<Asset> assets = Assets.find(request, findings);
        findings.throwIfAny();

        Inputs inputs = new Inputs(assets.stream().map(Asset::input).toList(), Glance.NONE, List.of());
        Workers workers = new Workers(Runtime.getRuntime().availableProcessors(), project.show(target), log);
        JobCache cache = new JobCache(
                project, new LastBuildFile(project, request.stateDirectory()), request.settings(), workers);
        JobCache.Status status = cache.check(inputs, force, false);
        if (status.current().isPresent()) {
            return outcome(false, status.current().get(), "");
        }
        try (Staging staging = new Staging(request.stateDirectory())) {
            StagedFile staged = write(assets, staging.newFile());
            Summary summary = new Summary(
                    Words.count(assets.size(), "asset") + ", " + Files.size(staged.path()) + " bytes",
                    List.of(),
                    false);
            Publisher publisher = new Publisher(
                    new Journal(project, request.stateDirectory()), ownership, locks, status.intactOutputs());
            Set<Path> ours = BundleWriter.isBundle(target) ? Set.of(target) : Set.of();
            cache.saveBuild(
                    inputs,
                    publisher.publish(List.of(new Output(target, staged)), ours, file -> false),
                    summary,
                    false);
            return outcome(true, summary, " (" + status.reason() + ")");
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

    private Outcome outcome(boolean rebuilt, Summary summary, String why) {
        String subject = (rebuilt ? "Bundled " : "Up to date ") + project.show(request.outputFile());
        return new Outcome(
                rebuilt,
                subject + ": " + summary.description() + ", " + Words.timeSince(started) + why,
                summary.warnings());
    }
}
