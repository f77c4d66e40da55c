package dev.spriteatlas.store.cache;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.FileStatus;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.publish.Journal;
import dev.spriteatlas.store.state.StateFile;
import dev.spriteatlas.store.state.StateInput;
import dev.spriteatlas.store.state.StateOutput;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers "is there work to do?" for every kind of job. There is none if the settings, the plugin, the input files and the
 * output files are all as the last build left them. The cache only ever saves work: damage to it costs one full build.
 */
public final class JobCache {
    private final Project project;
    private final Set<Path> ownedFiles;
    private final StateFile lastBuildFile;
    private final StateFile workFile;
    private final Digest settings;
    private final long startMillis;

    private final Map<Path, Fingerprint> intactOutputs = new LinkedHashMap<>();
    private @Nullable LastBuild last;
    private String whyUnknown = "";
    private boolean hasNewStamps;
    private boolean trustsStamps;

    /** The caller holds the lock of the state directory, and has not listed any file yet. */
    public JobCache(Project project, Path stateDirectory, Digest settings, Clock clock) {
        this.project = project;
        this.ownedFiles = new Journal(project, stateDirectory).files();
        this.lastBuildFile = new StateFile(stateDirectory.resolve("last-build"));
        this.workFile = new StateFile(stateDirectory.resolve("reusable-work"));
        this.settings = settings;
        this.startMillis = clock.millis();
    }

    /**
     * What has changed since the last build, such as "hero.png changed". Empty if there is nothing to do.
     *
     * @param draftWillDo whether the result is only to be looked at, and will not ship
     */
    public List<String> reasonsToBuild(List<InputFile> inputs, boolean draftWillDo, Workers workers)
            throws IOException {
        LastBuild build = load();
        if (build == null) {
            return List.of(whyUnknown);
        }
        // Without a change time, a rewrite that restores the size and the times leaves the same stamp.
        trustsStamps = draftWillDo || FileStatus.hasChangeTimes(project.baseDirectory());
        List<String> reasons = new ArrayList<>();
        if (!settings.equals(build.settings())) {
            reasons.add("the settings changed");
        }
        compareInputs(inputs, build.inputs(), workers, reasons);
        compareOutputs(build.outputs(), reasons);
        if (build.summary().draft() && !draftWillDo) {
            reasons.add("the last bake was a draft");
        }
        if (!build.outputs().keySet().containsAll(ownedFiles)) {
            reasons.add("the last build did not finish");
        }
        // Or after a fresh checkout every build would hash every file.
        if (reasons.isEmpty() && hasNewStamps) {
            remember(inputs, intactOutputs, build.summary());
        }
        return reasons;
    }

    private @Nullable LastBuild load() {
        whyUnknown = Files.exists(lastBuildFile.path()) ? "the cache was damaged" : "first build";
        last = readIfUsable(lastBuildFile, in -> LastBuild.read(in, project)).orElse(null);
        return last;
    }

    /** Other versions of the plugin write other fields, so nothing after the toolchain is read from their files. */
    private <T> Optional<T> readIfUsable(StateFile file, Function<StateInput, T> reader) {
        return file.read(in -> {
                    Optional<String> outdated = Toolchain.read(in).whyOutdated(project);
                    whyUnknown = outdated.orElse(whyUnknown);
                    return outdated.isEmpty() ? Optional.of(reader.apply(in)) : Optional.<T>empty();
                })
                .flatMap(Function.identity());
    }

