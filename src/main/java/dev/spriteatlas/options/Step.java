package dev.spriteatlas.options;

/** The parts of a job that read options. */
public enum Step {
    SCAN,
    /** Makes the glyphs of fonts. Its results are cached. */
    FONT,
    /** Cuts sprites out of files. Its results are cached. */
    MEASURE,
    /** Gives measured sprites their names, pivots and animations. */
    NAME,
    PLAN,
    /** Fills the pages. Its results are cached. */
    DRAW,
    /** Writes page files. Its results are cached. */
    ENCODE,
    EXPORT,
    PUBLISH
}
