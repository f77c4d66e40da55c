package dev.spriteatlas.runtime;

/** What an asset in a bundle is, going by its extension. The order is that of the codes in the file. */
public enum AssetType {
    OTHER,
    IMAGE,
    SOUND,
    TEXT,
    FONT,
    LEVEL,
    /** The manifest of an atlas. */
    ATLAS,
    /** A GPU texture. */
    TEXTURE
}
