package dev.spriteatlas.api;

/**
 * The thickness of a rectangle's four borders, in pixels. Each is measured inwards from the edge that it is named
 * after.
 */
public record Insets(int left, int right, int top, int bottom) {}
