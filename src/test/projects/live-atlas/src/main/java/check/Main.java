package check;

import check.atlas.LiveAtlas;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.TextureAtlasLoader.TextureAtlasParameter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.scenes.scene2d.ui.Button.ButtonStyle;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.List;

/** Draws what a game makes from an atlas at its start, side by side in columns. LiveAtlasIT repeats their order. */
public final class Main extends ApplicationAdapter {
    private static final int COLUMN = 32;
    private static final int WIDTH = 10 * COLUMN;
    private static final int HEIGHT = 96;

    /** Loads the atlas flipped, as a game whose y grows downwards does, and flips each region back. */
    private static final boolean FLIP = Boolean.getBoolean("check.flip");

    private SpriteBatch batch;
    private TextureAtlas atlas;
    private ButtonStyle style;
    private NinePatch patch;
    private List<Sprite> sprites;
    private Animation<AtlasRegion> walk;

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setWindowedMode(WIDTH, HEIGHT);
        window.setWindowPosition(0, 0);
        window.setForegroundFPS(20);
        window.disableAudio(true);
        new Lwjgl3Application(new Main(), window);
    }

    @Override
    public void create() {
        System.out.println("The game starts");
        batch = new SpriteBatch();
        AssetManager assets = new AssetManager();
        LiveAtlas.register(assets);
        if (FLIP) {
            assets.load("atlas.atlas", TextureAtlas.class, new TextureAtlasParameter(true));
            assets.<TextureAtlas>finishLoadingAsset("atlas.atlas")
                    .getRegions()
                    .forEach(region -> region.flip(false, true));
        }
        assets.load("atlas.json", Skin.class);
        assets.finishLoading();
        atlas = assets.get("atlas.atlas");
        style = assets.get("atlas.json", Skin.class).get(ButtonStyle.class);
        patch = atlas.createPatch("panel");
        sprites = List.of(atlas.createSprite("pole"), atlas.createSprite("left"), atlas.createSprite("right"));
        walk = new Animation<>(1, atlas.findRegions("walk"));
        if (Boolean.getBoolean("check.loseContext")) {
            loseContext();
        }
    }

    /** What Android does to a game in the background, and what libGDX does when the game comes back. */
    private void loseContext() {
        for (Texture texture : atlas.getTextures()) {
            Gdx.gl.glDeleteTexture(texture.getTextureObjectHandle());
        }
        Texture.invalidateAllTextures(Gdx.app);
        System.out.println("The context was lost");
    }

    @Override
    public void render() {
        ScreenUtils.clear(0, 0, 1, 1);
        batch.begin();
        style.up.draw(batch, 0, HEIGHT - 20, 30, 20);
        patch.draw(batch, COLUMN, HEIGHT - 20, 30, 20);
        float iconHeight = style.down.getMinHeight();
        style.down.draw(batch, 2 * COLUMN, HEIGHT - iconHeight, style.down.getMinWidth(), iconHeight);
        for (int i = 0; i < sprites.size(); i++) {
            draw(sprites.get(i), 3 + i);
        }
        draw(new TextureAtlas.AtlasSprite(walk.getKeyFrame(0)), 6);
        draw(new TextureAtlas.AtlasSprite(walk.getKeyFrame(1)), 7);
        draw(atlas.createSprite("pole"), 8);
        if (atlas.findRegion("extra") != null) {
            AtlasRegion extra = new AtlasRegion(atlas.findRegion("extra"));
            extra.flip(false, FLIP);
            draw(new TextureAtlas.AtlasSprite(extra), 9);
        }
        batch.end();
    }

    private void draw(Sprite sprite, int column) {
        sprite.setPosition(column * COLUMN, HEIGHT - sprite.getHeight());
        sprite.draw(batch);
    }
}
