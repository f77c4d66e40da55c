package dev.spriteatlas.format.source.artwork;

import static dev.spriteatlas.options.PackOptions.NORMAL_MAP_SUFFIX;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.ColourProfile;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.graphics.image.Outline;
import dev.spriteatlas.graphics.image.Shadow;
import dev.spriteatlas.graphics.image.Trim;
import dev.spriteatlas.options.EditStep;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Setting;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives the sprites of one source their borders, and edits and scales them. For one thread at a time. */
public final class SpriteShaper {
    private static final Orientation CLOCKWISE = new Orientation(true, true, false);
    private static final Orientation HALF_TURN = new Orientation(false, true, true);
    private static final Orientation COUNTER_CLOCKWISE = new Orientation(true, false, true);

    private final Options options;
    private final Shaping shaping;
    private final List<Shaping.Edit> edits;
    private final Set<Integer> recoloured = new TreeSet<>();

    public SpriteShaper(Options options, Shaping shaping) {
        this.options = options;
        this.shaping = shaping;
        this.edits = shaping.edits(options);
    }

    /** How many copies of the sprite it holds at its peak, beside the decoded one. */
    public long workingCopies() {
        return (shaping.resize().isNone() ? 1 : 2 * shaping.resize().growth()) + (edits.isEmpty() ? 0 : 2);
    }

    /** Leaves the given sprite as it is, since other copies start from it too. The art draws the same sprite at another size. */
    public DecodedSprite apply(DecodedSprite plain, Optional<ColourProfile> profile, Resize.Redrawing art)
            throws FormatException {
        DecodedSprite sprite = edited(new GivenMarks(options, shaping).withBorders(plain), profile, Resize.NONE);
        Resize resize = shaping.resize();
        return resize.isNone()
                ? sprite
                : resize.apply(
                        sprite,
                        size -> redraw(plain, art, size),
                        Implied.resampling(options, resize.from(), resize.to()));
    }

    /** The part of a shaped sprite that is packed. */
    public Box content(DecodedSprite sprite) {
        Image image = sprite.image();
        List<Setting<Boolean>> trim = shaping.inForce(PackOptions.TRIM, options);
        return !trim.isEmpty() && trim.get(0).value() && !sprite.stretches()
                ? Trim.visibleBox(image, options.get(PackOptions.TRIM_THRESHOLD), Implied.isFiltered(options) ? 1 : 0)
                : new Box(0, 0, image.width(), image.height());
    }

    /** The edited sprite at another scale, from vector art that is drawn anew. Null if rounding gives it another size. */
    private @Nullable Image redraw(DecodedSprite plain, Resize.Redrawing art, Size size) throws FormatException {
        if (edits.isEmpty()) {
            return art.at(size);
        }
        Image drawn = art.at(shaping.resize().sizeOf(plain.image()));
        Image image = drawn == null
                ? null
                : edited(new DecodedSprite(plain.name(), 0, drawn, Marks.NONE), Optional.empty(), shaping.resize())
                        .image();
        return image != null && size.equals(new Size(image.width(), image.height())) ? image : null;
    }

    /** The indices of the {@code recolor} steps that have found their colour so far. */
    public List<Integer> recoloured() {
        return List.copyOf(recoloured);
    }

    /** A colour is looked for among the stored numbers, of which the sprite may show a conversion. A normal map holds no colours. */
    private DecodedSprite edited(DecodedSprite start, Optional<ColourProfile> profile, Resize further)
            throws FormatException {
        boolean converted = profile.isPresent() && !isNormalMap(start.name());
        DecodedSprite stored = start;
        DecodedSprite shown = converted ? start.with(profile.get().convert(start.image())) : start;
        for (int i = 0; i < edits.size(); i++) {
            shown = edited(shown, stored.image(), i, further);
            stored = converted ? edited(stored, stored.image(), i, further) : shown;
        }
        return shown;
    }

