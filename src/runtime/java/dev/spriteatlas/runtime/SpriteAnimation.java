package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Frames with their durations. It keeps no time itself, so any number of game objects can share it. */
public final class SpriteAnimation {
    private final String name;
    private final Direction direction;
    private final int repeat;
    private final Optional<String> userData;
    private final List<SpriteRegion> frames = new ArrayList<>();
    private final int[] millis;

    /** For each step of one period in play order, the time at which it ends. */
    private final long[] ends;

    /** How the frames are gone through. A ping-pong does not double the frame at which it turns. */
    public enum Direction {
        FORWARD,
        REVERSE,
        PINGPONG,
        PINGPONG_REVERSE
    }

    SpriteAnimation(ManifestLine line, List<ManifestLine> frameLines, Map<String, SpriteRegion> regions) {
        name = line.value;
        direction = Direction.valueOf(
                line.text("direction", "forward").toUpperCase(Locale.ROOT).replace('-', '_'));
        repeat = line.number("repeat", 0);
        userData = line.freeText("data");
        millis = frameLines.stream().mapToInt(frame -> frame.number("ms")).toArray();
        for (ManifestLine frame : frameLines) {
            SpriteRegion region = regions.get(frame.value);
            if (region == null) {
                throw new IllegalArgumentException("there is no sprite " + frame.value);
            }
            frames.add(region);
        }
        if (repeat < 0 || Arrays.stream(millis).min().orElse(0) < 1) {
            throw new IllegalArgumentException("an animation needs frames of at least 1 ms, and no negative repeat");
        }
        ends = new long[bounces() ? 2 * frames.size() - 2 : frames.size()];
        for (int step = 0; step < ends.length; step++) {
            ends[step] = (step == 0 ? 0 : ends[step - 1]) + millis[frameOf(step)];
        }
    }

    /** A still as an endless animation of one frame. */
    static SpriteAnimation of(SpriteRegion still) {
        ManifestLine frame = new ManifestLine("frame\t" + still.name() + "\tms=100");
        return new SpriteAnimation(
                new ManifestLine("animation\t" + still.name()), List.of(frame), Map.of(still.name(), still));
    }

    private boolean bounces() {
        return frames.size() > 1 && (direction == Direction.PINGPONG || direction == Direction.PINGPONG_REVERSE);
    }

    private int frameOf(int step) {
        int last = frames.size() - 1;
        int forward = step <= last ? step : 2 * last - step;
        return direction == Direction.REVERSE || direction == Direction.PINGPONG_REVERSE ? last - forward : forward;
    }

    /** For an animation that ends. */
    private long steps() {
        return bounces() ? 1 + (long) repeat * (frames.size() - 1) : (long) repeat * frames.size();
    }

    public String name() {
        return name;
    }

    public Direction direction() {
        return direction;
    }

    /** The number of passes, or 0 if it loops. */
    public int repeat() {
        return repeat;
    }

    /** The text that the artist attached to its tag. */
    public Optional<String> userData() {
        return userData;
    }

    /** In source order, whatever the direction. */
    public List<SpriteRegion> frames() {
        return Collections.unmodifiableList(frames);
    }

    /** The duration of one of the {@link #frames}. */
    public int frameMillis(int index) {
        return millis[index];
    }

    /** The time until it ends; for one that loops, the time of one period. */
    public long durationMillis() {
        long period = ends[ends.length - 1];
        if (repeat == 0) {
            return period;
        }
        int rest = (int) (steps() % ends.length);
        return steps() / ends.length * period + (rest == 0 ? 0 : ends[rest - 1]);
    }

    public boolean isFinished(long elapsedMillis) {
        return repeat > 0 && elapsedMillis >= durationMillis();
    }

    /** The frame to show at a time since the start. One that has ended stays on its last frame. */
    public SpriteRegion frameAt(long elapsedMillis) {
        if (isFinished(elapsedMillis)) {
            return frames.get(frameOf((int) ((steps() - 1) % ends.length)));
        }
        int found = Arrays.binarySearch(ends, Math.max(0, elapsedMillis) % ends[ends.length - 1]);
        return frames.get(frameOf(found >= 0 ? found + 1 : -found - 1));
    }
}
