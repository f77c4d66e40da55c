package dev.spriteatlas.options;

/** How the glyphs of a font are rendered. */
public enum FontStyle {
    SMOOTH,
    /** Each pixel is on or off, as pixel fonts are meant to be. */
    CRISP,
    /** Each pixel's alpha says how far it is from the outline, so that a shader can draw a sharp edge at any size. */
    SDF
}
