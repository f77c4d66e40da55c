package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.EDIT;
import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.atlas.SourceData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.ColourProfile;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.graphics.image.Outline;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Marks and edits the sprites of one file, or of one copy of the file. For one thread at a time. */
public final class SpriteShaper {
    private static final Orientation CLOCKWISE = new Orientation(true, true, false);
    private static final Orientation HALF_TURN = new Orientation(false, true, true);
    private static final Orientation COUNTER_CLOCKWISE = new Orientation(true, false, true);

    private final Options options;
    private final Shaping shaping;
    private final List<Step> steps = new ArrayList<>();
    private final Set<Integer> recoloured = new TreeSet<>();

    private record Step(EditStep edit, Setting<?> line) {}

    public SpriteShaper(Options options, Shaping shaping) {
        this.options = options;
        this.shaping = shaping;
        for (Setting<List<EditStep>> line : options.settingsOf(EDIT)) {
            line.value().forEach(edit -> steps.add(new Step(edit, line)));
        }
        if (shaping.copy().isPresent()) {
            shaping.copy()
                    .get()
                    .value()
                    .orElse(List.of())
                    .forEach(edit -> steps.add(new Step(edit, shaping.copy().get())));
        }
    }

    public boolean edits() {
        return !steps.isEmpty();
    }

    /** Leaves the given sprite as it is, since other copies start from it too. The channels of a normal map are no colours. */
    public DecodedSprite apply(DecodedSprite sprite, int index, Optional<ColourProfile> profile)
            throws FormatException {
        DecodedSprite stored = GivenMarks.apply(sprite, index, options, shaping);
        if (profile.isEmpty() || isNormalMap(sprite.name())) {
            return edited(stored, Shaping.NONE.unit());
        }
        DecodedSprite shown = withImage(stored, profile.get().convert(stored.image()));
        for (int i = 0; i < steps.size(); i++) {
            shown = edited(shown, stored.image(), i, Shaping.NONE.unit());
            stored = edited(stored, stored.image(), i, Shaping.NONE.unit());
        }
        return shown;
    }

    /** The edited sprite at another scale, from vector art that is drawn anew. Null if rounding gives it another size. */
    public @Nullable Image redraw(DecodedSprite plain, Resize.Redrawing art, Resize resize, Size size)
            throws FormatException {
        if (!edits()) {
            return art.at(size);
        }
        Image drawn = art.at(resize.sizeOf(plain.image()));
        Image image = drawn == null
                ? null
                : edited(new DecodedSprite(plain.name(), drawn, Marks.NONE), resize)
                        .image();
        return image != null && size.equals(new Size(image.width(), image.height())) ? image : null;
    }

    /** Which {@code recolor} steps have found their colour so far. */
    public List<SourceData> data() {
        return recoloured.isEmpty() ? List.of() : List.of(new SourceData.Recoloured(List.copyOf(recoloured)));
    }

    private DecodedSprite edited(DecodedSprite start, Resize further) throws FormatException {
        DecodedSprite sprite = start;
        for (int i = 0; i < steps.size(); i++) {
            sprite = edited(sprite, sprite.image(), i, further);
        }
        return sprite;
    }

    /** One step. A colour is looked for among the stored numbers, of which the sprite may show a conversion. */
    private DecodedSprite edited(DecodedSprite sprite, Image stored, int step, Resize further) throws FormatException {
        boolean normals = isNormalMap(sprite.name());
        EditStep edit = steps.get(step).edit();
        Resize unit = shaping.unitOf(steps.get(step).line());
        if (edit instanceof EditStep.Turn turn) {
            return turned(
                    sprite, List.of(CLOCKWISE, HALF_TURN, COUNTER_CLOCKWISE).get(turn.quarters() - 1), normals);
        } else if (edit instanceof EditStep.Flip flip) {
            return turned(sprite, new Orientation(false, flip.across(), !flip.across()), normals);
        } else if (edit instanceof EditStep.Crop crop) {
            Image image = sprite.image();
            if (further.from().equals(further.to())
                    && !unit.convert(crop.box()).liesWithin(image.width(), image.height())) {
                throw FormatException.of(
                        "a sprite of " + Words.size(image.width(), image.height()) + " does not hold the crop in ",
                        steps.get(step).line().describe());
            }
            return Movement.keeping(further.convert(unit.convert(crop.box()))).apply(sprite);
        } else if (edit instanceof EditStep.Outline outline) {
            return outlined(sprite, further.width(unit.width(outline.width())), outline.colour(), normals);
        } else if (edit instanceof EditStep.Recolor recolor && !normals && recolor.changes(stored)) {
            recoloured.add(step);
            return withImage(sprite, recolor.apply(sprite.image(), stored));
        }
        return sprite;
    }

    private boolean isNormalMap(LocalName name) {
        String part = name.part();
        return shaping.normalMap()
                || (part != null
                        && options.get(NORMAL_MAP_SUFFIX).filter(part::endsWith).isPresent());
    }

    private static DecodedSprite withImage(DecodedSprite sprite, Image image) {
        return new DecodedSprite(sprite.name(), image, sprite.marks(), sprite.stretches());
    }

    /** A normal map's directions turn with it. Red points right and green up, as in OpenGL. */
    private static DecodedSprite turned(DecodedSprite sprite, Orientation orientation, boolean normals) {
        DecodedSprite turned = Movement.turning(orientation, sprite.image()).apply(sprite);
        int[] pixels = turned.image().pixels();
        for (int i = 0; normals && i < pixels.length; i++) {
            int right = orientation.transposed() ? opposite(Image.green(pixels[i])) : Image.red(pixels[i]);
            int up = orientation.transposed() ? opposite(Image.red(pixels[i])) : Image.green(pixels[i]);
            pixels[i] = Image.rgba(
                    orientation.mirroredAcross() ? opposite(right) : right,
                    orientation.mirroredDown() ? opposite(up) : up,
                    Image.blue(pixels[i]),
                    Image.alpha(pixels[i]));
        }
        return turned;
    }

    private static int opposite(int channel) {
        return 255 - channel;
    }

    private static DecodedSprite outlined(DecodedSprite sprite, int width, EditStep.Colour colour, boolean normals)
            throws FormatException {
        Box larger = new Box(
                -width,
                -width,
                sprite.image().width() + 2 * width,
                sprite.image().height() + 2 * width);
        Limits.checkImage("with its outline it", larger.width(), larger.height());
        DecodedSprite grown = Movement.keeping(larger).apply(sprite);
        return normals ? grown : withImage(grown, Outline.around(sprite.image(), width, colour.pixel()));
    }
}
