package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.support.hash.Digest;

/** A page in a GPU format. */
public record Texture(String file, int page, GpuFormat format, GpuContainer container, int levels, Digest sha256)
        implements PageFile {}
