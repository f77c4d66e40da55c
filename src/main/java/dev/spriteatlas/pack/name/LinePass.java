package dev.spriteatlas.pack.name;

import static dev.spriteatlas.options.PackOptions.COPY;
import static dev.spriteatlas.options.PackOptions.EXCLUDE;

import dev.spriteatlas.format.settings.Line;
import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.pack.importers.Copies;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.pack.source.Sources;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Applies the lines that name sprites and animations to one variant: it times, changes, copies and drops them, in that order. */
final class LinePass {
    private final CatalogBuilder catalog;
    private final NamingLines lines;
    private final Findings.Builder findings;
    private final Map<String, List<Line>> ofSprites = new HashMap<>();
    private final Map<String, List<Line>> ofAnimations = new LinkedHashMap<>();
    private final Map<String, List<Setting<?>>> points = new HashMap<>();

    /** For each sprite, its own lines, those of its animations and those of its original. */
    private final Map<String, List<Line>> inForce = new HashMap<>();

    /** The sprites whose sources have new lines, so that their pieces must be read again. */
    private final List<NamedSprite> stale = new ArrayList<>();

    LinePass(CatalogBuilder catalog, NamingLines lines, Findings.Builder findings) {
        this.catalog = catalog;
        this.lines = lines;
        this.findings = findings;
    }

    /** The pivots and slices that lines give to a sprite by its name. */
    List<Setting<?>> pointsOf(String sprite) {
        return points.getOrDefault(sprite, List.of());
    }

    void apply(ReadReport report, Sources sources) throws IOException, BadInputException {
        if (lines.isEmpty()) {
            return;
        }
        List<NamedSprite> originals = catalog.sprites.values().stream()
                .filter(sprite -> !sprite.piece().isFinished())
                .toList();
        originals.forEach(
                sprite -> ofSprites.put(sprite.name(), lines.of(sprite.name(), sprite.alias(), sprite.source())));
        List<NamedAnimation> animations = List.copyOf(catalog.animations.values());
        animations.forEach(animation -> ofAnimations.put(
                animation.name(), time(animation, lines.of(animation.name(), animation.alias(), animation.source()))));

        Map<String, Set<Line>> throughAnimations = new HashMap<>();
        animations.forEach(animation -> reach(animation.animation(), linesOf(animation), throughAnimations));
        List<NamedSprite> copies = new ArrayList<>();
        for (NamedSprite sprite : originals) {
            Set<Line> inherited = throughAnimations.getOrDefault(sprite.name(), Set.of());
            List<Line> all = Stream.concat(inherited.stream(), linesOf(sprite.name()).stream())
                    .distinct()
                    .sorted()
                    .toList();
            shape(sprite, all, List.of());
            // A line that copies an animation copies its frames along with it.
            for (Setting<?> line : copyLines(linesOf(sprite.name()).stream()
                    .filter(each -> !inherited.contains(each))
                    .toList())) {
                copy(
                                sprite,
                                all,
                                Copies.nameOfCopy(
                                        sprite.name(), line, sprite.source().file()),
                                line,
                                List.of())
                        .ifPresent(copies::add);
            }
            sources.checkCount(catalog.sprites.size());
        }
        copyAll(animations, sources);
        List<NamedAnimation> ofCopies = Sequences.among(copies, catalog, findings);
        ofCopies.forEach(this::addAnimationOfCopies);
        copyAll(ofCopies, sources);
        drop(
                Stream.concat(originals.stream(), copies.stream()).toList(),
                Stream.concat(animations.stream(), ofCopies.stream()).toList());
        stale.removeIf(sprite -> !catalog.sprites.containsKey(sprite.name()));
        report.readAgain(stale).forEach(sprite -> catalog.sprites.put(sprite.name(), sprite));
    }

    private void copyAll(List<NamedAnimation> animations, Sources sources) throws BadInputException {
        for (NamedAnimation animation : animations) {
            for (Setting<?> line : copyLines(linesOf(animation))) {
                copy(Objects.requireNonNull(catalog.animations.get(animation.name())), line);
                sources.checkCount(catalog.sprites.size());
            }
        }
    }

    /** Its name is known only once its frames are made, so the lines that name it shape them a second time. */
    private void addAnimationOfCopies(NamedAnimation animation) {
        catalog.add(animation);
        List<Line> own = time(animation, lines.of(animation.name(), animation.alias(), animation.source()));
        ofAnimations.put(animation.name(), own);
        for (Frame frame : animation.animation().frames()) {
            Set<Line> all = new TreeSet<>(inForce.getOrDefault(frame.sprite(), List.of()));
            if (all.addAll(own)) {
                shape(Objects.requireNonNull(catalog.sprites.get(frame.sprite())), List.copyOf(all), List.of());
            }
        }
    }

    private List<Line> linesOf(String sprite) {
        return ofSprites.getOrDefault(sprite, List.of());
    }

    private List<Line> linesOf(NamedAnimation animation) {
        return ofAnimations.getOrDefault(animation.name(), List.of());
    }

    /** Returns the animation's own lines. */
    private List<Line> time(NamedAnimation animation, List<Line> own) {
        own.forEach(lines::noteTiming);
        catalog.animations.put(
                animation.name(),
                animation.with(Timing.apply(animation.animation(), own, this::linesOf, lines, findings)));
        return own;
    }

