package dev.spriteatlas.runtime;

import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Draws an atlas's sprites by name, and reloads the atlas by itself when a build writes a newer one. Use a drawer only
 * on the thread that draws.
 *
 * <p>Positions and sizes are in pixels at scale 1, whatever the scale of the loaded atlas. A sprite is drawn with its
 * {@linkplain SpriteArea pivot} at the given x and y. A sprite without a pivot is positioned by the corner of the
 * untrimmed sprite where x and y are least: the top left in Java2D and JavaFX, and the bottom left in libGDX.
 *
 * @param <C> the canvas: the graphics library's type to draw on
 * @param <P> a piece: a page of the atlas or a rectangle of a page, in the form that the graphics library draws
 */
public abstract class SpriteDrawer<C, P> implements AutoCloseable {
    private static final long RELOAD_NANOS = 100_000_000;
    private static final int PLACEHOLDER_SIDE = 16;

    /** A PNG of one magenta pixel. */
    private static final String PLACEHOLDER =
            "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z/AfAAQAAf8iCjrwAAAAAElFTkSuQmCC";

    final boolean forgiving = Origin.isLiveGame();
    final boolean yGrowsDown;

    /** Changes whenever the pieces that were cut before must not be drawn any more. */
    int generation;

    private final Map<String, P> pagesByKey = new HashMap<>();
    private final Map<SpriteRegion, SpritePieces<P>> pieces = new HashMap<>();
    private final Map<String, Optional<SpriteAnimation>> animations = new HashMap<>();

    private final SpritePose<C> lent;

    /** For this class's own methods, so that they leave the game's pose as it is. */
    private final SpritePose<C> own;

    private final Placing part = new Placing();

    private SpriteAtlas atlas;
    private boolean uploaded;
    private boolean named;
    private long lastLook = System.nanoTime();

    SpriteDrawer(SpriteAtlas atlas, boolean yGrowsDown) {
        this.atlas = atlas;
        this.yGrowsDown = yGrowsDown;
        this.lent = new SpritePose<>(this, yGrowsDown);
        this.own = new SpritePose<>(this, yGrowsDown);
    }

    abstract P upload(byte[] png, boolean premultiplied, String filter);

    String filterOf(AtlasPage page) {
        return page.filter();
    }

    abstract P cut(P page, int x, int y, int width, int height);

    /** Draws a piece. It may change the placing. */
    abstract void paint(C canvas, P piece, Placing placing, Ink ink);

    /** Frees a page. Unless the drawer is closing, the canvas may still have drawing from that page in its queue. */
    void release(P page, boolean closing) {}

    /** Called after the pages of a new atlas have been loaded. */
    void atlasChanged() {}

    /** The atlas that is being drawn from now. Ask this atlas for sizes, slices and the timing of animations. */
    public final SpriteAtlas atlas() {
        return atlas;
    }

    /**
     * Switches to another atlas, such as the same atlas at another scale or one from a reloaded bundle. Pages that both
     * atlases have are not loaded again.
     */
    public final void use(SpriteAtlas other) {
        atlas = other;
        uploaded = false;
        named = false;
        pieces.clear();
        generation++;
    }

    /** Draws a sprite, or the frame with which an animation starts. */
    public final void draw(C canvas, String name, float x, float y) {
        draw(canvas, name, 0, x, y, 1, 1);
    }

    /** Draws the frame that an animation shows {@code millis} milliseconds after its start. */
    public final void draw(C canvas, String name, long millis, float x, float y) {
        draw(canvas, name, millis, x, y, 1, 1);
    }

    /**
     * Draws an animation's frame, enlarged by a factor on each axis. A negative factor flips the sprite about its
     * pivot. A sprite without a pivot is flipped in place, within its untrimmed rectangle.
     */
    public final void draw(C canvas, String name, long millis, float x, float y, float scaleX, float scaleY) {
        own.reset(name, millis).at(x, y).scale(scaleX, scaleY).draw(canvas);
    }

    /** Starts to draw a sprite with an angle or colours, as in {@code art.pose("tree").at(x, y).angle(10).draw(canvas)}. */
    public final SpritePose<C> pose(String name) {
        return pose(name, 0);
    }

    /** As {@link #pose(String)}, for the frame that an animation shows {@code millis} milliseconds after its start. */
    public final SpritePose<C> pose(String name, long millis) {
        return lent.reset(name, millis);
    }

    /**
     * Fills a rectangle with a nine-patch, whose middle stretches while its borders keep their size. Any other sprite
     * is stretched as a whole.
     */
    public final void drawPatch(C canvas, String name, float x, float y, float width, float height) {
        own.reset(name, 0).at(x, y).drawPatch(canvas, width, height);
    }

    final void drawSprite(C canvas, SpritePose<C> pose) {
        Optional<SpriteAnimation> animation = find(pose.name);
        if (animation.isPresent()) {
            SpriteRegion frame = animation.get().frameAt(pose.millis);
            paintFrame(canvas, piecesOf(frame), pose.place(frame), pose.ink);
        } else {
            paintPlaceholder(canvas, pose, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);
        }
    }

