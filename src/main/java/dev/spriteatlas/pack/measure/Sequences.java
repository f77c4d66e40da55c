package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.DIRECTION;
import static dev.spriteatlas.options.PackOptions.FRAME_DURATION;
import static dev.spriteatlas.options.PackOptions.REPEAT;
import static dev.spriteatlas.options.PackOptions.SEQUENCE_SEPARATORS;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the animations that numbered files make: {@code walk_0}, {@code walk_1} and so on. */
final class Sequences {
    /** Flash and Animate put four digits right after the name of an animation. This is the second frame. */
    private static final String FLASH_FRAME = ".*\\D0001";

    private final Map<String, List<Member>> byName = new HashMap<>();

    private final Set<String> unanimated = new LinkedHashSet<>();

    private record Member(int number, MeasuredSprite sprite) implements Comparable<Member> {
        @Override
        public int compareTo(Member other) {
            return Integer.compare(number, other.number);
        }
    }

    /** An animation, and one of its files for messages. */
    record Found(Animation animation, SourceFile source) {}

    void consider(MeasuredSprite sprite) {
        FrameNumber frame =
                FrameNumber.of(sprite.name(), sprite.source().options().get(SEQUENCE_SEPARATORS));
        if (frame != null) {
            byName.computeIfAbsent(frame.animation(), unused -> new ArrayList<>())
                    .add(new Member(frame.number(), sprite));
        } else if (sprite.source().isSheet()
                && sprite.name().matches(FLASH_FRAME)
                && !sprite.source().options().get(SEQUENCE_SEPARATORS).isEmpty()) {
            unanimated.add(sprite.source().shownAs());
        }
    }

    List<Found> animations(Findings.Builder findings) {
        if (!unanimated.isEmpty()) {
            String pattern = unanimated.size() == 1
                    ? Names.lastPart(unanimated.iterator().next()) + "/"
                    : "";
            findings.warn(Words.some(unanimated) + (unanimated.size() == 1 ? " has" : " have")
                    + " regions that are numbered like run0001, and they form no animation. Add the line " + pattern
                    + "sequenceSeparators=any to atlas.properties, or end that line in =none to silence this.");
        }
        List<Found> found = new ArrayList<>();
        for (Map.Entry<String, List<Member>> sequence : new TreeMap<>(byName).entrySet()) {
            List<Member> members = sequence.getValue();
            Collections.sort(members);
            List<Frame> frames = new ArrayList<>();
            for (int i = 0; i < members.size(); i++) {
                MeasuredSprite sprite = members.get(i).sprite();
                if (i > 0 && members.get(i - 1).number() == members.get(i).number()) {
                    findings.warn("There is no animation " + sequence.getKey() + ", since "
                            + members.get(i - 1).sprite().shownAs() + " and " + sprite.shownAs()
                            + " have the same frame number. Its files stay plain sprites.");
                    break;
                }
                List<Integer> times = sprite.source().options().get(FRAME_DURATION);
                NamedTiming.hasTimeForEach(
                        sequence.getKey(), members.size(), sprite.source().options(), findings);
                frames.add(new Frame(
                        sprite.name(),
                        times.get(i % times.size()),
                        members.get(i).number()));
            }
            if (frames.size() == members.size()) {
                SourceFile first = members.get(0).sprite().source();
                Options options = first.options();
                found.add(new Found(
                        new Animation(sequence.getKey(), options.get(DIRECTION), options.get(REPEAT), frames, ""),
                        first));
            }
        }
        return found;
    }
}
