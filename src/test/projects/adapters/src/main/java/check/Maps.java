package check;

import check.atlas.GdxSprites;
import check.atlas.Java2dSprites;
import check.atlas.JavaFxSprites;
import check.atlas.MapDrawer;
import check.atlas.SpriteAtlas;
import check.atlas.TileMap;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.utils.ScreenUtils;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/** Draws one view of each map on black, into "target/MAP.DRAWER.png", and counts the zooms at which levels/cave.tmx has seams. */
final class Maps {
    private static final int LEFT = 6;
    private static final int TOP = 4;
    private static final int WIDTH = 80;
    private static final int HEIGHT = 40;
    private static final int MILLIS = 150;
    private static final int GREEN = 0x00FF00FF;
    private static final List<String> MAPS = List.of("orthogonal.tmx", "isometric.tmx");

    private Maps() {}

    static void inJava2d() throws IOException {
        for (String name : MAPS) {
            BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
            Graphics2D canvas = picture.createGraphics();
            canvas.translate(-LEFT, -TOP);
            new MapDrawer<>(new Java2dSprites(SpriteAtlas.empty()), TileMap.fromClassPath(name))
                    .view(LEFT, TOP, WIDTH, HEIGHT)
                    .draw(canvas, MILLIS);
            Main.save(picture, name + ".java2d");
        }
    }

    static void inJavaFx() throws IOException {
        for (String name : MAPS) {
            Canvas picture = new Canvas(WIDTH, HEIGHT);
            GraphicsContext canvas = picture.getGraphicsContext2D();
            canvas.fillRect(0, 0, WIDTH, HEIGHT);
            canvas.translate(-LEFT, -TOP);
            new MapDrawer<>(new JavaFxSprites(SpriteAtlas.empty()), TileMap.fromClassPath(name))
                    .view(LEFT, TOP, WIDTH, HEIGHT)
                    .draw(canvas, MILLIS);
            Main.save(Main.snapshot(picture), name + ".javafx");
        }
    }

    static void inLibGdx() {
        SpriteBatch batch = new SpriteBatch();
        batch.setBlendFunctionSeparate(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ZERO, GL20.GL_ONE);
        GdxSprites art = new GdxSprites(SpriteAtlas.empty());
        for (String name : MAPS) {
            TileMap map = TileMap.fromClassPath(name);
            float bottom = map.height() - TOP - HEIGHT;
            batch.getProjectionMatrix().setToOrtho2D(LEFT, bottom, WIDTH, HEIGHT);
            Pixmap picture = render(() -> {
                batch.begin();
                new MapDrawer<>(art, map).view(LEFT, bottom, WIDTH, HEIGHT).draw(batch, MILLIS);
                batch.end();
            });
            PixmapIO.writePNG(Gdx.files.local("target/" + name + ".libgdx.png"), picture, 1, true);
        }
        var cave = new MapDrawer<>(art, TileMap.fromClassPath("levels/cave.tmx")).smooth(true);
        reportSeams("MapDrawer", camera -> {
            batch.setProjectionMatrix(camera.combined);
            batch.begin();
            cave.draw(batch, 0);
            batch.end();
        });
        reportSeams("The baked map", withLibGdxsLoader("levels/cave.tmx"));
        reportSeams("The source map", withLibGdxsLoader("src/main/assets/levels/cave.tmx"));
    }

    private static Consumer<OrthographicCamera> withLibGdxsLoader(String path) {
        TmxMapLoader.Parameters linear = new TmxMapLoader.Parameters();
        linear.textureMinFilter = Texture.TextureFilter.Linear;
        linear.textureMagFilter = Texture.TextureFilter.Linear;
        OrthogonalTiledMapRenderer renderer = new OrthogonalTiledMapRenderer(new TmxMapLoader().load(path, linear));
        return camera -> {
            renderer.setView(camera);
            renderer.render();
        };
    }

    private static void reportSeams(String what, Consumer<OrthographicCamera> drawing) {
        long withSeams = IntStream.range(0, Main.ZOOMS)
                .filter(step -> {
                    OrthographicCamera camera = new OrthographicCamera(WIDTH, HEIGHT);
                    camera.zoom = (float) (1 / Main.zoom(step));
                    camera.position.set(192.3f, 191.6f, 0);
                    camera.update();
                    Pixmap picture = render(() -> drawing.accept(camera));
                    return IntStream.range(0, WIDTH * HEIGHT)
                            .anyMatch(i -> picture.getPixel(i % WIDTH, i / WIDTH) != GREEN);
                })
                .count();
        System.out.println(what + " has seams at " + withSeams + " of " + Main.ZOOMS + " zooms");
    }

    private static Pixmap render(Runnable drawing) {
        FrameBuffer target = new FrameBuffer(Pixmap.Format.RGBA8888, WIDTH, HEIGHT, false);
        target.begin();
        ScreenUtils.clear(0, 0, 0, 1);
        drawing.run();
        Pixmap picture = Pixmap.createFromFrameBuffer(0, 0, WIDTH, HEIGHT);
        target.end();
        target.dispose();
        return picture;
    }
}
