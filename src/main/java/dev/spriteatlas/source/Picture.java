package dev.spriteatlas.source;

import dev.spriteatlas.image.Image;
import dev.spriteatlas.model.Marks;

/**
 * One untrimmed sprite of a file.
 *
 * @param suffix what follows the file's name in the sprite's, such as {@code /rotor_2}; empty for a still
 */
record Picture(String suffix, Image image, Marks marks) {}
