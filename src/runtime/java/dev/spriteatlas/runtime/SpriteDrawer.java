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

    private final boolean forgiving = Boolean.getBoolean("atlas.live");
    private final Map<String, P> pagesByKey = new HashMap<>();
    private final Map<SpriteRegion, SpritePieces<P>> pieces = new HashMap<>();
    private final Map<String, Optional<SpriteAnimation>> animations = new HashMap<>();

    /** 1 if the canvas's y grows downwards, and otherwise -1. */
    private final int down;

    private SpriteAtlas atlas;
    private boolean uploaded;
    private long lastLook = System.nanoTime();

    SpriteDrawer(SpriteAtlas atlas, boolean yGrowsDown) {
        this.atlas = atlas;
        this.down = yGrowsDown ? 1 : -1;
    }

    abstract P upload(byte[] png, boolean premultiplied, String filter);

    abstract P cut(P page, int x, int y, int width, int height);

    /**
     * Draws a piece with its top left corner at x, y on the canvas. One pixel to the right in the piece moves by
     * rightX, rightY on the canvas. One pixel down in the piece moves by downX, downY.
     */
    abstract void paint(C canvas, P piece, float x, float y, float rightX, float rightY, float downX, float downY);

    /** Finishes any drawing that the canvas has queued. Called before pages are released. */
    void flush(C canvas) {}

    void release(P page) {}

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
        Optional<SpriteAnimation> animation = find(canvas, name);
        if (animation.isEmpty()) {
            paintPlaceholder(canvas, x, y, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);
            return;
        }
        SpriteRegion region = animation.get().frameAt(millis);
        float stepX = scaleX / (float) atlas.scale();
        float stepY = down * scaleY / (float) atlas.scale();
        float anchorX = region.hasPivot() ? region.pivotX() : stepX < 0 ? region.fullWidth() : 0;
        float anchorY = region.hasPivot() ? region.pivotY() : stepY < 0 ? region.fullHeight() : 0;
        paintSprite(canvas, piecesOf(region), x - stepX * anchorX, y - stepY * anchorY, stepX, stepY);
    }

    /**
     * Fills a rectangle with a nine-patch, whose middle stretches while its borders keep their size. Any other sprite
     * is stretched as a whole.
     */
    public final void drawPatch(C canvas, String name, float x, float y, float width, float height) {
        Optional<SpriteAnimation> animation = find(canvas, name);
        if (animation.isEmpty()) {
            paintPlaceholder(canvas, x, y, width, height);
            return;
        }
        SpritePieces<P> patch = piecesOf(animation.get().frameAt(0));
        float top = down > 0 ? y : y + height;
        if (patch.parts.isEmpty()) {
            paintSprite(
                    canvas, patch, x, top, width / patch.region.fullWidth(), down * height / patch.region.fullHeight());
        }
        float unit = 1 / (float) atlas.scale();
        for (int part = 0; part < patch.parts.size(); part++) {
            int column = part % 3;
            int row = part / 3;
            float left = SpritePieces.stretched(patch.columns, column, width, unit);
            float above = SpritePieces.stretched(patch.rows, row, height, unit);
            float across = SpritePieces.stretched(patch.columns, column + 1, width, unit) - left;
            float high = SpritePieces.stretched(patch.rows, row + 1, height, unit) - above;
            Optional<P> piece = patch.parts.get(part);
            if (piece.isPresent() && across > 0 && high > 0) {
                float stepX = across / (patch.columns[column + 1] - patch.columns[column]);
                float stepY = high / (patch.rows[row + 1] - patch.rows[row]);
                paint(canvas, piece.get(), x + left, top + down * above, stepX, 0, 0, down * stepY);
            }
        }
    }

    /**
     * Puts the untrimmed sprite's top left corner at x, y. Each pixel of the sprite covers stepX by stepY on the
     * canvas.
     */
    private void paintSprite(C canvas, SpritePieces<P> sprite, float x, float y, float stepX, float stepY) {
        SpriteRegion region = sprite.region;
        float left = x + stepX * region.left();
        float top = y + stepY * region.top();
        if (region.rotation() == SpriteRegion.Rotation.CW) {
            paint(canvas, sprite.whole, left, top + stepY * region.height(), 0, -stepY, stepX, 0);
        } else if (region.rotation() == SpriteRegion.Rotation.CCW) {
            paint(canvas, sprite.whole, left + stepX * region.width(), top, 0, stepY, -stepX, 0);
        } else {
            paint(canvas, sprite.whole, left, top, stepX, 0, 0, stepY);
        }
    }

    private void paintPlaceholder(C canvas, float x, float y, float width, float height) {
        P magenta = pagesByKey.get(PLACEHOLDER);
        if (magenta == null) {
            magenta = upload(Base64.getDecoder().decode(PLACEHOLDER), false, "nearest");
            pagesByKey.put(PLACEHOLDER, magenta);
        }
        paint(canvas, magenta, x, y, width, 0, 0, height);
    }

    /**
     * Finds a sprite or animation. An unknown name throws, except under {@code atlas:run}, where the result is empty,
     * since renaming a file must not end the running game.
     */
    private Optional<SpriteAnimation> find(C canvas, String name) {
        keepCurrent(canvas);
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

    private void keepCurrent(C canvas) {
        if (System.nanoTime() - lastLook > RELOAD_NANOS) {
            lastLook = System.nanoTime();
            Optional<SpriteAtlas> newer = atlas.reload();
            if (newer.isPresent()) {
                use(newer.get());
            }
        }
        if (!uploaded) {
            flush(canvas);
            uploadPages();
        }
    }

    private void uploadPages() {
        Set<String> unused = new HashSet<>(pagesByKey.keySet());
        for (AtlasPage page : atlas.pages()) {
            unused.remove(keyOf(page));
            pagesByKey.computeIfAbsent(keyOf(page), key -> upload(page.bytes(), page.isPremultiplied(), page.filter()));
        }
        unused.forEach(key -> release(Objects.requireNonNull(pagesByKey.remove(key))));
        pieces.clear();
        // A name that is still missing has had its warning.
        animations.entrySet().removeIf(known -> known.getValue().isPresent() || exists(known.getKey()));
        uploaded = true;
    }

    private boolean exists(String name) {
        return atlas.regions().containsKey(name) || atlas.animations().containsKey(name);
    }

    private static String keyOf(AtlasPage page) {
        return page.sha256() + page.filter() + page.isPremultiplied();
    }

    private SpritePieces<P> piecesOf(SpriteRegion region) {
        SpritePieces<P> known = pieces.get(region);
        if (known == null) {
            P page = Objects.requireNonNull(pagesByKey.get(keyOf(region.page())));
            known = new SpritePieces<>(region, (x, y, width, height) -> cut(page, x, y, width, height));
            pieces.put(region, known);
        }
        return known;
    }

    /** Releases the images or textures of the pages. Drawing after this call loads the pages again. */
    @Override
    public final void close() {
        pagesByKey.values().forEach(this::release);
        pagesByKey.clear();
        uploaded = false;
    }
}
