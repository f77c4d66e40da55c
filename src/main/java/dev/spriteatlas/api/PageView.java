package dev.spriteatlas.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A page: one of the images into which an atlas's sprites are packed. File names are relative to the manifest's folder.
 */
public interface PageView {
    /** {@return the page's position in the atlas's list of pages, counted from 0} */
    int index();

    /**
     * {@return a file name without an extension, for files that describe this page} The first page of the atlas
     * {@code ui} gives {@code ui}, the second gives {@code ui-2}, and so on.
     */
    String stem();

    /** {@return the name of the page's image file, such as <code>ui.png</code>} */
    String file();

    /** {@return the page's width in pixels} */
    int width();

    /** {@return the page's height in pixels} */
    int height();

    /** {@return the SHA-256 hash of the page's image file, in hexadecimal} */
    String sha256();

    /**
     * {@return the file name of the page's normal map, or empty if the page has none} A normal map is an image for
     * lighting, with the same layout as the page.
     */
    Optional<String> normalMap();

    /**
     * {@return the file names of the page's GPU textures, keyed by format, such as <code>bc7</code>} A GPU texture is a
     * copy of the page in a compressed format that graphics cards read directly.
     */
    Map<String, String> textures();

    /**
     * {@return the texture filter to draw this page with: <code>nearest</code>, <code>linear</code> or
     * <code>mipmap</code>} For a pair of libGDX's names, this is the nearest meaning.
     */
    String filter();

    /** {@return libGDX's name of the filter for drawing the page smaller, such as <code>MipMapLinearLinear</code>} */
    String minFilter();

    /** {@return libGDX's name of the filter for drawing the page larger, such as <code>Linear</code>} */
    String magFilter();

    /** {@return the sprites on this page, sorted by name} */
    List<SpriteView> sprites();

    /**
     * {@return whether the page holds the distance fields of fonts} Such a page needs the filter {@code linear}, is never
     * premultiplied, and has no GPU textures.
     */
    default boolean holdsFields() {
        return false;
    }
}
