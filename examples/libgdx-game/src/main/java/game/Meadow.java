package game;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import game.atlas.GdxSprites;
import game.atlas.MapDrawer;
import game.atlas.MapObject;
import game.atlas.SpriteText;
import game.atlas.TileMap;

/** Shows the {@link World}. Under {@code mvn atlas:run}, save a sprite, the map or a constant, and the game follows. */
final class Meadow extends ApplicationAdapter {
    private static final float DAYLIGHT = 1;

    private final World world = new World();
    private SpriteBatch batch;
    private GdxSprites art;
    private MapDrawer<Batch> level;
    private SpriteText<Batch> text;
    private Sound chime;

    @Override
    public void create() {
        batch = new SpriteBatch();
        art = new GdxSprites("atlas");
        level = new MapDrawer<>(art, TileMap.fromClassPath(Assets.Levels.MEADOW_TMX));
        text = new SpriteText<>(art, Sprites.FONT).wrap(208);
        chime = Gdx.audio.newSound(Gdx.files.classpath(Assets.COIN_WAV));
    }

    @Override
    public void render() {
        int direction = (Gdx.input.isKeyPressed(Keys.RIGHT) ? 1 : 0) - (Gdx.input.isKeyPressed(Keys.LEFT) ? 1 : 0);
        if (world.step(level.map(), Gdx.graphics.getDeltaTime(), direction, Gdx.input.isKeyPressed(Keys.SPACE))) {
            chime.play();
        }
        ScreenUtils.clear(0.61f * DAYLIGHT, 0.83f * DAYLIGHT, 0.96f * DAYLIGHT, 1);
        int left = world.camera();
        batch.getProjectionMatrix().setToOrtho2D(left, 0, World.WIDTH, World.HEIGHT);
        batch.begin();
        level.view(left, 0, World.WIDTH, World.HEIGHT).draw(batch, world.millis);
        for (MapObject coin : world.coins) {
            art.draw(batch, Sprites.COIN, world.millis, coin.x(), up(coin.y()));
        }
        art.pose(Sprites.Hero.WALK, world.runMillis)
                .at(world.x, up(world.y))
                .scale(world.heading, 1)
                .angle(-world.angle)
                .flash(0xffffff, world.flash)
                .draw(batch);
        text.colour(0xfbd636).draw(batch, "SCORE " + world.score, left + 6, up(5));
        if (!world.message().isEmpty()) {
            float height = text.height(world.message()) + 12;
            art.drawPatch(batch, Sprites.DIALOG, left + 48, up(158 + height), 224, height);
            text.colour(0xffffff).draw(batch, world.message(), left + 56, up(164));
        }
        batch.end();
    }

    /** In libGDX, y grows upwards. */
    private static float up(float y) {
        return World.HEIGHT - y;
    }

    @Override
    public void dispose() {
        chime.dispose();
        level.close();
        art.close();
        batch.dispose();
    }
}
