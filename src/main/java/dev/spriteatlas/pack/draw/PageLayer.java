package dev.spriteatlas.pack.draw;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.pack.name.NamedSprite;
import dev.spriteatlas.pack.plan.FilledSlot;
import dev.spriteatlas.support.hash.Digest;

/** What a page shows of its sprites. */
public enum PageLayer {
    COLOUR(0),
    /** In the place of colour on a page of distance fields, whose values must stay exact. */
    FIELDS(Image.rgba(255, 255, 255, 0)),
    /** Flat where no sprite has a map: pointing at the viewer. */
    NORMALS(Image.rgba(128, 128, 255, 255));

    private final int background;

    PageLayer(int background) {
        this.background = background;
    }

    int background() {
        return background;
    }

    boolean shows(FilledSlot slot) {
        return this != NORMALS || slot.sprite().normalMap() != null;
    }

    /** Equal for two slots exactly when they look alike in this layer. */
    Digest appearance(FilledSlot slot) {
        return this != NORMALS
                ? slot.appearance()
                : slot.appearance().with(slot.sprite().normalMapKey());
    }

    /** The sprite whose pixels it shows. */
    NamedSprite art(FilledSlot slot) {
        return this != NORMALS ? slot.sprite() : requireNonNull(slot.sprite().normalMap());
    }
}
