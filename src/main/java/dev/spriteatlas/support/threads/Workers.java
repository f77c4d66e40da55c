package dev.spriteatlas.support.threads;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.FileErrors;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Spreads a list of tasks over threads that end with it, so none outlives a build. It reports progress when that is slow. */
public final class Workers {
    private final long nanosBetweenReports;

    private final int threads;
    private final String jobName;
    private final BuildLog log;
    private final AtomicLong lastReport = new AtomicLong(System.nanoTime());

    public interface Task<T, R> {
        R run(T item) throws IOException;
    }

    public interface Chore {
        void run() throws IOException;
    }

    public interface Work<R> {
        R run() throws IOException, BadInputException;
    }

    public Workers(int threads, String jobName, BuildLog log) {
        this.threads = threads;
        this.jobName = jobName;
        this.log = log;
        this.nanosBetweenReports = log.timeBetweenProgress().toNanos();
    }

    public int threads() {
        return threads;
    }

    /** Results are in the order of the items. {@code what} follows "12 of 40" in a progress line. */
    public <T, R> List<R> map(String what, List<T> items, Task<T, R> task) throws IOException {
        return map(what, items, Integer.MAX_VALUE, task);
    }

    public <T, R> List<R> map(String what, List<T> items, int mostAtOnce, Task<T, R> task) throws IOException {
        Batch<T, R> batch = new Batch<>(what, items, task);
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(items.size(), Math.min(threads, mostAtOnce)); i++) {
            Thread helper = new Thread(batch, "atlas-worker-" + i);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
        batch.run();
        batch.await(helpers);
        return batch.results();
    }

    /** Does two things that do not depend on each other at once, and gives the result of the second. */
    public <R> R alongside(Chore chore, Work<R> work) throws IOException, BadInputException {
        Batch<Chore, Chore> batch = new Batch<>("chores done", List.of(chore), each -> {
            each.run();
            return each;
        });
        Thread helper = new Thread(batch, "atlas-worker-1");
        helper.setDaemon(true);
        if (threads > 1) {
            helper.start();
        }
        R result;
        try {
            result = work.run();
        } finally {
            batch.run();
            batch.await(List.of(helper));
        }
        batch.results();
        return result;
    }

    /** Says that the work goes on whenever no count has been reported for so long, as during one large page, font or sound. */
    public <R> R breakingSilence(Duration longest, Work<R> work) throws IOException, BadInputException {
        CountDownLatch done = new CountDownLatch(1);
        Batch<Duration, Duration> batch = new Batch<>("silences broken", List.of(longest), each -> {
            reportUntil(done, each.toNanos());
            return each;
        });
        Thread reporter = new Thread(batch, "atlas-progress");
        reporter.setDaemon(true);
        reporter.start();
        try {
            return work.run();
        } finally {
            done.countDown();
            batch.await(List.of(reporter));
        }
    }

    private void reportUntil(CountDownLatch done, long silentNanos) {
        long started = System.nanoTime();
        try {
            while (!done.await(silentNanos, TimeUnit.NANOSECONDS)) {
                long now = System.nanoTime();
                if (now - lastReport.get() >= silentNanos) {
                    long seconds = TimeUnit.NANOSECONDS.toSeconds(now - started);
                    log.progress("Building " + jobName + ": still working after " + seconds + " s");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Batch<T, R> implements Runnable {
        private final String what;
        private final List<T> items;
        private final Task<T, R> task;
        private final List<R> results;
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

        Batch(String what, List<T> items, Task<T, R> task) {
            this.what = what;
            this.items = items;
            this.task = task;
            this.results = new ArrayList<>(Collections.nCopies(items.size(), null));
        }

        @Override
        public void run() {
            try {
                for (int i = next.getAndIncrement();
                        i < items.size() && failure.get() == null;
                        i = next.getAndIncrement()) {
                    if (Thread.currentThread().isInterrupted()) {
                        throw FileErrors.interrupted();
                    }
                    results.set(i, task.run(items.get(i)));
                    report(i + 1);
                }
            } catch (IOException | RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        }

        /** An interrupt makes the helpers stop after their present task. They are still joined, since they run under the job's lock. */
        void await(List<Thread> helpers) {
            boolean interrupted = false;
            for (Thread helper : helpers) {
                while (helper.isAlive()) {
                    try {
                        helper.join();
                    } catch (InterruptedException e) {
                        interrupted = true;
                        failure.compareAndSet(null, new InterruptedIOException("interrupted"));
                    }
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }

        private void report(int done) {
            long now = System.nanoTime();
            long last = lastReport.get();
            if (items.size() > 1 && now - last > nanosBetweenReports && lastReport.compareAndSet(last, now)) {
                log.progress("Building " + jobName + ": " + done + " of " + items.size() + " " + what);
            }
        }

        List<R> results() throws IOException {
            Throwable thrown = failure.get();
            if (thrown instanceof IOException e) {
                throw e;
            }
            if (thrown instanceof RuntimeException e) {
                throw e;
            }
            if (thrown instanceof Error e) {
                throw e;
            }
            return results;
        }
    }
}
