package dev.spriteatlas.source;

import dev.spriteatlas.model.Digest;
import dev.spriteatlas.model.Shape;
/**
 * One sprite of a file, measured.
 *
 * @param suffix what follows the file's name in the sprite's
 * @param stretches whether it is a nine-patch, which is never trimmed or rotated
 * @param pixels the hash of its content, after trimming
 */
public record Cutout(String suffix, Shape shape, boolean stretches, Digest pixels) {}
