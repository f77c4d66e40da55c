package dev.spriteatlas.model;

/** A page in a GPU format. */
public record Texture(String file, int page, GpuFormat format, GpuContainer container, int levels, Digest sha256) {}
