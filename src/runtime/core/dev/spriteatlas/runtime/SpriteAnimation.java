package dev.spriteatlas.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * An animation: a list of frames with their durations. An animation has no clock, so any number of game objects can
 * share one. Each object keeps its own elapsed time and passes that to {@link #frameAt}.
 */
public final class SpriteAnimation {
    private final String name;
    private final Direction direction;
    private final int repeat;
    private final Optional<String> userData;
    private final List<SpriteRegion> frames = new ArrayList<>();
    private final int[] millis;

    /** For each step of one loop, in the order of play, the milliseconds from the loop's start to the step's end. */
    private final long[] ends;

    /**
     * The order in which the frames play. A ping-pong plays to the far end and back, and shows the frame at each end
     * only once: the frames A, B and C play as A, B, C, B, A, B and so on.
     */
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

    /** Wraps a single sprite as an animation of one frame that loops for ever. */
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

    /** How many frames are shown from start to finish. Only meaningful for an animation that does not loop for ever. */
    private long steps() {
        return bounces() ? 1 + (long) repeat * (frames.size() - 1) : (long) repeat * frames.size();
    }

    public String name() {
        return name;
    }

    public Direction direction() {
        return direction;
    }

    /**
     * The number of passes through the frames, or 0 if the animation loops for ever. A ping-pong that plays to the far
     * end and back makes two passes.
     */
    public int repeat() {
        return repeat;
    }

    /** The text that the artist attached to the animation's tag in Aseprite, if any. */
    public Optional<String> userData() {
        return userData;
    }

    /** The frames in the order of the source files, whatever the direction. */
    public List<SpriteRegion> frames() {
        return Collections.unmodifiableList(frames);
    }

    /** How long a frame is shown, in milliseconds. The index is the frame's position in {@link #frames}. */
    public int frameMillis(int index) {
        return millis[index];
    }

    /**
     * The milliseconds from the animation's start to its end. For an animation that loops for ever, the length of one
     * loop.
     */
    public long durationMillis() {
        long period = ends[ends.length - 1];
        if (repeat == 0) {
            return period;
        }
        int rest = (int) (steps() % ends.length);
        return steps() / ends.length * period + (rest == 0 ? 0 : ends[rest - 1]);
    }

    /**
     * Whether the animation has ended this many milliseconds after its start. An animation that loops for ever never
     * ends.
     */
    public boolean isFinished(long elapsedMillis) {
        return repeat > 0 && elapsedMillis >= durationMillis();
    }

    /**
     * The frame to show this many milliseconds after the animation's start. An animation that has ended stays on the
     * last frame that it played.
     */
    public SpriteRegion frameAt(long elapsedMillis) {
        return frames.get(indexAt(elapsedMillis));
    }

    int indexAt(long elapsedMillis) {
        if (isFinished(elapsedMillis)) {
            return frameOf((int) ((steps() - 1) % ends.length));
        }
        int found = Arrays.binarySearch(ends, Math.max(0, elapsedMillis) % ends[ends.length - 1]);
        return frameOf(found >= 0 ? found + 1 : -found - 1);
    }
}
