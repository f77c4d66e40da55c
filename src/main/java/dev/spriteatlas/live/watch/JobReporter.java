package dev.spriteatlas.live.watch;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.BuildLog;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.process.Libraries;
import dev.spriteatlas.workspace.Job;
import java.io.IOException;
import java.util.List;

/** Runs a job again and again, survives whatever it throws, and tells only what is news. */
final class JobReporter {
    private final Job job;
    private final BuildLog log;
    private String reportedFailure = "";
    private String unconfirmedFailure = "";
    private List<Message> reportedWarnings = List.of();

    JobReporter(Job job, BuildLog log) {
        this.job = job;
        this.log = log;
    }

    /** Why a job is run. */
    enum Cause {
        START,
        /** One of its files was saved, so the user is waiting for an answer. */
        SAVE,
        /** Another job's save, a second look, or the periodic rescan. */
        CHECK
    }

    /** A new failure is told only when it happens twice, since a file that is still being saved causes one too. */
    boolean wantsAnotherLook() {
        return !unconfirmedFailure.isEmpty();
    }

    /** Empty unless a failure was told and is not mended yet. */
    String failure() {
        return reportedFailure;
    }

    /** Returns whether the job has rebuilt something. */
    boolean run(Cause cause, boolean force) {
        try {
            Outcome outcome = job.run(force);
            succeed(outcome, cause);
            return outcome.rebuilt();
        } catch (BadInputException e) {
            fail(e.report(log.wording()), cause);
        } catch (IOException e) {
            fail(FileErrors.describe(e), cause);
        } catch (Libraries.Unavailable e) {
            fail(String.valueOf(e.getMessage()), cause);
        } catch (OutOfMemoryError e) {
            fail(Limits.heapExhausted("It").in(log.wording()) + ".", cause);
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            // A fault of ours or of a decoder must not end the game that someone is testing.
            StackTraceElement[] trace = e.getStackTrace();
            fail("This is a fault in the plugin: " + e + (trace.length == 0 ? "" : " at " + trace[0]), cause);
        }
        return false;
    }

    private void succeed(Outcome outcome, Cause cause) {
        outcome.warnings().stream()
                .filter(warning -> !reportedWarnings.contains(warning))
                .forEach(log::warn);
        boolean isNews = cause == Cause.START || outcome.rebuilt() || !reportedFailure.isEmpty();
        if (isNews && !outcome.summary().isEmpty()) {
            log.info(outcome.summary());
        }
        reportedWarnings = outcome.warnings();
        reportedFailure = "";
        unconfirmedFailure = "";
    }

    private void fail(String failure, Cause cause) {
        if (failure.equals(reportedFailure)) {
            if (cause == Cause.SAVE) {
                log.error("Still cannot rebuild " + job.name() + ", so this save does not show yet. " + failure);
            }
        } else if (cause == Cause.START || failure.equals(unconfirmedFailure)) {
            log.error("Could not rebuild " + job.name() + ", so it stays as it was. " + failure);
            reportedFailure = failure;
        }
        unconfirmedFailure = failure.equals(reportedFailure) ? "" : failure;
    }
}
