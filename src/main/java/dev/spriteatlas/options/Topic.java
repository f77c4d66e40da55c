package dev.spriteatlas.options;

/** The section of the manual that lists an option of {@code pack}. */
public enum Topic {
    FILES,
    LAYOUT,
    DRAWING,
    SOURCES,
    FONTS,
    PAGES
}
