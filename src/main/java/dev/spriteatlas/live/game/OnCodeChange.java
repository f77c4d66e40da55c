package dev.spriteatlas.live.game;

/** What {@code run} does when code is saved. */
public enum OnCodeChange {
    /** Restarts only where a swap would not show the change. */
    SWAP,
    RESTART,
    IGNORE
}
