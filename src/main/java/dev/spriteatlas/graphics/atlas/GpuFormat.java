package dev.spriteatlas.graphics.atlas;

/** A block compression for GPUs. In video memory, all of them take 16 bytes for 4x4 pixels. */
public enum GpuFormat {
    BC7,
    BC3,
    ETC2,
    ASTC,
    /** UASTC with Zstandard, which the game turns into whichever of the others its GPU has. */
    BASIS;

    /** Version 1 of KTX cannot hold {@link #BASIS}. */
    public GpuContainer container(GpuContainer wanted) {
        return this == BASIS ? GpuContainer.KTX2 : wanted;
    }
}
