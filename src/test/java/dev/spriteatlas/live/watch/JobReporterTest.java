package dev.spriteatlas.live.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.testing.RecordedLog;
import dev.spriteatlas.workspace.Job;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class JobReporterTest {
    private final RecordedLog log = new RecordedLog();
    private final Deque<String> script = new ArrayDeque<>();
    private final JobReporter reporter = new JobReporter(new Job("ui", List.of(), force -> nextResult()), log);

    @Test
    void aFailureThatPassesAtOnceIsNotTold() {
        play("baked", "half-written", "baked");

        assertThat(log.lines).containsExactly("WARN odd", "baked", "baked");
    }

    @Test
    void aLastingFailureIsToldOnceAndSoIsItsEnd() {
        play("current", "current", "broken", "broken", "broken", "current", "current");

        assertThat(log.lines)
                .containsExactly(
                        "WARN odd", "current", "ERROR Could not rebuild ui, so it stays as it was. broken", "current");
        assertThat(reporter.wantsAnotherLook()).isFalse();
    }

    @Test
    void aSaveDuringALastingFailureIsToldWhatStillBlocksIt() {
        play("broken", "broken");
        script.add("broken");

        reporter.run(JobReporter.Cause.SAVE, false);

        assertThat(log.lines)
                .hasSize(2)
                .last()
                .isEqualTo("ERROR Still cannot rebuild ui, so this save does not show yet. broken");
    }

    @Test
    void nothingThatAJobThrowsEndsTheLoop() {
        List<Job.Build> builds = List.of(
                force -> {
                    throw new OutOfMemoryError();
                },
                force -> {
                    throw new StackOverflowError();
                },
                force -> {
                    throw new IllegalStateException("odd");
                });

        builds.forEach(
                build -> new JobReporter(new Job("ui", List.of(), build), log).run(JobReporter.Cause.START, false));

        assertThat(log.lines)
                .satisfiesExactly(
                        line -> assertThat(line).contains("raise -Xmx"),
                        line -> assertThat(line).contains("StackOverflowError"),
                        line -> assertThat(line).contains("IllegalStateException: odd"));
    }

    private void play(String... results) {
        script.addAll(List.of(results));
        reporter.run(JobReporter.Cause.START, false);
        while (!script.isEmpty()) {
            reporter.run(JobReporter.Cause.CHECK, false);
        }
    }

    private Outcome nextResult() throws IOException {
        String result = script.remove();
        if (!List.of("baked", "current").contains(result)) {
            throw new IOException(result);
        }
        return new Outcome(result.equals("baked"), result, List.of(Message.of("odd")));
    }
}
