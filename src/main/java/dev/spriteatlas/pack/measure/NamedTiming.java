package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.DIRECTION;
import static dev.spriteatlas.options.PackOptions.FRAME_DURATION;
import static dev.spriteatlas.options.PackOptions.REPEAT;
import static dev.spriteatlas.options.PackOptions.TIMING;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.scan.NameLines;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Gives animations the times, directions and repeats of the lines that name them or their frames. */
final class NamedTiming {
    private static final ProblemKind WRONG_LENGTH = ProblemKind.of(
            "animation has a list of times of another length",
            "animations have lists of times of other lengths",
            "Give one time for all frames, or one for each.");

    private NamedTiming() {}

    static Catalog apply(Catalog catalog, NameLines lines, Findings.Builder findings) {
        List<NameLines.Line> timing = lines.of(TIMING);
        List<Animation> animations = new ArrayList<>();
        for (Animation animation : catalog.animations()) {
            SourceFile source = requireNonNull(catalog.animationSources().get(animation.name()));
            Animation timed = animation;
            for (NameLines.Line line : timing) {
                timed = apply(line, timed, source, findings);
            }
            animations.add(timed);
        }
        return new Catalog(catalog.sprites(), animations, catalog.animationSources(), catalog.data());
    }

    private static Animation apply(NameLines.Line line, Animation old, SourceFile source, Findings.Builder findings) {
        Options given = Options.DEFAULTS.with(line.setting());
        Option<?> option = line.setting().option();
        boolean named = line.names(old.name(), source);
        List<Frame> frames = new ArrayList<>(old.frames());
        if (option == FRAME_DURATION) {
            List<Integer> millis = given.get(FRAME_DURATION);
            List<Integer> steps = IntStream.range(0, frames.size())
                    .filter(step -> named || line.names(old.frames().get(step).sprite(), source))
                    .boxed()
                    .toList();
            if (!steps.isEmpty() && hasTimeForEach(old.name(), steps.size(), given, findings)) {
                for (int i = 0; i < steps.size(); i++) {
                    Frame frame = frames.get(steps.get(i));
                    frames.set(steps.get(i), new Frame(frame.sprite(), millis.get(i % millis.size()), frame.number()));
                }
            }
        }
        return new Animation(
                old.name(),
                named && option == DIRECTION ? given.get(DIRECTION) : old.direction(),
                named && option == REPEAT ? given.get(REPEAT) : old.repeat(),
                frames,
                old.userData());
    }

    /** Whether {@code frameDuration} is one time, or a list of the right length. Anything else is a problem. */
    static boolean hasTimeForEach(String animation, int frames, Options options, Findings.Builder findings) {
        int times = options.get(FRAME_DURATION).size();
        if (times != 1 && times != frames) {
            findings.problem(
                    WRONG_LENGTH,
                    animation,
                    "has " + Words.count(frames, "frame") + " for the " + times + " times of ",
                    options.describe(FRAME_DURATION));
        }
        return times == 1 || times == frames;
    }
}
