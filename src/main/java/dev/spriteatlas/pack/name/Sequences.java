package dev.spriteatlas.pack.name;

import static dev.spriteatlas.options.PackOptions.COPY;
import static dev.spriteatlas.options.PackOptions.DIRECTION;
import static dev.spriteatlas.options.PackOptions.FRAME_DURATION;
import static dev.spriteatlas.options.PackOptions.REPEAT;
import static dev.spriteatlas.options.PackOptions.SEQUENCE_SEPARATORS;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Separator;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.names.JavaNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Finds the animations that numbered sprites make: {@code walk_0}, {@code walk_1} and so on. */
final class Sequences {
    private final Map<String, List<Member>> underscored = new TreeMap<>();

    /** Those of the other forms, such as {@code walk-1} and {@code walk1}, which may not be meant as animations. */
    private final Map<String, List<Member>> guessed = new TreeMap<>();

    /** By the line that has renamed them, the frames that have lost their numbers. */
    private final Map<Message, List<String>> unnumbered = new LinkedHashMap<>();

    private final List<NamedAnimation> found = new ArrayList<>();
    private final Findings.Builder findings;

    private record Member(int number, NamedSprite sprite) implements Comparable<Member> {
        @Override
        public int compareTo(Member other) {
            return Integer.compare(number, other.number);
        }
    }

    private Sequences(Findings.Builder findings) {
        this.findings = findings;
    }

    /** The catalog has the names that are in use. A part of a file is no frame if the file has said what it is a frame of. */
    static List<NamedAnimation> among(
            Collection<NamedSprite> sprites, CatalogBuilder catalog, Findings.Builder findings) {
        Set<String> described = new HashSet<>();
        for (NamedAnimation each : catalog.animations.values()) {
            each.animation().frames().forEach(frame -> described.add(frame.sprite()));
        }
        Sequences sequences = new Sequences(findings);
        for (NamedSprite sprite : sprites) {
            if (sprite.piece().mayBeAFrame()
                    && (sprite.piece().name().isWholeFile() || !described.contains(sprite.name()))) {
                sequences.consider(sprite);
            }
        }
        sequences.warnOfLostNumbers();
        return sequences.animations(catalog);
    }

    private void consider(NamedSprite sprite) {
        Set<Separator> separators = sprite.source().options().get(SEQUENCE_SEPARATORS);
        FrameNumber frame = FrameNumber.of(sprite.name(), separators);
        if (frame != null) {
            (frame.underscored() ? underscored : guessed)
                    .computeIfAbsent(frame.animation(), unused -> new ArrayList<>())
                    .add(new Member(frame.number(), sprite));
        } else if (!sprite.alias().equals(sprite.name())) {
            FrameNumber lost = FrameNumber.of(sprite.alias(), separators);
            for (Setting<?> line : lost == null
                    ? List.<Setting<?>>of()
                    : COPY.among(sprite.source().shaping().lines())) {
                unnumbered
                        .computeIfAbsent(line.describe(), unused -> new ArrayList<>())
                        .add(Objects.requireNonNull(lost).animation());
            }
        }
    }

    private void warnOfLostNumbers() {
        unnumbered.forEach((line, ofEachFrame) -> {
            // A single frame under a new name is meant as a still.
            Set<String> seen = new HashSet<>();
            List<String> lost = ofEachFrame.stream()
                    .filter(animation -> !seen.add(animation))
                    .distinct()
                    .toList();
            if (!lost.isEmpty()) {
                findings.warn(
                        line,
                        " copies the frames of " + Words.some(lost)
                                + ", but the copies form no animation, since their names do not end in the numbers."
                                + " Put {file} last, as in copy.left/{file}; for stills, set sequenceSeparators=none.");
            }
        });
    }

    private List<NamedAnimation> animations(CatalogBuilder catalog) {
        underscored.forEach((name, members) -> {
            NamedAnimation owner = catalog.animations.get(name);
            if (owner != null) {
                warn(name, members.get(0), owner.source().shownAs() + " has an animation of that name");
            } else {
                add(name, members);
            }
        });
        guessed.values()
                .removeIf(members -> members.size() < 2
                        || members.stream().map(Member::number).distinct().count() < members.size());
        if (!guessed.isEmpty()) {
            guessed.keySet()
                    .removeAll(JavaNames.sharingAConstant(
                            guessed.keySet(),
                            List.of(catalog.sprites.keySet(), catalog.animations.keySet(), underscored.keySet())));
        }
        guessed.forEach((name, members) -> {
            int times = members.get(0)
                    .sprite()
                    .source()
                    .options()
                    .get(FRAME_DURATION)
                    .size();
            if (times > 1 && times != members.size()) {
                warn(
                        name,
                        members.get(0),
                        "frameDuration has " + times + " times for its " + members.size() + " frames");
            } else {
                add(name, members);
            }
        });
        return found;
    }

    private void add(String name, List<Member> members) {
        Collections.sort(members);
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            NamedSprite sprite = members.get(i).sprite();
            if (i > 0 && members.get(i - 1).number() == members.get(i).number()) {
                warn(name, members.get(i - 1), sprite.shownAs() + " has the same frame number");
                return;
            }
            List<Integer> times = sprite.source().options().get(FRAME_DURATION);
            Timing.hasTimeForEach(name, members.size(), sprite.source().options(), findings);
            frames.add(new Frame(
                    sprite.name(), times.get(i % times.size()), members.get(i).number()));
        }
        NamedSprite first = members.get(0).sprite();
        Options options = first.source().options();
        FrameNumber aliased = FrameNumber.of(first.alias(), options.get(SEQUENCE_SEPARATORS));
        found.add(new NamedAnimation(
                new Animation(name, options.get(DIRECTION), options.get(REPEAT), frames, ""),
                aliased == null ? name : aliased.animation(),
                first.source(),
                false));
    }

    private void warn(String name, Member member, String reason) {
        findings.warn("There is no animation " + name + " of " + member.sprite().shownAs() + ", since " + reason
                + ". The numbered files stay plain sprites.");
    }
}