    final void drawStretched(C canvas, SpritePose<C> pose, float width, float height) {
        Optional<SpriteAnimation> animation = find(pose.name);
        if (!animation.isPresent()) {
            paintPlaceholder(canvas, pose, width, height);
            return;
        }
        SpritePieces<P> patch = piecesOf(animation.get().frameAt(pose.millis));
        Placing whole = pose.place(width, height);
        if (patch.parts.isEmpty()) {
            whole.setPart(whole, 0, 0, width / patch.region.fullWidth(), height / patch.region.fullHeight());
            paintFrame(canvas, patch, whole, pose.ink);
        }
        float unit = 1 / (float) atlas.scale();
        for (int index = 0; index < patch.parts.size(); index++) {
            int column = index % 3;
            int row = index / 3;
            float left = SpritePieces.stretched(patch.columns, column, width, unit);
            float above = SpritePieces.stretched(patch.rows, row, height, unit);
            double across = (double) SpritePieces.stretched(patch.columns, column + 1, width, unit) - left;
            double high = (double) SpritePieces.stretched(patch.rows, row + 1, height, unit) - above;
            Optional<P> piece = patch.parts.get(index);
            if (piece.isPresent() && across > 0 && high > 0) {
                part.setPart(
                        whole,
                        left,
                        above,
                        across / (patch.columns[column + 1] - patch.columns[column]),
                        high / (patch.rows[row + 1] - patch.rows[row]));
                paint(canvas, piece.get(), part, pose.ink);
            }
        }
    }

    private void paintFrame(C canvas, SpritePieces<P> frame, Placing untrimmed, Ink ink) {
        part.setPart(untrimmed, frame.region.left(), frame.region.top(), 1, 1);
        part.turnAsOnPage(frame.region);
        paint(canvas, frame.whole, part, ink);
    }

    private void paintPlaceholder(C canvas, SpritePose<C> pose, float width, float height) {
        part.setPart(pose.place(width, height), 0, 0, width, height);
        paint(canvas, onePixel(), part, pose.ink);
    }

    /** It is magenta. */
    final P onePixel() {
        P magenta = pagesByKey.get(PLACEHOLDER);
        if (magenta == null) {
            magenta = upload(Base64.getDecoder().decode(PLACEHOLDER), false, "nearest");
            pagesByKey.put(PLACEHOLDER, magenta);
        }
        return magenta;
    }

    /**
     * Finds a sprite or animation. An unknown name throws, except under {@code atlas:run}, where the result is empty,
     * since renaming a file must not end the running game.
     */
    final Optional<SpriteAnimation> find(String name) {
        keepCurrent();
        Optional<SpriteAnimation> known = animations.get(name);
        return known != null ? known : lookUp(name);
    }

    private Optional<SpriteAnimation> lookUp(String name) {
        Optional<SpriteAnimation> found = Optional.empty();
        try {
            found = Optional.of(atlas.animation(name));
        } catch (AssetException unknown) {
            if (!forgiving) {
                throw unknown;
            }
            System.err.println("[WARNING] Drawing a placeholder. " + unknown.getMessage());
        }
        animations.put(name, found);
        return found;
    }

    final void keepCurrent() {
        if (System.nanoTime() - lastLook > RELOAD_NANOS) {
            lastLook = System.nanoTime();
            Optional<SpriteAtlas> newer = atlas.reload();
            if (newer.isPresent()) {
                use(newer.get());
            }
        }
        if (!named) {
            // A name that is still missing has had its warning.
            animations.entrySet().removeIf(known -> known.getValue().isPresent() || exists(known.getKey()));
            named = true;
        }
    }

    /** Pages are loaded only for drawing, so that a game may ask for slices before it has a window. */
    final P page(AtlasPage page) {
        if (!uploaded) {
            uploadPages();
        }
        return Objects.requireNonNull(pagesByKey.get(keyOf(page)));
    }

    private void uploadPages() {
        Set<String> unused = new HashSet<>(pagesByKey.keySet());
        for (AtlasPage page : atlas.pages()) {
            unused.remove(keyOf(page));
            pagesByKey.computeIfAbsent(
                    keyOf(page), key -> upload(page.bytes(), page.isPremultiplied(), filterOf(page)));
        }
        unused.forEach(key -> release(Objects.requireNonNull(pagesByKey.remove(key)), false));
        uploaded = true;
        atlasChanged();
    }

    final boolean exists(String name) {
        return atlas.regions().containsKey(name) || atlas.animations().containsKey(name);
    }

    private static String keyOf(AtlasPage page) {
        return page.sha256() + page.exactFilter() + page.isPremultiplied();
    }

    private SpritePieces<P> piecesOf(SpriteRegion region) {
        SpritePieces<P> known = pieces.get(region);
        if (known == null) {
            P page = page(region.page());
            known = new SpritePieces<>(region, (x, y, width, height) -> cut(page, x, y, width, height));
            pieces.put(region, known);
        }
        return known;
    }

    /** Releases the images or textures of the pages. Drawing after this call loads the pages again. */
    @Override
    public final void close() {
        pagesByKey.values().forEach(page -> release(page, true));
        pieces.clear();
        pagesByKey.clear();
        generation++;
        uploaded = false;
    }
}
