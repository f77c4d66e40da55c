package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.graphics.geometry.Rotation;

/**
 * What an engine needs of the layout.
 *
 * @param rotation the quarter turn that it can draw; {@code NONE} if there is none
 */
public record LayoutDemands(Rotation rotation, boolean animationsOnOnePage) {}
