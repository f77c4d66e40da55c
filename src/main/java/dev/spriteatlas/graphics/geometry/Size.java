package dev.spriteatlas.graphics.geometry;

/** A width and a height. */
public record Size(int width, int height) {
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
