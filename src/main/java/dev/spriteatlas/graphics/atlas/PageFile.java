package dev.spriteatlas.graphics.atlas;

/** A file that holds a page's pixels. */
public sealed interface PageFile permits Page, NormalMap, Texture {
    /** Relative to the manifest. */
    String file();
}
