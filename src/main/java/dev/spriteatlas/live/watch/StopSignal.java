package dev.spriteatlas.live.watch;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a flag, and holds the JVM back until the work in hand has been put away. */
public final class StopSignal implements AutoCloseable {
    private static final long GRACE_SECONDS = 10;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::stopAndWait, "atlas-stop");
    private volatile boolean raised;
    private volatile Runnable urgent = () -> {};

    public StopSignal() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public boolean isRaised() {
        return raised;
    }

    /** For what must not wait until the work in hand is done. */
    public void whenRaised(Runnable action) {
        urgent = action;
    }

    private void stopAndWait() {
        raised = true;
        urgent.run();
        try {
            closed.await(GRACE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            raised = true;
        }
    }
}
