package dev.spriteatlas.pack.pixels;

import dev.spriteatlas.graphics.image.Image;
import java.io.IOException;

/** An image in a {@link PixelStore}. */
public interface Pixels {
    /** The whole image, which the caller must not change. */
    Image load() throws IOException;

    /** As {@link Image#paste}, reading only the rows that show. */
    void pasteInto(Image target, int x, int y) throws IOException;

    /** One that is at hand. */
    record InMemory(Image image) implements Pixels {
        @Override
        public Image load() {
            return image;
        }

        @Override
        public void pasteInto(Image target, int x, int y) {
            target.paste(image, x, y);
        }
    }
}
