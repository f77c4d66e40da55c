package dev.spriteatlas.support.threads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.testing.RecordedLog;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
    @Test
    void anInterruptEndsTheWorkOnlyOnceEveryHelperHasStopped() {
        Thread caller = Thread.currentThread();
        CountDownLatch helperIsBusy = new CountDownLatch(1);
        AtomicInteger helperTasksFinished = new AtomicInteger();
        Workers.Task<Integer, Integer> task = item -> {
            if (Thread.currentThread() == caller) {
                while (helperIsBusy.getCount() > 0) {
                    Thread.onSpinWait();
                }
                caller.interrupt();
                return item;
            }
            helperIsBusy.countDown();
            FileErrors.pause(300);
            return helperTasksFinished.incrementAndGet();
        };

        assertThatThrownBy(() -> new Workers(2, "job", new RecordedLog()).map("done", List.of(1, 2, 3, 4), task))
                .isInstanceOf(InterruptedIOException.class);
        assertThat(Thread.interrupted()).as("the interrupt is kept").isTrue();
        assertThat(helperTasksFinished).hasValue(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aChoreIsDoneOnceEvenIfTheWorkFailsAndItsOwnFailureIsNotLost(int threads) {
        Workers workers = new Workers(threads, "job", new RecordedLog());
        AtomicInteger chores = new AtomicInteger();

        assertThatThrownBy(() -> workers.alongside(chores::incrementAndGet, () -> fail("work")))
                .hasMessage("work");
        assertThat(chores).hasValue(1);
        assertThatThrownBy(() -> workers.alongside(() -> fail("chore"), () -> 1))
                .hasMessage("chore");
    }

    @Test
    @Timeout(60)
    void oneLongTaskIsReportedAgainAndAgainUntilItEnds() throws Exception {
        RecordedLog log = new RecordedLog();

        new Workers(1, "job", log).breakingSilence(Duration.ofMillis(1), () -> {
            while (log.progress.size() < 2) {
                FileErrors.pause(1);
            }
            return 0;
        });
        List<String> atTheEnd = List.copyOf(log.progress);
        FileErrors.pause(20);

        assertThat(log.progress)
                .isEqualTo(atTheEnd)
                .allMatch(line -> line.matches("Building job: still working after \\d+ s"));
    }

    @Test
    void onlyAListOfSeveralTasksIsCounted() throws Exception {
        RecordedLog log = new RecordedLog();
        log.timeBetweenProgress = Duration.ofNanos(-1);
        Workers workers = new Workers(1, "job", log);

        workers.alongside(() -> {}, () -> workers.map("files read", List.of(1, 2), item -> item));

        assertThat(log.progress).containsExactly("Building job: 1 of 2 files read", "Building job: 2 of 2 files read");
    }

    private static int fail(String message) throws IOException {
        throw new IOException(message);
    }
}
