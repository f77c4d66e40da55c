package dev.spriteatlas.runtime;

import java.util.Optional;

/**
 * How to draw a sprite: where, at what angle and size, and in what colours. Start at {@link SpriteDrawer#pose}:
 *
 * <pre>{@code
 * art.pose("hero/walk", millis).at(x, y).angle(30).scale(-1, 1).alpha(0.5f).draw(canvas);
 * }</pre>
 *
 * <p>The order of the calls makes no difference. A sprite is scaled and then turned about its pivot. A sprite without a pivot is
 * flipped and turned in place, about its middle.
 *
 * <p>A drawer has one pose, and {@code pose} resets it, so that nothing is allocated. Finish with a pose before you ask for the next.
 *
 * @param <C> the canvas: the graphics library's type to draw on
 */
public final class SpritePose<C> {
    final Ink ink = new Ink();
    String name = "";
    long millis;

    private final SpriteDrawer<C, ?> drawer;
    private final Placing placing = new Placing();

    /** 1 if the canvas's y grows downwards, and otherwise -1. */
    private final int down;

    private float x;
    private float y;
    private float scaleX;
    private float scaleY;
    private double cos;
    private double sin;

    SpritePose(SpriteDrawer<C, ?> drawer, boolean yGrowsDown) {
        this.drawer = drawer;
        this.down = yGrowsDown ? 1 : -1;
    }

    SpritePose<C> reset(String spriteName, long elapsedMillis) {
        name = spriteName;
        millis = elapsedMillis;
        ink.reset();
        return at(0, 0).scale(1).angle(0);
    }

    /** Where the sprite's pivot goes. See {@link SpriteDrawer} for a sprite without a pivot. */
    public SpritePose<C> at(float x, float y) {
        this.x = x;
        this.y = y;
        return this;
    }

    /**
     * Turns the sprite by so many degrees, from the canvas's x axis towards its y axis. That is clockwise in Java2D and JavaFX, and
     * counter-clockwise in libGDX, as in each library's own methods.
     */
    public SpritePose<C> angle(float degrees) {
        cos = Math.cos(Math.toRadians(degrees));
        sin = Math.sin(Math.toRadians(degrees));
        if (degrees % 90 == 0) {
            cos = Math.rint(cos);
            sin = Math.rint(sin);
        }
        return this;
    }

    /** Enlarges the sprite by a factor. */
    public SpritePose<C> scale(float factor) {
        return scale(factor, factor);
    }

    /** Enlarges the sprite by a factor on each of its own axes. A negative factor flips the sprite. */
    public SpritePose<C> scale(float factorX, float factorY) {
        scaleX = factorX;
        scaleY = factorY;
        return this;
    }

    /** Multiplies the sprite's colours by a colour of the form 0xRRGGBB. {@code tint(0xff0000)} leaves only their red. */
    public SpritePose<C> tint(int rgb) {
        ink.tint = rgb & Ink.WHITE;
        return this;
    }

    /** Fades the sprite, from 1 for solid to 0 for invisible. */
    public SpritePose<C> alpha(float opacity) {
        ink.alpha = Math.max(0, Math.min(1, opacity));
        return this;
    }

    /**
     * Mixes a colour of the form 0xRRGGBB into the sprite, after any tint. The amount goes from 0 to 1, and
     * {@code flash(0xffffff, 1)} draws a white silhouette.
     */
    public SpritePose<C> flash(int rgb, float amount) {
        ink.flash = rgb & Ink.WHITE;
        ink.flashAmount = Math.round(255 * Math.max(0, Math.min(1, amount)));
        return this;
    }

    public void draw(C canvas) {
        drawer.drawSprite(canvas, this);
    }

    /** As {@link SpriteDrawer#drawPatch}. The rectangle is placed, scaled and turned as a sprite without a pivot is. */
    public void drawPatch(C canvas, float width, float height) {
        drawer.drawStretched(canvas, this, width, height);
    }

    /**
     * Finds where a slice of this frame, such as a hit box, is in the game's coordinates. Returns the box that was passed in,
     * which is empty if this frame has no such slice.
     */
    public SpriteBox slice(String sliceName, SpriteBox box) {
        box.clear();
        Optional<SpriteAnimation> animation = drawer.find(name);
        if (animation.isPresent()) {
            SpriteRegion frame = animation.get().frameAt(millis);
            // By index, since an iterator would be allocated.
            for (int i = 0; i < frame.slices().size() && box.isEmpty(); i++) {
                SpriteSlice slice = frame.slices().get(i);
                if (slice.name().equals(sliceName)) {
                    box.set(place(frame), slice.x(), slice.y(), slice.width(), slice.height());
                }
            }
        }
        return box;
    }

    /** As {@link #slice}, for the whole untrimmed frame. */
    public SpriteBox bounds(SpriteBox box) {
        box.clear();
        Optional<SpriteAnimation> animation = drawer.find(name);
        if (animation.isPresent()) {
            SpriteRegion frame = animation.get().frameAt(millis);
            box.set(place(frame), 0, 0, frame.fullWidth(), frame.fullHeight());
        }
        return box;
    }

    /** Where the pixels of the untrimmed frame land. */
    Placing place(SpriteRegion frame) {
        double unit = 1 / drawer.atlas().scale();
        if (frame.hasPivot()) {
            placeAbout(x, y, frame.pivotX() * unit, frame.pivotY() * unit);
        } else {
            place(frame.fullWidth() * unit, frame.fullHeight() * unit);
        }
        placing.setPart(placing, 0, 0, unit, unit);
        return placing;
    }

    /** Where a rectangle without a pivot lands. */
    Placing place(double width, double height) {
        placeAbout(x + Math.abs(scaleX) * width / 2, y + Math.abs(scaleY) * height / 2, width / 2, height / 2);
        return placing;
    }

    private void placeAbout(double canvasX, double canvasY, double spriteX, double spriteY) {
        placing.set(canvasX, canvasY, cos * scaleX, sin * scaleX, -sin * down * scaleY, cos * down * scaleY);
        placing.setPart(placing, -spriteX, -spriteY, 1, 1);
    }
}
