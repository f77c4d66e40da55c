package dev.spriteatlas.graphics.atlas;

/** The texture filter that engines are told to use. */
public enum Filter {
    NEAREST,
    LINEAR,
    MIPMAP
}
