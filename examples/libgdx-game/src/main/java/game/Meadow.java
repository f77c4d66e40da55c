package game;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockAudio;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import game.atlas.AssetFiles;
import game.atlas.GdxSprites;
import game.atlas.MapDrawer;
import game.atlas.MapObject;
import game.atlas.SpriteText;
import game.atlas.TileMap;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.lwjgl.openal.ALC10;

/** Shows the {@link World}. Under {@code mvn atlas:run}, save a sprite, the map, a sound or a constant, and the game follows. */
final class Meadow extends ApplicationAdapter {
    private static final float DAYLIGHT = 1;

    private final World world = new World();
    private final AssetFiles files = AssetFiles.fromClassPath();
    private SpriteBatch batch;
    private GdxSprites art;
    private MapDrawer<Batch> level;
    private SpriteText<Batch> text;
    private Sound chime;
    private Music music;

    @Override
    public void create() {
        batch = new SpriteBatch();
        art = new GdxSprites("atlas");
        level = new MapDrawer<>(art, TileMap.fromClassPath(Assets.Levels.MEADOW_TMX));
        text = new SpriteText<>(art, Sprites.FONT).wrap(208);
        files.follow(Assets.COIN_WAV, this::loadChime);
        files.follow(Assets.MUSIC_OGG, this::loopMusic);
        if (Gdx.audio instanceof MockAudio || ALC10.alcGetCurrentContext() == 0) {
            System.err.println("Playing without sound: there is no sound device");
        }
    }

    private void loadChime(byte[] file) {
        Sound old = chime;
        chime = Gdx.audio.newSound(handle(Assets.COIN_WAV, file));
        if (old != null) {
            old.dispose();
        }
    }

    private void loopMusic(byte[] file) {
        Music old = music;
        music = Gdx.audio.newMusic(handle(Assets.MUSIC_OGG, file));
        if (old != null) {
            old.dispose();
        }
        music.setLooping(true);
        music.play();
    }

    /** Music opens its file again for each round, and a bad save may have replaced the one on disk by then. */
    private static FileHandle handle(String name, byte[] bytes) {
        return new FileHandle(name) {
            @Override
            public InputStream read() {
                return new ByteArrayInputStream(bytes);
            }
        };
    }

    @Override
    public void render() {
        files.update();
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
        music.dispose();
        chime.dispose();
        level.close();
        art.close();
        batch.dispose();
    }
}
