package dev.spriteatlas.pack.measure;

import dev.spriteatlas.format.source.artwork.LocalName;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.support.hash.Digest;

/**
 * All that layout and the manifest need to know of one sprite of a file.
 *
 * @param stretches whether it is a nine-patch, which is never trimmed or rotated
 * @param pixels stands for its content after trimming: equal hashes mean equal pixels, and where sprites may merge the reverse holds too
 */
public record SpriteMetrics(LocalName name, Shape shape, boolean stretches, Digest pixels) {}