    private DecodedSprite edited(DecodedSprite sprite, Image stored, int index, Resize further) throws FormatException {
        boolean normals = isNormalMap(sprite.name());
        Image image = sprite.image();
        Setting<?> line = edits.get(index).line();
        Resize unit = shaping.unitOf(line);
        IntUnaryOperator pixels = length -> Integer.signum(length) * further.width(unit.width(Math.abs(length)));
        EditStep edit = edits.get(index).step();
        if (edit instanceof EditStep.Turn turn) {
            return turned(
                    sprite, List.of(CLOCKWISE, HALF_TURN, COUNTER_CLOCKWISE).get(turn.quarters() - 1), normals);
        } else if (edit instanceof EditStep.Flip flip) {
            return turned(sprite, new Orientation(false, flip.across(), !flip.across()), normals);
        } else if (edit instanceof EditStep.Crop crop) {
            check(
                    !further.isNone() || unit.convert(crop.box()).liesWithin(image.width(), image.height()),
                    image,
                    "does not hold the crop",
                    line);
            return keeping(further.convert(unit.convert(crop.box())), sprite);
        } else if (edit instanceof EditStep.Trim) {
            int move = sprite.origin().moves().size();
            return keeping(
                    normals && move < shaping.kept().size()
                            ? further.convert(shaping.kept().get(move))
                            : Trim.visibleBox(image, options.get(PackOptions.TRIM_THRESHOLD)),
                    sprite);
        } else if (edit instanceof EditStep.Canvas canvas) {
            int width = pixels.applyAsInt(canvas.width());
            int height = pixels.applyAsInt(canvas.height());
            // An untrimmed normal map waits for its sprite's trim, and the sprite has the same fault otherwise.
            check(
                    normals || !further.isNone() || (width >= image.width() && height >= image.height()),
                    image,
                    "does not fit the canvas",
                    line);
            return keeping(
                    new Box(
                            (image.width() - width) * canvas.halvesLeft() / 2,
                            (image.height() - height) * canvas.halvesAbove() / 2,
                            width,
                            height),
                    sprite);
        } else if (edit instanceof EditStep.Outline outline) {
            double exact = outline.width(pixels);
            int width = Outline.growth(exact);
            DecodedSprite grown =
                    keeping(new Box(-width, -width, image.width() + 2 * width, image.height() + 2 * width), sprite);
            return normals
                    ? grown
                    : grown.with(Outline.around(image, exact, outline.colour().pixel()));
        } else if (edit instanceof EditStep.Shadow shadow) {
            int right = pixels.applyAsInt(shadow.right());
            int down = pixels.applyAsInt(shadow.down());
            DecodedSprite grown = keeping(Shadow.extent(image, right, down), sprite);
            return normals
                    ? grown
                    : grown.with(
                            Shadow.behind(image, right, down, shadow.colour().pixel()));
        } else if (edit instanceof EditStep.Recolor recolor && !normals && recolor.changes(stored)) {
            recoloured.add(index);
            return new DecodedSprite(
                    sprite.name(),
                    recolor.apply(image, stored),
                    sprite.marks(),
                    sprite.stretches(),
                    sprite.origin().edited(List.of()));
        }
        return sprite;
    }

    private static void check(boolean fits, Image image, String otherwise, Setting<?> line) throws FormatException {
        if (!fits) {
            throw FormatException.of(
                            "a sprite of " + Words.size(image.width(), image.height()) + " " + otherwise + " in ",
                            line.describe())
                    .blaming(Setting.MISFIT);
        }
    }

    private static DecodedSprite keeping(Box part, DecodedSprite sprite) throws FormatException {
        Limits.checkImage("with its edits it", part.width(), part.height());
        return Movement.keeping(part, sprite.image()).apply(sprite);
    }

    private boolean isNormalMap(LocalName name) {
        String part = name.part();
        return shaping.normalMap()
                || (part != null
                        && options.get(NORMAL_MAP_SUFFIX).filter(part::endsWith).isPresent());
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
}
