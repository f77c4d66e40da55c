package dev.spriteatlas.model;

import org.jspecify.annotations.Nullable;

/** A named part of a sprite, in untrimmed pixels. Its pivot and split are relative to the slice. */
public record Slice(
        String name,
        Box bounds,
        @Nullable Pivot pivot,
        @Nullable Borders split) {}
