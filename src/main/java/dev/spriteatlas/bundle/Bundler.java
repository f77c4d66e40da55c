package dev.spriteatlas.bundle;

import dev.spriteatlas.format.manifest.ManifestListing;
import dev.spriteatlas.format.manifest.ManifestReader;
import dev.spriteatlas.job.JobRun;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.store.cache.Summary;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.input.PrivateFiles;
import dev.spriteatlas.store.publish.EarlierOutputs;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One build of one bundle: find the assets, write the file unless nothing has changed, publish.
 *
 * @param takesDrafts whether the bundle is only for a game that is being watched
 */
record Bundler(BundleRequest request, Ownership ownership, boolean takesDrafts) implements JobRun.Work {
    private static final ProblemKind NOTHING = ProblemKind.of(
            "bundle would be empty",
            "bundles would be empty",
            "Put files there, correct ",
            BundleOptions.DIRECTORIES,
            ", ",
            BundleOptions.INCLUDES,
            " or ",
            BundleOptions.EXCLUDES,
            ", or set ",
            Message.option("skip"),
            ".");
    private static final ProblemKind DRAFT = ProblemKind.of(
            "atlas is a draft",
            "atlases are drafts",
            "A draft is baked quickly for watch, and must not ship. Stop watch, and run pack with the same settings.");

    @Override
    public Outcome perform(JobRun run) throws IOException, BadInputException {
        Path target = request.outputFile();
        Findings.Builder findings = new Findings.Builder().add(ownership.check(List.of(target)));
        List<Asset> assets = Assets.find(request, findings);
        findings.throwIfAny();
        if (run.isUpToDate(assets.stream().map(Asset::input).toList(), findings.build())) {
            return run.repeatLastOutcome();
        }
        Set<InputFile> unshipped = PrivateFiles.among(
                assets.stream()
                        .filter(asset -> !asset.isBaked())
                        .map(Asset::input)
                        .toList(),
                request.selection());
        assets.removeIf(asset -> unshipped.contains(asset.input()));
        List<InputFile> drafts = draftsAmong(assets);
        check(assets, drafts, findings);
        try (Staging staging = new Staging(request.stateDirectory())) {
            StagedFile staged = write(assets, staging.newFile());
            String description = request.name() + ": " + Words.count(assets.size(), "asset") + ", "
                    + Files.size(staged.path()) + " bytes" + PrivateFiles.describe(unshipped);
            return run.publish(
                    List.of(new Output(target, staged)),
                    new EarlierBundle(BundleWriter.isBundle(target) ? Map.of(target, Set.of()) : Map.of()),
                    new Summary(description, findings.build().warnings(), !drafts.isEmpty(), false),
                    "Bundled",
                    "");
        }
    }

    /** Nobody edits a bundle by hand, since its checksums would no longer fit. */
    private record EarlierBundle(Map<Path, Set<Digest>> files) implements EarlierOutputs {
        @Override
        public boolean vouchesForItself(Path file) {
            return files.containsKey(file);
        }
    }

    private static List<InputFile> draftsAmong(List<Asset> assets) throws IOException {
        List<InputFile> drafts = new ArrayList<>();
        for (Asset asset : assets) {
            if (asset.name().endsWith(ManifestListing.EXTENSION)
                    && ManifestReader.listing(asset.input().file()).isDraft()) {
                drafts.add(asset.input());
            }
        }
        return drafts;
    }

    private void check(List<Asset> assets, List<InputFile> drafts, Findings.Builder findings) throws BadInputException {
        if (assets.isEmpty()) {
            List<String> folders = request.sourceFolders().stream()
                    .map(request.project()::show)
                    .toList();
            findings.problem(NOTHING, request.name(), "has no atlas, and no asset in " + String.join(", ", folders));
        }
        if (!takesDrafts) {
            drafts.forEach(manifest -> findings.problem(DRAFT, manifest.shownAs()));
        }
        findings.throwIfAny();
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
