package dev.spriteatlas.graphics.atlas;

/** The file format around a GPU texture. */
public enum GpuContainer {
    KTX2,
    KTX
}
