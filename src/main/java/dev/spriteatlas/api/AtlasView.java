package dev.spriteatlas.api;

import java.math.BigDecimal;
import java.util.List;

/**
 * One variant of an atlas, which is the atlas at one scale. The view holds what that variant's manifest says. This view
 * and every view reached from it are read-only.
 */
public interface AtlasView {
    /** {@return the manifest's file name without its extension, such as <code>ui@2x</code>} */
    String name();

    /** {@return the name that all variants of the atlas share, such as <code>ui</code>} */
    String baseName();

    /** {@return how many pixels of this variant stand for one pixel at scale 1} For {@code ui@2x}, the scale is 2. */
    BigDecimal scale();

    /** {@return the scale of every variant of the atlas, including this variant} */
    List<BigDecimal> scales();

    /** {@return whether the red, green and blue of the pages' pixels are already multiplied by alpha} */
    boolean premultiplied();

    /**
     * {@return the texture filter that the engine should use: <code>nearest</code>, <code>linear</code> or
     * <code>mipmap</code>} A page group may have another, so prefer {@link PageView#filter}.
     */
    String filter();

    /** {@return the pages, of which there is always at least one} */
    List<PageView> pages();

    /** {@return the sprites of all pages, sorted by name} */
    List<SpriteView> sprites();

    /** {@return the animations, sorted by name} */
    List<AnimationView> animations();

    /** {@return the fonts, sorted by name} */
    default List<FontView> fonts() {
        return List.of();
    }
}
