package game;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.ScreenUtils;
import game.atlas.LiveAtlas;

/** A hero who walks on the spot. Under {@code gradle run}, save a file in art, and it shows. */
public final class Main extends ApplicationAdapter {
    public static final int WIDTH = 240;
    public static final int HEIGHT = 96;
    private static final int TILE = 16;

    private SpriteBatch batch;
    private TextureAtlas atlas;
    private TextureRegion ground;
    private Sprite tree;
    private Animation<TextureRegion> walk;
    private float seconds;

    @Override
    public void create() {
        Gdx.graphics.setTitle(Gdx.files.internal("title.txt").readString().trim());
        batch = new SpriteBatch();
        batch.getProjectionMatrix().setToOrtho2D(0, 0, WIDTH, HEIGHT);
        atlas = new LiveAtlas("gfx/atlas.atlas");
        ground = atlas.findRegion(Sprites.World.GROUND);
        tree = atlas.createSprite(Sprites.World.TREE);
        tree.setPosition(24, TILE);
        walk = new Animation<>(0.12f, atlas.findRegions(Sprites.Hero.WALK), Animation.PlayMode.LOOP);
    }

    @Override
    public void render() {
        seconds += Gdx.graphics.getDeltaTime();
        ScreenUtils.clear(0.61f, 0.83f, 0.96f, 1);
        batch.begin();
        for (int x = 0; x < WIDTH; x += TILE) {
            batch.draw(ground, x, 0);
        }
        tree.draw(batch);
        batch.draw(walk.getKeyFrame(seconds), WIDTH / 2f, TILE);
        batch.end();
    }

    @Override
    public void dispose() {
        atlas.dispose();
        batch.dispose();
    }
}