    private void compareInputs(
            List<InputFile> inputs, List<LastBuild.Input> earlier, Workers workers, List<String> reasons)
            throws IOException {
        Map<String, Fingerprint> removed = new LinkedHashMap<>();
        for (LastBuild.Input input : earlier) {
            removed.put(input.shownAs(), input.fingerprint());
        }
        List<String> added = new ArrayList<>();
        Map<InputFile, Fingerprint> doubtful = new LinkedHashMap<>();
        for (InputFile file : inputs) {
            Fingerprint recorded = removed.remove(file.shownAs());
            if (recorded == null) {
                added.add(file.shownAs());
            } else if (!trustsStamps || !file.trust(recorded)) {
                doubtful.put(file, recorded);
            }
        }
        List<InputFile> toHash = List.copyOf(doubtful.keySet());
        List<Boolean> unchanged = toHash.isEmpty()
                ? List.of()
                : workers.map("files checked", toHash, file -> file.stillHas(requireNonNull(doubtful.get(file))));
        List<String> changed = new ArrayList<>();
        for (int i = 0; i < toHash.size(); i++) {
            InputFile file = toHash.get(i);
            noteStamp(file.whatWasRead(), requireNonNull(doubtful.get(file)));
            if (!unchanged.get(i)) {
                changed.add(file.shownAs());
            }
        }
        describe(changed, "changed", reasons);
        describe(added, "added", reasons);
        describe(removed.keySet(), "removed", reasons);
    }

    private void compareOutputs(Map<Path, Fingerprint> written, List<String> reasons) throws IOException {
        List<String> lost = new ArrayList<>();
        for (Map.Entry<Path, Fingerprint> output : written.entrySet()) {
            Fingerprint present = Fingerprint.ifPresent(output.getKey(), trustsStamps ? output.getValue() : null);
            if (present != null && present.digest().equals(output.getValue().digest())) {
                intactOutputs.put(output.getKey(), present.takenAfter(startMillis));
                noteStamp(present, output.getValue());
            } else {
                lost.add(project.show(output.getKey()));
            }
        }
        describe(lost, "missing or altered", reasons);
    }

    private void noteStamp(Fingerprint present, Fingerprint recorded) {
        hasNewStamps |= !present.takenAfter(startMillis).stamp().isSameAs(recorded.stamp());
    }

    private static void describe(Collection<String> paths, String what, List<String> reasons) {
        if (!paths.isEmpty()) {
            String others = paths.size() == 1 ? "" : " and " + (paths.size() - 1) + " more";
            reasons.add(Words.printable(paths.iterator().next()) + others + " " + what);
        }
    }

    /** The files that earlier builds of the job have written. */
    public Set<Path> ownedFiles() {
        return ownedFiles;
    }

    /** Only after {@link #reasonsToBuild} has found none. */
    public Summary lastSummary() {
        return requireNonNull(last).summary();
    }

    /** The outputs of the last build that {@link #reasonsToBuild} found as that build wrote them. */
    public Map<Path, Fingerprint> intactOutputs() {
        return intactOutputs;
    }

    /** Records a build that has succeeded. */
    public void remember(List<InputFile> inputs, Map<Path, Fingerprint> outputs, Summary summary) throws IOException {
        List<LastBuild.Input> read = new ArrayList<>(inputs.size());
        for (InputFile file : inputs) {
            read.add(new LastBuild.Input(file.shownAs(), file.whatWasRead().takenAfter(startMillis)));
        }
        Map<Path, Fingerprint> written = new LinkedHashMap<>(outputs);
        written.replaceAll((file, fingerprint) -> fingerprint.takenAfter(startMillis));
        write(
                lastBuildFile,
                summary.dependsOnJdk(),
                out -> new LastBuild(settings, read, written, summary).write(out, project));
    }

    /** What {@link #saveWork} kept. It must be keyed by content, since the build that left it may have failed. */
    public <T> Optional<T> earlierWork(Function<StateInput, T> reader) {
        return readIfUsable(workFile, reader);
    }

    public void saveWork(Consumer<StateOutput> writer, boolean dependsOnJdk) throws IOException {
        write(workFile, dependsOnJdk, writer);
    }

    public void dropWork() throws IOException {
        Files.deleteIfExists(workFile.path());
    }

    private void write(StateFile file, boolean dependsOnJdk, Consumer<StateOutput> writer) throws IOException {
        StateOutput out = Toolchain.current(project, dependsOnJdk).write(new StateOutput());
        writer.accept(out);
        file.write(out.toBytes());
    }
}
