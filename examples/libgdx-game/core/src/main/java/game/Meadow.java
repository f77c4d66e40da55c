package game;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;

/** A hero who collects a coin; the left and right keys walk. Save a sprite, and it shows. */
public final class Meadow extends ApplicationAdapter {
    public static final int WIDTH = 240;
    public static final int HEIGHT = 96;

    private static final int TILE = 16;
    private static final float SPEED = 60;

    private SpriteBatch batch;
    private LiveArt art;
    private float seconds;
    private float heroX = 60;
    private float coinX = 150;

    @Override
    public void create() {
        batch = new SpriteBatch();
        batch.getProjectionMatrix().setToOrtho2D(0, 0, WIDTH, HEIGHT);
        art = new LiveArt("atlas");
    }

    @Override
    public void render() {
        art.reload();
        seconds += Gdx.graphics.getDeltaTime();
        int heading =
                (Gdx.input.isKeyPressed(Input.Keys.RIGHT) ? 1 : 0) - (Gdx.input.isKeyPressed(Input.Keys.LEFT) ? 1 : 0);
        heroX += heading * SPEED * Gdx.graphics.getDeltaTime();
        if (Math.abs(heroX - coinX) < TILE / 2f) {
            coinX = (coinX + 97) % (WIDTH - TILE);
        }

        ScreenUtils.clear(0.61f, 0.83f, 0.96f, 1);
        batch.begin();
        for (int x = 0; x < WIDTH; x += TILE) {
            art.draw(batch, Sprites.World.GROUND, seconds, x, 0);
        }
        art.draw(batch, Sprites.World.TREE, seconds, 20, TILE);
        art.draw(batch, Sprites.World.ROCK, seconds, 190, TILE);
        art.draw(batch, Sprites.COIN, seconds, coinX, TILE + 4);
        art.draw(batch, Sprites.Hero.WALK, heading == 0 ? 0 : seconds, heroX, TILE);
        batch.end();
    }

    @Override
    public void dispose() {
        art.dispose();
        batch.dispose();
    }
}
