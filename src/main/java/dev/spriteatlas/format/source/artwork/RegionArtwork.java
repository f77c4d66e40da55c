package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.REGION;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The parts that {@code region.} lines cut out of a picture, or out of each of its frames. */
public final class RegionArtwork extends ReworkedArtwork {
    private final List<Setting<Optional<Box>>> lines;
    private final List<Box> boxes = new ArrayList<>();
    private int decodedIndex = -1;
    private @Nullable DecodedSprite decoded;

    public RegionArtwork(Artwork original, Options options, Shaping shaping) {
        super(original);
        this.lines = options.settingsOf(REGION);
        lines.forEach(
                line -> boxes.add(shaping.unitOf(line).convert(line.value().orElseThrow())));
    }

    public static boolean isAskedFor(Options options) {
        return !options.settingsOf(REGION).isEmpty();
    }

    @Override
    public int spriteCount() throws FormatException {
        Limits.checkSprites((long) original.spriteCount() * boxes.size(), 0);
        return original.spriteCount() * boxes.size();
    }

    @Override
    public DecodedSprite decode(int index) throws FormatException {
        DecodedSprite whole = whole(index / boxes.size());
        Box box = boxes.get(index % boxes.size());
        Marks marks = whole.marks();
        // A part of a nine-patch is none.
        Marks kept = Movement.keeping(box, whole.image())
                .apply(new Marks(marks.pivot(), null, null, marks.slices(), marks.userData()));
        Origin.Cut cut = new Origin.Cut(
                box, Origin.Kind.REGION, lines.get(index % boxes.size()).key());
        return DecodedSprite.cut(
                nameOf(whole.name(), index % boxes.size()), whole.image().crop(box), kept, index / boxes.size(), cut);
    }

    private DecodedSprite whole(int index) throws FormatException {
        if (decoded == null || index != decodedIndex) {
            decoded = original.decode(index);
            decodedIndex = index;
            Image image = decoded.image();
            List<Object> outside = new ArrayList<>();
            for (int i = 0; i < boxes.size(); i++) {
                if (!boxes.get(i).liesWithin(image.width(), image.height())) {
                    outside.addAll(
                            List.of(outside.isEmpty() ? "" : ", ", lines.get(i).describe()));
                }
            }
            if (!outside.isEmpty()) {
                throw FormatException.of(
                                "it is " + Words.size(image.width(), image.height()) + ", and does not hold ",
                                Message.of(outside.toArray()))
                        .blaming(Setting.MISFIT);
            }
        }
        return decoded;
    }

    private LocalName nameOf(LocalName whole, int region) {
        return new LocalName(
                (whole.part() == null ? "" : whole.part() + "/")
                        + lines.get(region).key(),
                whole.suffix());
    }

    @Override
    public @Nullable Image redraw(int index, Box part, Size size) throws FormatException {
        Box box = boxes.get(index % boxes.size());
        return original.redraw(index / boxes.size(), part.movedBy(box.x(), box.y()), size);
    }

    @Override
    public List<Clip> clips() throws FormatException {
        List<Clip> clips = new ArrayList<>();
        for (Clip clip : original.clips()) {
            for (int region : IntStream.range(0, boxes.size()).toArray()) {
                List<Clip.Frame> frames = clip.frames().stream()
                        .map(frame -> new Clip.Frame(nameOf(frame.sprite(), region), frame.millis()))
                        .toList();
                clips.add(new Clip(
                        nameOf(clip.name(), region), clip.direction(), clip.repeat(), frames, clip.userData()));
            }
        }
        return clips;
    }
}
