package dev.spriteatlas.testing;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.runtime.SpriteRegion;
import java.nio.file.Path;
import java.util.List;

/** A published atlas, read as a game reads it. */
public final class Baked {
    public final SpriteAtlas atlas;
    private final List<Image> pages;

    public Baked(Path folder, String name) {
        atlas = SpriteAtlas.fromFolder(folder, name);
        pages = atlas.pages().stream().map(page -> Art.read(page.bytes())).toList();
    }

    public Image page(int index) {
        return pages.get(index);
    }

    /** The sprite as its source was: turned back, and with its margins restored. */
    public Image pixels(String name) {
        SpriteRegion region = atlas.region(name);
        Image page = pages.get(region.page().index());
        Image whole = new Image(region.fullWidth(), region.fullHeight());
        for (int y = 0; y < region.height(); y++) {
            for (int x = 0; x < region.width(); x++) {
                int pixel = switch (region.rotation()) {
                    case NONE -> page.get(region.x() + x, region.y() + y);
                    case CW -> page.get(region.x() + region.height() - 1 - y, region.y() + x);
                    case CCW -> page.get(region.x() + y, region.y() + region.width() - 1 - x);
                };
                whole.set(region.left() + x, region.top() + y, pixel);
            }
        }
        return whole;
    }

    /** The sprite with so many pixels of the page around it. */
    public Image slot(String name, int margin) {
        SpriteRegion region = atlas.region(name);
        return pages.get(region.page().index())
                .crop(new Box(
                        region.x() - margin,
                        region.y() - margin,
                        region.width() + 2 * margin,
                        region.height() + 2 * margin));
    }

    public List<String> frames(String animation) {
        return atlas.animations().get(animation).frames().stream()
                .map(SpriteRegion::name)
                .toList();
    }
}
