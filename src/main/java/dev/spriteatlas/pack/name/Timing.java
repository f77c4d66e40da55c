package dev.spriteatlas.pack.name;

import static dev.spriteatlas.options.PackOptions.DIRECTION;
import static dev.spriteatlas.options.PackOptions.FRAME_DURATION;
import static dev.spriteatlas.options.PackOptions.REPEAT;

import dev.spriteatlas.format.settings.Line;
import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Gives animations the times, directions and repeats of the lines that name them or their frames. */
final class Timing {
    private static final ProblemKind WRONG_LENGTH = ProblemKind.of(
            "animation has a list of times of another length",
            "animations have lists of times of other lengths",
            "Give one time for all frames, or one for each.");

    private Timing() {}

    /** Takes the lines that name the animation, and a way to get those that name a sprite. */
    static Animation apply(
            Animation old,
            List<Line> own,
            Function<String, List<Line>> ofSprite,
            NamingLines all,
            Findings.Builder findings) {
        List<Frame> frames = new ArrayList<>(old.frames());
        Map<Line, Set<Integer>> stepsByLine = new TreeMap<>();
        for (int step = 0; step < frames.size(); step++) {
            for (List<Line> lines : List.of(own, ofSprite.apply(frames.get(step).sprite()))) {
                for (Line line : lines) {
                    if (line.setting().option() == FRAME_DURATION) {
                        stepsByLine
                                .computeIfAbsent(line, unused -> new TreeSet<>())
                                .add(step);
                    }
                }
            }
        }
        stepsByLine.forEach((line, steps) -> {
            all.noteTiming(line);
            Options given = Options.DEFAULTS.with(line.setting());
            List<Integer> millis = given.get(FRAME_DURATION);
            int next = 0;
            for (int step : hasTimeForEach(old.name(), steps.size(), given, findings) ? steps : Set.<Integer>of()) {
                frames.set(
                        step,
                        new Frame(
                                frames.get(step).sprite(),
                                millis.get(next++ % millis.size()),
                                frames.get(step).number()));
            }
        });
        return new Animation(
                old.name(),
                last(DIRECTION, own, old.direction()),
                last(REPEAT, own, old.repeat()),
                frames,
                old.userData());
    }

    /** The value of the last line that sets an option. */
    static <T> T last(Option<T> option, List<Line> lines, T otherwise) {
        List<Setting<T>> given = option.among(Line.settingsOf(lines));
        return given.isEmpty() ? otherwise : given.get(given.size() - 1).value();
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
