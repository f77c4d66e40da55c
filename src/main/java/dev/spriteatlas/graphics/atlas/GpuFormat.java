package dev.spriteatlas.graphics.atlas;

/** A block compression that GPUs sample directly. All of them take 16 bytes for 4x4 pixels. */
public enum GpuFormat {
    BC7,
    BC3,
    ETC2,
    ASTC
}
