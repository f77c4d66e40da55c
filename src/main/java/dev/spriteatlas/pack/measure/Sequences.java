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
import dev.spriteatlas.support.names.JavaNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Finds the animations that numbered files make: {@code walk_0}, {@code walk_1} and so on. */
final class Sequences {
    private final Map<String, List<Member>> underscored = new HashMap<>();

    /** Those of the other forms, such as {@code walk-1} and {@code walk1}, which may not be meant as animations. */
    private final Map<String, List<Member>> guessed = new HashMap<>();

    private final Findings.Builder findings;

    private record Member(int number, MeasuredSprite sprite) implements Comparable<Member> {
        @Override
        public int compareTo(Member other) {
            return Integer.compare(number, other.number);
        }
    }

    /** An animation, and one of its files for messages. */
    record Found(Animation animation, SourceFile source) {}

    Sequences(Findings.Builder findings) {
        this.findings = findings;
    }

    void consider(MeasuredSprite sprite) {
        FrameNumber frame =
                FrameNumber.of(sprite.name(), sprite.source().options().get(SEQUENCE_SEPARATORS));
        if (frame != null) {
            (frame.underscored() ? underscored : guessed)
                    .computeIfAbsent(frame.animation(), unused -> new ArrayList<>())
                    .add(new Member(frame.number(), sprite));
        }
    }

    /** Takes the names that are in use, and the file of each animation that a file has described. */
    List<Found> animations(Set<String> sprites, Map<String, SourceFile> described) {
        List<Found> found = new ArrayList<>();
        new TreeMap<>(underscored).forEach((name, members) -> {
            SourceFile owner = described.get(name);
            if (owner != null) {
                warn(name, members, owner.shownAs() + " has an animation of that name");
            } else {
                animation(name, members).ifPresent(found::add);
            }
        });
        guessed.values()
                .removeIf(members -> members.size() < 2
                        || members.stream().map(Member::number).distinct().count() < members.size());
        if (!guessed.isEmpty()) {
            guessed.keySet()
                    .removeAll(JavaNames.sharingAConstant(
                            guessed.keySet(), List.of(sprites, described.keySet(), underscored.keySet())));
        }
        new TreeMap<>(guessed).forEach((name, members) -> {
            int times = members.get(0)
                    .sprite()
                    .source()
                    .options()
                    .get(FRAME_DURATION)
                    .size();
            if (times > 1 && times != members.size()) {
                warn(name, members, "frameDuration has " + times + " times for its " + members.size() + " frames");
            } else {
                animation(name, members).ifPresent(found::add);
            }
        });
        return found;
    }

    private Optional<Found> animation(String name, List<Member> members) {
        Collections.sort(members);
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            MeasuredSprite sprite = members.get(i).sprite();
            if (i > 0 && members.get(i - 1).number() == members.get(i).number()) {
                warn(name, members.subList(i - 1, i), sprite.shownAs() + " has the same frame number");
                return Optional.empty();
            }
            List<Integer> times = sprite.source().options().get(FRAME_DURATION);
            NamedTiming.hasTimeForEach(name, members.size(), sprite.source().options(), findings);
            frames.add(new Frame(
                    sprite.name(), times.get(i % times.size()), members.get(i).number()));
        }
        SourceFile first = members.get(0).sprite().source();
        Options options = first.options();
        return Optional.of(
                new Found(new Animation(name, options.get(DIRECTION), options.get(REPEAT), frames, ""), first));
    }

    private void warn(String name, List<Member> members, String reason) {
        findings.warn("There is no animation " + name + " of "
                + members.get(0).sprite().shownAs() + ", since " + reason + ". The numbered files stay plain sprites.");
    }
}