    private static void reach(Animation animation, List<Line> own, Map<String, Set<Line>> byFrame) {
        for (Frame frame : own.isEmpty() ? List.<Frame>of() : animation.frames()) {
            byFrame.computeIfAbsent(frame.sprite(), unused -> new HashSet<>()).addAll(own);
        }
    }

    /** Of two lines that give a copy one name the later wins, and may take the copy back. */
    private static Collection<Setting<Optional<List<EditStep>>>> copyLines(List<Line> own) {
        Map<String, Setting<Optional<List<EditStep>>>> byName = new LinkedHashMap<>();
        COPY.among(Line.settingsOf(own)).forEach(line -> byName.put(line.key(), line));
        byName.values().removeIf(line -> line.value().isEmpty());
        return byName.values();
    }

    private NamedSprite shape(NamedSprite sprite, List<Line> own, List<Setting<?>> copyLine) {
        inForce.put(sprite.name(), own);
        List<Setting<?>> ofPixels = new ArrayList<>(copyLine);
        for (Line line : own) {
            if (NamingLines.OF_PIXELS.contains(line.setting().option())) {
                ofPixels.add(line.setting());
            } else if (NamingLines.OF_POINTS.contains(line.setting().option())) {
                points.computeIfAbsent(sprite.name(), unused -> new ArrayList<>(1))
                        .add(line.setting());
            }
        }
        if (ofPixels.isEmpty()) {
            return sprite;
        }
        stale.add(sprite.with(sprite.source().with(sprite.source().shaping().plus(ofPixels)), sprite.piece()));
        return stale.get(stale.size() - 1);
    }

    /** A copy has the lines of its original, and those that name only the copy. Empty if one of the latter drops it. */
    private Optional<NamedSprite> copy(
            NamedSprite original, List<Line> ofOriginal, String name, Setting<?> line, List<Line> ofItsAnimation) {
        List<Line> own = onlyNaming(name, original.source(), ofOriginal);
        if (Timing.last(EXCLUDE, own, false)) {
            return Optional.empty();
        }
        List<Line> all = Stream.of(ofOriginal, own, ofItsAnimation)
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .toList();
        NamedSprite copy = shape(
                new NamedSprite(name, original.name(), original.source(), original.piece(), original.normalMap()),
                all,
                List.of(line));
        ofSprites.putIfAbsent(name, own);
        catalog.add(copy);
        return Optional.of(copy);
    }

    private List<Line> onlyNaming(String name, Source source, List<Line> ofOriginal) {
        List<Line> own = lines.of(name, name, source);
        own.removeAll(new HashSet<>(ofOriginal));
        return own;
    }

    /** The frames of the copy are named as the cells of a file are. */
    private void copy(NamedAnimation original, Setting<?> line) {
        String name = Copies.nameOfCopy(original.name(), line, original.source().file());
        List<Line> own = onlyNaming(name, original.source(), linesOf(original));
        Map<String, Optional<NamedSprite>> copies = new HashMap<>();
        List<Frame> frames = new ArrayList<>();
        Animation played = original.animation();
        for (Frame frame : Timing.last(EXCLUDE, own, false) ? List.<Frame>of() : played.frames()) {
            String frameName = name + "_" + copies.size();
            copies.computeIfAbsent(
                            frame.sprite(),
                            sprite -> copy(
                                    Objects.requireNonNull(catalog.sprites.get(sprite)),
                                    inForce.getOrDefault(sprite, List.of()),
                                    frameName,
                                    line,
                                    own))
                    .ifPresent(copy -> frames.add(new Frame(copy.name(), frame.millis(), Frame.UNNUMBERED)));
        }
        if (!frames.isEmpty()) {
            NamedAnimation copy = new NamedAnimation(
                    new Animation(name, played.direction(), played.repeat(), frames, played.userData()),
                    name,
                    original.source(),
                    false);
            catalog.add(copy);
            time(copy, own);
        }
    }

    /** An animation takes along the frames that no other named animation shows. A sprite leaves the animations that show it. */
    private void drop(List<NamedSprite> sprites, List<NamedAnimation> animations) {
        Set<String> dropped = new HashSet<>();
        Set<String> shown = new HashSet<>();
        for (NamedAnimation animation : animations) {
            Stream<String> frames = animation.animation().frames().stream().map(Frame::sprite);
            if (Timing.last(EXCLUDE, linesOf(animation), false)) {
                catalog.animations.remove(animation.name());
                frames.forEach(dropped::add);
            } else if (!animation.isTimeline()) {
                frames.forEach(shown::add);
            }
        }
        dropped.removeAll(shown);
        for (NamedSprite sprite : sprites) {
            if (Timing.last(EXCLUDE, linesOf(sprite.name()), dropped.contains(sprite.name()))) {
                catalog.sprites.remove(sprite.name());
            }
        }
        catalog.animations.replaceAll((name, each) -> each.with(each.animation().frames().stream()
                .filter(frame -> catalog.sprites.containsKey(frame.sprite()))
                .toList()));
        catalog.animations.values().removeIf(each -> each.animation().frames().isEmpty());
    }
}
