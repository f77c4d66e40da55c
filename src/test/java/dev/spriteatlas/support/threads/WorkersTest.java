package dev.spriteatlas.support.threads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.testing.RecordedLog;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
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

    private static int fail(String message) throws IOException {
        throw new IOException(message);
    }
}
