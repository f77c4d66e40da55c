package dev.spriteatlas.graphics.atlas;

import dev.spriteatlas.support.hash.Digest;

/** The normal map of a page, which has the page's layout. */
public record NormalMap(String file, int page, Digest sha256) implements PageFile {}
