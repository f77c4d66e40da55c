package dev.spriteatlas.runtime;

import java.util.Collections;

/** The bakes of one atlas's manifest. Every {@link SpriteAtlas} of them shares this object, so all see the newest bake. */
final class AtlasBakes {
    private static final long LONGEST_RETRY_NANOS = 500_000_000;

    final Origin origin;
    final String path;

    private SpriteAtlas newest;
    private Object seenVersion;
    private Object failedVersion = "";
    private long failedAt;
    private long retryNanos;

    AtlasBakes(Origin origin, String path) {
        this.origin = origin;
        this.path = path;
        this.seenVersion = origin.version(path);
        this.newest = new SpriteAtlas(this, Collections.emptyList());
    }

    synchronized SpriteAtlas loaded() {
        return newest;
    }

    /** Loads a newer bake if there is a whole one. */
    synchronized SpriteAtlas newest() {
        Object version = origin.version(path);
        boolean failedBefore = version.equals(failedVersion);
        if (version.equals(seenVersion) || (failedBefore && System.nanoTime() - failedAt < retryNanos)) {
            return newest;
        }
        try {
            newest = new SpriteAtlas(this, newest.pages());
            seenVersion = version;
        } catch (AssetException halfBaked) {
            // Soon at first, and then ever more rarely, so that a bake that stays broken does not slow the game.
            retryNanos = failedBefore ? Math.min(LONGEST_RETRY_NANOS, 2 * retryNanos + 1_000_000) : 0;
            failedVersion = version;
            failedAt = System.nanoTime();
        }
        return newest;
    }
}
