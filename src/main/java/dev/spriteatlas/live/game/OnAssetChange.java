package dev.spriteatlas.live.game;

/** What {@code run} does after a bake, or after it has copied a resource. */
public enum OnAssetChange {
    /** Leaves it to the game to load the new files, and restarts it only for a baked asset that it does not follow. */
    RELOAD,
    RESTART
}
