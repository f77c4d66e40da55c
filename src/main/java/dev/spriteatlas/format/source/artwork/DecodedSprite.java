package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.image.Image;

/**
 * One sprite of a file, with all its pixels.
 *
 * @param stretches whether it is a nine-patch, which is never trimmed or rotated
 */
public record DecodedSprite(LocalName name, Image image, Marks marks, boolean stretches) {
    public DecodedSprite(LocalName name, Image image, Marks marks) {
        this(name, image, marks, marks.split() != null);
    }

    /** The only sprite of a plain image. */
    public static DecodedSprite of(Image image) {
        return new DecodedSprite(LocalName.WHOLE_FILE, image, Marks.NONE);
    }
}
