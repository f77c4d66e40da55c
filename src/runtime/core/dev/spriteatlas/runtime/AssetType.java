package dev.spriteatlas.runtime;

/**
 * The kind of an asset in a bundle, judged by the extension of the asset's name. The bundle file stores a constant's
 * ordinal, so the order must not change.
 */
public enum AssetType {
    OTHER,
    IMAGE,
    SOUND,
    TEXT,
    FONT,
    LEVEL,
    /** The manifest of an atlas: the text file that lists the atlas's images and sprites. */
    ATLAS,
    /** A GPU texture: an image in a compressed format that graphics cards read directly. */
    TEXTURE
}
