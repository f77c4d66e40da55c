package game;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.utils.Disposable;
import game.atlas.SpriteAtlas;

/** libGDX's own TextureAtlas draws. The generated reader says when to load it again, and which frame is due. */
final class LiveArt implements Disposable {
    private final String name;
    private SpriteAtlas manifest;
    private TextureAtlas textures;

    LiveArt(String name) {
        this.name = name;
        this.manifest = SpriteAtlas.fromClassPath(name);
        this.textures = loadTextures();
    }

    private TextureAtlas loadTextures() {
        return new TextureAtlas(Gdx.files.internal(name + ".atlas"));
    }

    void reload() {
        manifest.reload().ifPresent(newer -> {
            textures.dispose();
            textures = loadTextures();
            manifest = newer;
        });
    }

    /** Draws a sprite, or an animation's frame at a time, with its untrimmed bottom left at x, y. */
    void draw(Batch batch, String sprite, float seconds, float x, float y) {
        String frame =
                manifest.animation(sprite).frameAt((long) (1000 * seconds)).name();
        TextureAtlas.AtlasRegion region = textures.findRegion(frame);
        batch.draw(region, x + region.offsetX, y + region.offsetY);
    }

    @Override
    public void dispose() {
        textures.dispose();
    }
}
