package dev.spriteatlas.job;

import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.store.cache.JobCache;
import dev.spriteatlas.store.cache.Summary;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.publish.BuildLock;
import dev.spriteatlas.store.publish.EarlierOutputs;
import dev.spriteatlas.store.publish.ExclusiveBuild;
import dev.spriteatlas.store.publish.Journal;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.Publisher;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.threads.Workers;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * One run of a job, under the job's lock. The job lists its input files and asks {@link #isUpToDate}. Then it either
 * repeats the last outcome, or stages new outputs and publishes them.
 */
public final class JobRun {
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(4);
    private static final ProblemKind WARNED = ProblemKind.of(
            "warning fails the build",
            "warnings fail the build",
            "Mend each, or turn off ",
            PackOptions.FAIL_ON_WARNING,
            ".");

    private final JobRequest request;
    private final Ownership ownership;
    private final Host host;
    private final boolean force;
    private final List<BuildLock> locks;
    private final JobCache cache;
    private final Workers workers;
    private final long started = System.nanoTime();

    private List<InputFile> inputs = List.of();
    private Findings ofListing = Findings.NONE;
    private List<String> reasons = List.of();

    /** The work of one kind of job. It starts over with a new run if {@code mvn clean} disturbs it. */
    public interface Work {
        Outcome perform(JobRun run) throws IOException, BadInputException;
    }

    private JobRun(JobRequest request, Ownership ownership, Host host, boolean force, List<BuildLock> locks) {
        this.request = request;
        this.ownership = ownership;
        this.host = host;
        this.force = force;
        this.locks = locks;
        this.cache = new JobCache(request.project(), request.stateDirectory(), request.settings(), host.clock());
        this.workers = new Workers(request.threads(), request.name(), host.log());
    }

    public static Outcome perform(JobRequest request, Ownership ownership, Host host, boolean force, Work work)
            throws IOException, BadInputException {
        return ExclusiveBuild.run(request.project(), request.locks(), host.log(), locks -> {
            JobRun run = new JobRun(request, ownership, host, force, locks);
            return run.workers.breakingSilence(LONGEST_SILENCE, () -> work.perform(run));
        });
    }

    public JobCache cache() {
        return cache;
    }

    public Workers workers() {
        return workers;
    }

    /**
     * Takes every file that the job might read. What the job writes and says may depend only on these and its settings,
     * except for the findings of listing the files, which every run makes afresh.
     */
    public boolean isUpToDate(List<InputFile> files, Findings findings) throws IOException {
        inputs = files;
        ofListing = findings;
        if (force) {
            cache.dropWork();
        }
        reasons = force ? List.of("forced") : cache.reasonsToBuild(files, host.draft(), workers);
        return reasons.isEmpty();
    }

    /** A file that could not be listed, or a new clash with another job, still fails the build. */
    public Outcome repeatLastOutcome() throws IOException, BadInputException {
        Summary summary = cache.lastSummary();
        Findings.Builder findings = new Findings.Builder().add(ofListing);
        summary.warnings().forEach(findings::warn);
        findings.add(ownership.check(cache.intactOutputs().keySet())).throwIfAny();
        failIfAskedTo(findings.build().warnings());
        return new Outcome(
                false, "Up to date " + timed(summary), findings.build().warnings());
    }

    /**
     * Puts the outputs in place, and records the build.
     *
     * @param verb starts the line for the log, as in "Baked"
     * @param work ends that line, as in "measured 3 files"; it may be empty
     */
    public Outcome publish(List<Output> outputs, EarlierOutputs earlier, Summary summary, String verb, String work)
            throws IOException, BadInputException {
        failIfAskedTo(summary.warnings());
        Journal journal = new Journal(request.project(), request.stateDirectory());
        Publisher publisher = new Publisher(journal, ownership, locks, cache.intactOutputs(), force);
        String sources = String.join(
                ", ",
                request.sourceFolders().stream().map(request.project()::show).toList());
        List<Output> traced =
                outputs.stream().map(output -> output.from(sources)).toList();
        List<Message> toRepeat = new ArrayList<>(summary.warnings());
        toRepeat.removeAll(ofListing.warnings());
        cache.remember(inputs, publisher.publish(traced, earlier), summary.withWarnings(toRepeat));

        failIfAskedTo(publisher.warnings());
        List<Message> warnings = new ArrayList<>(summary.warnings());
        warnings.addAll(publisher.warnings());
        String why = String.join(", ", reasons) + (work.isEmpty() ? "" : "; " + work);
        return new Outcome(true, verb + " " + timed(summary) + " (" + why + ")", warnings);
    }

    private void failIfAskedTo(List<Message> warnings) throws BadInputException {
        if (request.failsOnWarning()) {
            Findings.Builder findings = new Findings.Builder();
            warnings.forEach(warning -> findings.problem(WARNED, warning));
            findings.throwIfAny();
        }
    }

    private String timed(Summary summary) {
        return summary.description() + ", " + Words.timeSince(started);
    }
}
