package dev.spriteatlas.store.cache;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.state.StateFile;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What the last build of an atlas or bundle left behind, compared with what is on disk now. It only ever saves work:
 * damage to it costs one full build.
 */
public final class JobCache {
    private final Project project;
    private final LastBuildFile lastBuildFile;
    private final StateFile workFile;
    private final Digest settings;
    private final Workers workers;

    /**
     * How things stand before a build.
     *
     * @param current what the last build said, if nothing has changed since
     * @param reason otherwise, what has
     * @param intactOutputs those of the last build that are still as it wrote them
     */
    public record Status(Optional<Summary> current, String reason, Map<Path, Fingerprint> intactOutputs) {
        private static Status unknown(String reason) {
            return new Status(Optional.empty(), reason, Map.of());
        }
    }

    /** The caller holds the lock of the state directory. */
    public JobCache(Project project, LastBuildFile lastBuildFile, Digest settings, Workers workers) {
        this.project = project;
        this.lastBuildFile = lastBuildFile;
        this.workFile = new StateFile(lastBuildFile.path().resolveSibling("reusable-work"));
        this.settings = settings;
        this.workers = workers;
    }

    /** A status that is current, if no file has even been touched. Otherwise {@link #check} has to tell. */
    public Optional<Status> checkAt(Glance glance, boolean draftWillDo) throws IOException {
        LastBuildFile.Build last = lastBuildFile.usable().orElse(null);
        if (last == null
                || !glance.vouchesFor(last.glance())
                || !reasonsToBuild(last, RecordedInputs.Changes.NONE, draftWillDo)
                        .isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(confirm(last, false));
    }

    /** With {@code force}, all that is cached is dropped. */
    public Status check(Inputs inputs, boolean force, boolean draftWillDo) throws IOException {
        if (force) {
            Files.deleteIfExists(workFile.path());
            return Status.unknown("forced");
        }
        Optional<LastBuildFile.Build> stored = lastBuildFile.read();
        if (stored.isEmpty()) {
            return Status.unknown(Files.exists(lastBuildFile.path()) ? "the cache was damaged" : "first build");
        }
        LastBuildFile.Build last = stored.get();
        Optional<String> outdated = last.toolchain().whyOutdated(project);
        if (outdated.isPresent()) {
            return Status.unknown(outdated.get());
        }
        RecordedInputs.Changes changes = last.snapshot().inputs().compareWith(inputs.files(), workers);
        List<String> reasons = reasonsToBuild(last, changes, draftWillDo);
        if (!reasons.isEmpty()) {
            return new Status(
                    Optional.empty(),
                    String.join(", ", reasons),
                    lastBuildFile.intactOutputs().files());
        }
        return confirm(
                build(last.toolchain(), inputs, last.snapshot().outputs(), last.summary()),
                changes.newStamps() || !inputs.glance().isSameAs(last.glance()));
    }

    private List<String> reasonsToBuild(LastBuildFile.Build last, RecordedInputs.Changes changes, boolean draftWillDo)
            throws IOException {
        List<String> reasons = new ArrayList<>();
        if (!settings.equals(last.snapshot().settings())) {
            reasons.add("the settings changed");
        }
        describe(changes.changed(), "changed", reasons);
        describe(changes.added(), "added", reasons);
        describe(changes.removed(), "removed", reasons);
        describe(
                last.snapshot().outputs().missingFrom(lastBuildFile.intactOutputs(), project),
                "missing or altered",
                reasons);
        if (last.summary().draft() && !draftWillDo) {
            reasons.add("the last bake was a draft");
        }
        return reasons;
    }

    private static void describe(Collection<String> paths, String what, List<String> reasons) {
        if (!paths.isEmpty()) {
            String others = paths.size() == 1 ? "" : " and " + (paths.size() - 1) + " more";
            reasons.add(Words.printable(paths.iterator().next()) + others + " " + what);
        }
    }

    /** New stamps are stored, or after a fresh checkout every build would hash every file. */
    private Status confirm(LastBuildFile.Build build, boolean inputsHaveNewStamps) throws IOException {
        Outputs intact = lastBuildFile.intactOutputs();
        if (inputsHaveNewStamps || !intact.hasStampsOf(build.snapshot().outputs())) {
            lastBuildFile.write(build.with(intact));
        }
        return new Status(Optional.of(build.summary().after(build.warnings())), "", intact.files());
    }

    /** Whether a file that the last build wrote has other content now. */
    public boolean wasEdited(Path output) throws IOException {
        Fingerprint written = lastBuildFile
                .read()
                .map(last -> last.snapshot().outputs().files().get(output))
                .orElse(null);
        Fingerprint present = written == null ? null : Fingerprint.ifPresent(output, written);
        return written != null && present != null && !present.digest().equals(written.digest());
    }

    public void saveBuild(Inputs inputs, Outputs published, Summary summary, boolean dependsOnJdk) throws IOException {
        lastBuildFile.write(build(Toolchain.current(project, dependsOnJdk), inputs, published, summary));
    }

    private LastBuildFile.Build build(Toolchain toolchain, Inputs inputs, Outputs outputs, Summary summary) {
        Snapshot snapshot = new Snapshot(settings, RecordedInputs.of(inputs.files()), outputs);
        return new LastBuildFile.Build(toolchain, snapshot, summary, inputs.glance(), inputs.warnings());
    }

    /** What {@link #saveWork} kept. It must be keyed by content, since the build that left it may have failed. */
    public <T> Optional<T> earlierWork(Function<StateInput, T> reader) {
        return workFile.read(in -> Toolchain.read(in).whyOutdated(project).isEmpty()
                        ? Optional.of(reader.apply(in))
                        : Optional.<T>empty())
                .flatMap(Function.identity());
    }

    public void saveWork(Consumer<StateOutput> writer, boolean dependsOnJdk) throws IOException {
        StateOutput out = Toolchain.current(project, dependsOnJdk).write(new StateOutput());
        writer.accept(out);
        workFile.write(out.toBytes());
    }
}
