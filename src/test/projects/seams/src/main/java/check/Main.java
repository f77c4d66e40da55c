package check;

import check.atlas.GdxSprites;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.ScreenUtils;
import java.util.List;

/** Draws white art with libGDX's own classes and default blending, and prints the darkest level of each picture. */
public final class Main extends ApplicationAdapter {
    private static final int SIDE = 32;

    private FrameBuffer target;
    private SpriteBatch batch;

    public static void main(String[] arguments) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.disableAudio(true);
        new Lwjgl3Application(new Main(), window);
    }

    @Override
    public void create() {
        target = new FrameBuffer(Pixmap.Format.RGBA8888, SIDE, SIDE, false);
        batch = new SpriteBatch();
        for (String name : List.of("plain", "linear", "mipmap", "palette", "bare")) {
            TextureAtlas atlas = new TextureAtlas(name + ".atlas");
            int tiles = 255;
            int ball = 255;
            // From the second mipmap level to four times the size, at whole and broken positions.
            for (int step = 0; step <= 120; step++) {
                float zoom = 0.25f + step / 32f;
                float shift = step % 4 / 4f;
                tiles = Math.min(tiles, darkest(Color.BLACK, () -> drawTiles(atlas.createSprite("tile"), zoom, shift)));
                ball = Math.min(ball, darkest(Color.WHITE, () -> drawTiles(atlas.createSprite("ball"), zoom, shift)));
            }
            System.out.println("LEVEL " + name + " tiles " + tiles);
            System.out.println("LEVEL " + name + " ball " + ball);
        }
        GdxSprites art = new GdxSprites("premultiplied");
        System.out.println("LEVEL premultiplied glass " + darkest(Color.BLACK, () -> art.draw(batch, "glass", 0, 0)));
        System.out.println("LEVEL premultiplied faded "
                + darkest(Color.BLACK, () -> {
                    batch.setColor(1, 1, 1, 0.5f);
                    art.draw(batch, "glass", 0, 0);
                }));
        System.out.println("LEVEL afterwards blending " + batch.getBlendSrcFunc());
        Gdx.app.exit();
    }

    private void drawTiles(Sprite sprite, float zoom, float shift) {
        float side = 16 * zoom;
        for (int i = 0; i < 100; i++) {
            sprite.setBounds(i % 10 * side - shift, i / 10 * side - shift, side, side);
            sprite.draw(batch);
        }
    }

    private int darkest(Color background, Runnable drawing) {
        batch.getProjectionMatrix().setToOrtho2D(0, 0, SIDE, SIDE);
        target.begin();
        ScreenUtils.clear(background);
        batch.begin();
        drawing.run();
        batch.end();
        Pixmap picture = Pixmap.createFromFrameBuffer(0, 0, SIDE, SIDE);
        target.end();
        int darkest = 255;
        for (int i = 0; i < 4 * SIDE * SIDE; i++) {
            darkest =
                    i % 4 == 3 ? darkest : Math.min(darkest, picture.getPixels().get(i) & 0xFF);
        }
        picture.dispose();
        return darkest;
    }
}
