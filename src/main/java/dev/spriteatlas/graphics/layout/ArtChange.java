package dev.spriteatlas.graphics.layout;

/** How a sprite's art compares with the art that its old slot had. A manifest tells that only for merged sprites. */
public enum ArtChange {
    UNCHANGED,
    REPAINTED,
    UNKNOWN
}
