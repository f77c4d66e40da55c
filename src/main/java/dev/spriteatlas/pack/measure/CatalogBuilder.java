package dev.spriteatlas.pack.measure;

import static dev.spriteatlas.options.PackOptions.DIRECTION;
import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.FRAME_DURATION;
import static dev.spriteatlas.options.PackOptions.PART_NAME;
import static dev.spriteatlas.options.PackOptions.REPEAT;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spriteatlas.format.source.artwork.Clip;
import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.format.source.artwork.RegionArtwork;
import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.pack.scan.SourceFile;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Flaw;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names the sprites and animations file by file, and reports names that collide or that no manifest can hold. */
final class CatalogBuilder {
    private static final ProblemKind TAKEN = ProblemKind.of(
            "name is used twice",
            "names are used twice",
            "Rename one of each pair, or leave it out with ",
            EXCLUDES,
            ".");

    private final Findings.Builder findings;
    private final Map<String, MeasuredSprite> sprites = new LinkedHashMap<>();
    private final Map<String, SourceFile> animationSources = new HashMap<>();
    private final List<Animation> animations = new ArrayList<>();

    private final List<SourceData.Named> data = new ArrayList<>();
    private final NormalMaps normalMaps = new NormalMaps();

    CatalogBuilder(Findings.Builder findings) {
        this.findings = findings;
    }

    void add(SourceFile source, Measurement measurement) {
        int count = measurement.sprites().size();
        for (int i = 0; i < count; i++) {
            SpriteMetrics metrics = measurement.sprites().get(i);
            String colour = spriteOfNormalMap(source, metrics.name());
            if (colour == null) {
                add(new MeasuredSprite(fullName(source, metrics.name()), source, i, count, metrics, null));
            } else {
                MeasuredSprite other = normalMaps.add(new MeasuredSprite(colour, source, i, count, metrics, null));
                if (other != null) {
                    findings.problem(TAKEN, colour, "has the normal maps ", other.source(), " and ", source);
                }
            }
        }
        for (Clip clip : measurement.clips()) {
            if (spriteOfNormalMap(source, clip.name()) == null) {
                add(animation(source, clip, measurement), source);
            }
        }
        for (SourceData each : measurement.data()) {
            data.add(new SourceData.Named(fullName(source, LocalName.WHOLE_FILE), each));
        }
        for (String warning : measurement.warnings()) {
            findings.warnOf(new Flaw(source.shownAs(), warning));
        }
    }

    /** The suffix may end the name of the file or of the part. Null if neither does. */
    private static @Nullable String spriteOfNormalMap(SourceFile source, LocalName local) {
        String file = NormalMaps.withoutSuffix(source.name(), source.options());
        String part = NormalMaps.withoutSuffix(local.part(), source.options());
        if (file == null && part == null) {
            return null;
        }
        return fullName(
                source,
                requireNonNullElse(file, source.name()),
                part == null ? local : new LocalName(part, local.suffix()));
    }

    private static String fullName(SourceFile source, LocalName local) {
        return fullName(source, source.name(), local);
    }

    private static String fullName(SourceFile source, String path, LocalName local) {
        String file = source.nameInAtlas(path);
        return (local.part() == null ? file : source.options().get(PART_NAME).fill(file, local.part()))
                .concat(local.suffix());
    }

    /** A list of times has one for each frame of the animation, or else one for each sprite of the file. */
    private Animation animation(SourceFile source, Clip clip, Measurement file) {
        Options options = source.options();
        List<Integer> times = options.get(FRAME_DURATION);
        boolean bySprite = times.size() > 1 && times.size() == file.sprites().size();
        List<LocalName> names =
                bySprite ? file.sprites().stream().map(SpriteMetrics::name).toList() : List.of();
        // With named animations, that of all the cells is only a by-product.
        boolean isPlayed = !clip.name().suffix().isEmpty() || file.clips().size() == 1;
        if (!bySprite && isPlayed && clip.frames().get(0).millis() == Clip.UNSAID) {
            NamedTiming.hasTimeForEach(
                    fullName(source, clip.name()), clip.frames().size(), options, findings);
        }
        List<Frame> frames = new ArrayList<>();
        for (Clip.Frame frame : clip.frames()) {
            int given =
                    times.get(Math.floorMod(bySprite ? names.indexOf(frame.sprite()) : frames.size(), times.size()));
            frames.add(new Frame(
                    fullName(source, frame.sprite()),
                    frame.millis() == Clip.UNSAID ? given : frame.millis(),
                    Frame.UNNUMBERED));
        }
        return new Animation(
                fullName(source, clip.name()),
                requireNonNullElse(clip.direction(), options.get(DIRECTION)),
                clip.repeat() == Clip.UNSAID ? options.get(REPEAT) : clip.repeat(),
                frames,
                clip.userData());
    }

