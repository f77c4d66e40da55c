package dev.spriteatlas.live.watch;

import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.workspace.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Keeps jobs current. File events only wake it: each job's own rescan decides whether there is work. */
public final class WatchLoop implements AutoCloseable {
    /** One save is often several events. */
    private static final long QUIET_MILLIS = 25;

    /** A stream of events, such as a branch switch, delays a rebuild this long at most. */
    private static final long PATIENCE_MILLIS = 1000;

    private static final long TICK_MILLIS = 200;
    private static final long SHORTEST_RESCAN_MILLIS = 2000;
    private static final long LONGEST_RESCAN_MILLIS = 60_000;

    /** The pause between periodic rescans is this many times their length, which keeps an idle watcher cheap. */
    private static final long RESCAN_RATIO = 200;

    private final Map<Job, JobReporter> reporters = new LinkedHashMap<>();
    private final List<FolderEvents> folders;
    private final Semaphore events = new Semaphore(0);
    private final Set<Path> foldersWithSaves = ConcurrentHashMap.newKeySet();

    private long rescanPause = SHORTEST_RESCAN_MILLIS;
    private long lastRescan = millis();
    private long rebuilds;

    /** Jobs run in the order given, so bundles go after atlases. */
    public WatchLoop(List<Job> jobs, BuildLog log) {
        // Each job is asked for its folders only once.
        jobs.forEach(job -> reporters.put(new Job(job.name(), job.folders(), job.build()), new JobReporter(job, log)));
        this.folders = reporters.keySet().stream()
                .flatMap(job -> job.folders().stream())
                .distinct()
                .map(folder -> new FolderEvents(folder, () -> noteSave(folder), log))
                .toList();
    }

    private void noteSave(Path folder) {
        foldersWithSaves.add(folder);
        events.release();
    }

    /** Listens before it builds, so that no save falls between the two. */
    public void start(boolean force) throws IOException {
        renewFolders();
        events.drainPermits();
        foldersWithSaves.clear();
        reporters.values().forEach(reporter -> reporter.run(JobReporter.Cause.START, force));
        lastRescan = millis();
    }

    /** Waits a moment for saves, and runs the jobs that are due. */
    public void tick() throws IOException, InterruptedException {
        boolean woken = events.tryAcquire(TICK_MILLIS, TimeUnit.MILLISECONDS);
        if (woken) {
            awaitQuiet();
        }
        renewFolders();
        long started = millis();
        boolean rescan = !woken && started - lastRescan >= rescanPause;
        // A failure may come from what another job has yet to notice, such as a clean.
        runJobs(rescan || reporters.values().stream().anyMatch(JobReporter::wantsAnotherLook));
        if (rescan) {
            lastRescan = millis();
            long inProportion = RESCAN_RATIO * (lastRescan - started);
            rescanPause = Math.max(SHORTEST_RESCAN_MILLIS, Math.min(LONGEST_RESCAN_MILLIS, inProportion));
        }
    }

    /** How often a job has found work since the start. */
    public long rebuilds() {
        return rebuilds;
    }

    /** The reports of the jobs that still fail. */
    public List<String> failures() {
        return reporters.values().stream()
                .map(JobReporter::failure)
                .filter(failure -> !failure.isEmpty())
                .toList();
    }

    private void runJobs(boolean all) {
        Set<Path> saved = Set.copyOf(foldersWithSaves);
        foldersWithSaves.removeAll(saved);
        long rebuildsBefore = rebuilds;
        reporters.forEach((job, reporter) -> {
            boolean ownSave = !Collections.disjoint(job.folders(), saved);
            // A job may read what an earlier one has just written.
            boolean due = all || ownSave || rebuilds > rebuildsBefore;
            if (due && reporter.run(ownSave ? JobReporter.Cause.SAVE : JobReporter.Cause.CHECK, false)) {
                rebuilds++;
            }
        });
    }

    private void awaitQuiet() throws InterruptedException {
        long started = millis();
        do {
            events.drainPermits();
        } while (millis() - started < PATIENCE_MILLIS && events.tryAcquire(QUIET_MILLIS, TimeUnit.MILLISECONDS));
    }

    private void renewFolders() throws IOException {
        for (FolderEvents folder : folders) {
            folder.renew();
        }
    }

    private static long millis() {
        return System.nanoTime() / 1_000_000;
    }

    @Override
    public void close() throws IOException {
        for (FolderEvents folder : folders) {
            folder.close();
        }
    }
}
