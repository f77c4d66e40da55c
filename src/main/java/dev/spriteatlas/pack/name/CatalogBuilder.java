package dev.spriteatlas.pack.name;

import static dev.spriteatlas.options.PackOptions.DIRECTION;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.FRAME_DURATION;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;
import static dev.spriteatlas.options.PackOptions.PIVOT;
import static dev.spriteatlas.options.PackOptions.REPEAT;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.GivenMarks;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.options.GivenPivot;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.pack.source.Imported;
import dev.spriteatlas.pack.source.Piece;
import dev.spriteatlas.pack.source.Source;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.names.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The sprites and animations of one variant while they are named. It reports names that collide or that no manifest can hold. */
final class CatalogBuilder {
    private static final ProblemKind TAKEN = ProblemKind.of(
            "name is used twice",
            "names are used twice",
            "Rename one of each pair, or leave it out with ",
            EXCLUDES,
            ".");
    private static final BigDecimal FARTHEST_PIVOT = BigDecimal.valueOf(2);

    final Map<String, NamedSprite> sprites = new LinkedHashMap<>();
    final Map<String, NamedAnimation> animations = new LinkedHashMap<>();

    private final Findings.Builder findings;
    private final Map<String, NamedSprite> normalMaps = new LinkedHashMap<>();
    private final List<SourceData.Named> data = new ArrayList<>();
    private final Set<Setting<?>> checkedPivots = Collections.newSetFromMap(new IdentityHashMap<>());

    CatalogBuilder(Findings.Builder findings) {
        this.findings = findings;
    }

    void add(Source source, Imported imported) {
        boolean hasMaps = source.options().get(NORMAL_MAP_SUFFIX).isPresent();
        for (Piece piece : imported.pieces()) {
            String name = source.fullName(source.name(), piece.name());
            String colour = hasMaps ? withoutMapSuffix(source, piece.name()) : name;
            if (colour.equals(name) || piece.isFinished()) {
                add(new NamedSprite(
                        name,
                        source.alias().equals(source.name()) ? name : source.fullName(source.alias(), piece.name()),
                        source,
                        piece,
                        null));
            } else {
                NamedSprite other =
                        normalMaps.putIfAbsent(colour, new NamedSprite(colour, colour, source, piece, null));
                if (other != null) {
                    findings.problem(TAKEN, colour, "has the normal maps ", other.source(), " and ", source);
                }
            }
        }
        for (Clip clip : imported.clips()) {
            if (!hasMaps || withoutMapSuffix(source, clip.name()).equals(source.fullName(source.name(), clip.name()))) {
                add(animation(source, clip, imported));
            }
        }
        for (SourceData.Named each : imported.data()) {
            data.add(new SourceData.Named(
                    source.fullName(source.name(), LocalName.WHOLE_FILE) + each.name(), each.data()));
        }
    }

    /** The suffix of a normal map may end the name of the file or of the part. */
    private static String withoutMapSuffix(Source source, LocalName local) {
        String part = local.part();
        return source.fullName(
                source.withoutMapSuffix(source.name()),
                part == null ? local : new LocalName(source.withoutMapSuffix(part), local.suffix()));
    }

    /** A list of times has one for each frame of the animation, or else one for each sprite of the file. */
    private NamedAnimation animation(Source source, Clip clip, Imported file) {
        Options options = source.options();
        String name = source.fullName(source.name(), clip.name());
        List<Integer> times = options.get(FRAME_DURATION);
        boolean bySprite = times.size() > 1 && times.size() == file.pieces().size();
        List<LocalName> names =
                bySprite ? file.pieces().stream().map(Piece::name).toList() : List.of();
        boolean isTimeline = clip.name().isWholeFile()
                ? file.clips().size() > 1
                : clip.name().suffix().isEmpty()
                        && file.clips().stream()
                                .anyMatch(other -> !other.name().suffix().isEmpty()
                                        && Objects.equals(
                                                other.name().part(), clip.name().part()));
        if (!bySprite
                && (!clip.name().suffix().isEmpty() || file.clips().size() == 1)
                && clip.frames().get(0).millis() == Clip.UNSAID) {
            Timing.hasTimeForEach(name, clip.frames().size(), options, findings);
        }
        List<Frame> frames = new ArrayList<>();
        for (Clip.Frame frame : clip.frames()) {
            int given =
                    times.get(Math.floorMod(bySprite ? names.indexOf(frame.sprite()) : frames.size(), times.size()));
            frames.add(new Frame(
                    source.fullName(source.name(), frame.sprite()),
                    frame.millis() == Clip.UNSAID ? given : frame.millis(),
                    Frame.UNNUMBERED));
        }
        Animation animation = new Animation(
                name,
                Objects.requireNonNullElse(clip.direction(), options.get(DIRECTION)),
                clip.repeat() == Clip.UNSAID ? options.get(REPEAT) : clip.repeat(),
                frames,
                clip.userData());
        return new NamedAnimation(animation, source.fullName(source.alias(), clip.name()), source, isTimeline);
    }

