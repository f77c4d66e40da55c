package dev.spriteatlas.format.source.artwork;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.ColourProfile;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file that has been opened and checked as far as that goes without decoding pixels. For one thread at a time. */
public interface Artwork {
    /** The bytes that decoding one sprite takes at its peak. Nothing is decoded until they are free. */
    long memory();

    int spriteCount() throws FormatException;

    /** Whether it has neither frames nor parts. It decodes nothing to answer. */
    default boolean isOnePicture() throws FormatException {
        return spriteCount() == 1;
    }

    /** Is fastest when the indices rise. */
    DecodedSprite decode(int index) throws FormatException;

    /** Draws a part of a sprite at another size, as vector art can. Null if it cannot, and the pixels must be scaled. */
    default @Nullable Image redraw(int index, Box part, Size size) throws FormatException {
        return null;
    }

    default List<Clip> clips() throws FormatException {
        return List.of();
    }

    /** Each continues a sentence that starts with the file's name. Complete once every sprite has been decoded. */
    default List<String> warnings() {
        return List.of();
    }

    /** Empty if the decoded pixels are in sRGB. */
    default Optional<ColourProfile> profile() {
        return Optional.empty();
    }

    /** Decoded pixels of this file, in the colours that a browser shows. */
    default Image inSrgb(Image decoded) {
        return profile().map(profile -> profile.convert(decoded)).orElse(decoded);
    }

    /** How the decoded pixels were turned, because the file's EXIF data says so. */
    default Orientation orientation() {
        return Orientation.UPRIGHT;
    }

    /** Whether another JDK may decode other pixels. */
    default boolean dependsOnJdk() {
        return false;
    }
}
