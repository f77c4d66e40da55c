package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.atlas.Marks;
import dev.spriteatlas.graphics.image.Image;
import java.util.List;

/**
 * One sprite of a file, with all its pixels.
 *
 * @param stretches whether it is a nine-patch, which is never trimmed or rotated
 */
public record DecodedSprite(LocalName name, Image image, Marks marks, boolean stretches, Origin origin) {
    /** One of the frames or parts that a file holds, counted from 0. */
    public DecodedSprite(LocalName name, int frame, Image image, Marks marks) {
        this(name, image, marks, marks.split() != null, Origin.of(image, frame, List.of()));
    }

    /** The only sprite of a plain image. */
    public static DecodedSprite of(Image image) {
        return new DecodedSprite(LocalName.WHOLE_FILE, 0, image, Marks.NONE);
    }

    /** A part of one of the file's pictures. */
    static DecodedSprite cut(LocalName name, Image image, Marks marks, int frame, Origin.Cut cut) {
        return new DecodedSprite(
                name,
                image,
                marks,
                marks.split() != null || marks.pad() != null,
                Origin.of(image, frame, List.of(cut)));
    }

    DecodedSprite with(Image other) {
        return new DecodedSprite(name, other, marks, stretches, origin);
    }
}