    private void add(MeasuredSprite sprite) {
        MeasuredSprite other = sprites.putIfAbsent(sprite.name(), sprite);
        if (other != null) {
            findings.problem(TAKEN, sprite.name(), "is a sprite of both ", other.source(), " and ", sprite.source());
            return;
        }
        checkForManifest(sprite.name(), sprite.source());
        for (Slice slice : sprite.metrics().shape().marks().slices()) {
            checkForManifest(slice.name(), sprite.source());
        }
    }

    private void add(Animation animation, SourceFile source) {
        SourceFile other = animationSources.putIfAbsent(animation.name(), source);
        if (other == null) {
            checkForManifest(animation.name(), source);
            animations.add(animation);
        } else {
            findings.problem(
                    TAKEN, animation.name(), "is an animation of both " + other.shownAs() + " and " + source.shownAs());
        }
    }

    private boolean lacksAFrame(Animation animation) {
        for (Frame frame : animation.frames()) {
            if (!sprites.containsKey(frame.sprite())) {
                findings.warn("There is no animation " + animation.name() + ", since its frame " + frame.sprite()
                        + " is not packed under that name.");
                animationSources.remove(animation.name());
                return true;
            }
        }
        return false;
    }

    private void checkForManifest(String name, SourceFile source) {
        if (!Names.isPrintable(name)) {
            findings.problem(
                    Catalog.UNWRITABLE_NAME,
                    source.mention(),
                    "\"" + name
                            + "\" has a tab, line break or other control character, which the manifest cannot hold");
        } else if (name.indexOf('\uFFFD') >= 0) {
            findings.problem(Catalog.UNWRITABLE_NAME, source.mention(), "\"" + name + "\" is not valid UTF-8");
        }
    }

    /** Whole files and a sheet's regions can be numbered frames, unless the sheet has said what they are frames of. */
    private Sequences numberedSprites() {
        Set<String> described = new HashSet<>();
        for (Animation animation : animations) {
            if (requireNonNull(animationSources.get(animation.name())).isSheet()) {
                animation.frames().forEach(frame -> described.add(frame.sprite()));
            }
        }
        Sequences sequences = new Sequences(findings);
        for (MeasuredSprite sprite : sprites.values()) {
            if (sprite.source().isSheet()
                    ? !described.contains(sprite.name())
                    : sprite.metrics().name().isWholeFile() || isStillRegion(sprite)) {
                sequences.consider(sprite);
            }
        }
        return sequences;
    }

    private static boolean isStillRegion(MeasuredSprite sprite) {
        return sprite.metrics().name().suffix().isEmpty()
                && RegionArtwork.isAskedFor(sprite.source().options());
    }

    Catalog build() {
        normalMaps.attachTo(sprites, findings);
        // A sheet's animation can have frames on another of its pages, and that page may have had a problem.
        animations.removeIf(this::lacksAFrame);
        for (Sequences.Found found : numberedSprites().animations(sprites.keySet(), animationSources)) {
            add(found.animation(), found.source());
        }
        List<MeasuredSprite> sorted = new ArrayList<>(sprites.values());
        sorted.sort((a, b) -> Names.ORDER.compare(a.name(), b.name()));
        animations.sort((a, b) -> Names.ORDER.compare(a.name(), b.name()));
        return new Catalog(
                List.copyOf(sorted), List.copyOf(animations), Map.copyOf(animationSources), List.copyOf(data));
    }
}