    void add(NamedSprite sprite) {
        NamedSprite other = sprites.putIfAbsent(sprite.name(), sprite);
        if (other != null) {
            findings.problem(TAKEN, sprite.name(), "is a sprite of both ", other.source(), " and ", sprite.source());
        }
    }

    void add(NamedAnimation animation) {
        NamedAnimation other = animations.putIfAbsent(animation.name(), animation);
        if (other != null) {
            findings.problem(
                    TAKEN, animation.name(), "is an animation of both ", other.source(), " and ", animation.source());
        }
    }

    /** Relates the sprites of different sources: as normal maps, and as the frames of numbered animations. */
    void connect() {
        NormalMaps.attach(normalMaps.values(), sprites, findings);
        // A sheet's animation can have frames on another of its pages, and that page may have had a problem.
        animations.values().removeIf(this::lacksAFrame);
        Sequences.among(sprites.values(), this, findings).forEach(this::add);
    }

    private boolean lacksAFrame(NamedAnimation animation) {
        for (Frame frame : animation.animation().frames()) {
            if (!sprites.containsKey(frame.sprite())) {
                findings.warn("There is no animation " + animation.name() + ", since its frame " + frame.sprite()
                        + " is not packed under that name.");
                return true;
            }
        }
        return false;
    }

    /** Takes, for the name of a sprite, the pivots and slices of the lines that name the sprite. */
    Catalog build(Function<String, List<Setting<?>>> pointsOf) {
        List<NamedSprite> sorted = new ArrayList<>(sprites.size());
        for (NamedSprite sprite : sprites.values()) {
            sorted.add(sprite.piece().isFinished() ? sprite : withPoints(sprite, pointsOf.apply(sprite.name())));
            checkForManifest(sprite.name(), sprite.source());
            for (Slice slice : sorted.get(sorted.size() - 1).shape().marks().slices()) {
                checkForManifest(slice.name(), sprite.source());
            }
        }
        List<NamedAnimation> played = new ArrayList<>(animations.values());
        played.forEach(animation -> checkForManifest(animation.name(), animation.source()));
        sorted.sort((a, b) -> Names.ORDER.compare(a.name(), b.name()));
        played.sort((a, b) -> Names.ORDER.compare(a.name(), b.name()));
        return new Catalog(List.copyOf(sorted), List.copyOf(played), List.copyOf(data));
    }

    private NamedSprite withPoints(NamedSprite sprite, List<Setting<?>> lines) {
        Source source = sprite.source();
        warnOfPixels(source.options().settingsOf(PIVOT));
        warnOfPixels(PIVOT.among(lines));
        try {
            return sprite.with(
                    source,
                    sprite.piece()
                            .with(new GivenMarks(source.options(), source.shaping())
                                    .withPoints(sprite.shape(), sprite.piece().origin(), lines)));
        } catch (FormatException e) {
            findings.problem(Setting.MISFIT, source.file().shownAs(), e.reason());
            return sprite;
        }
    }

    /** A pivot may lie a little outside its sprite, but {@code 48,68} is surely meant as pixels. */
    private void warnOfPixels(List<Setting<Optional<GivenPivot>>> lines) {
        for (Setting<Optional<GivenPivot>> line : lines) {
            GivenPivot given = line.value().orElse(null);
            if (given != null
                    && !given.inPixels()
                    && checkedPivots.add(line)
                    && given.point().x().abs().max(given.point().y().abs()).compareTo(FARTHEST_PIVOT) > 0) {
                findings.warn(
                        line.describe(),
                        " lies far outside the sprite. A pivot is in fractions of the size, not in pixels: 0.5,1 is the middle of the bottom edge. For pixels, write 48px,68px.");
            }
        }
    }

    private void checkForManifest(String name, Source source) {
        if (!Names.isPrintable(name)) {
            findings.problem(
                    Catalog.UNWRITABLE_NAME,
                    source.mention(),
                    "\"" + name
                            + "\" has a tab, line break or other control character, which the manifest cannot hold");
        }
    }
}
