package check;

import check.atlas.GdxSprites;
import check.atlas.Java2dSprites;
import check.atlas.JavaFxSprites;
import check.atlas.SpriteAtlas;
import check.atlas.SpriteDrawer;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.ScreenUtils;
import java.awt.Frame;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.VolatileImage;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javax.imageio.ImageIO;

/** Draws one scene from each atlas with each adapter, into "target/ATLAS.ADAPTER.png". */
public final class Main extends Application {
    static final int ZOOMS = 100;

    private static final int SIDE = 128;
    private static final List<String> ATLASES = List.of("cw", "cw@2x", "ccw");

    public static void main(String[] arguments) throws IOException {
        for (String atlas : ATLASES) {
            BufferedImage picture = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
            drawScene(new Java2dSprites(atlas), picture.createGraphics(), false);
            save(picture, atlas + ".java2d");
            drawPoses(new Java2dSprites(atlas), picture.createGraphics(), false);
            save(picture, atlas + ".poses.java2d");
        }
        Texts.inJava2d();
        Maps.inJava2d();
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.disableAudio(true);
        new Lwjgl3Application(new InLibGdx(), window);
        onARealWindow();
        launch(arguments);
    }

    private static <C> void drawScene(SpriteDrawer<C, ?> art, C canvas, boolean yUp) {
        art.draw(canvas, "pole", 2, yUp ? SIDE - 2 - 70 : 2);
        art.draw(canvas, "walk", 150, 40, yUp ? SIDE - 30 : 30);
        art.draw(canvas, "walk", 0, 80, yUp ? SIDE - 30 : 30, -1, 1);
        art.drawPatch(canvas, "panel", 30, yUp ? SIDE - 50 - 20 : 50, 40, 20);
        art.draw(canvas, "vanished", 100, yUp ? SIDE - 100 - 16 : 100);
        art.draw(canvas, "vanished", 100, yUp ? SIDE - 100 - 16 : 100);
    }

    /** Its numbers are repeated in AdaptersIT. */
    private static <C> void drawPoses(SpriteDrawer<C, ?> art, C canvas, boolean yUp) {
        art.draw(canvas, "ground", 0, 0, 0, SIDE / 16f, SIDE / 16f);
        int turn = yUp ? -1 : 1;
        art.pose("walk", 150)
                .at(20, yUp ? SIDE - 30 : 30)
                .angle(turn * 30)
                .scale(2)
                .draw(canvas);
        art.pose("walk", 0)
                .at(60, yUp ? SIDE - 20 : 20)
                .angle(turn * 90)
                .scale(-1, 1)
                .tint(0x80FF40)
                .draw(canvas);
        art.pose("pole")
                .at(100, yUp ? SIDE - 2 - 70 : 2)
                .angle(turn * -20)
                .flash(0xFF0000, 0.6f)
                .draw(canvas);
        art.pose("pole")
                .at(10, yUp ? SIDE - 50 - 70 : 50)
                .scale(2, -1)
                .alpha(0.4f)
                .tint(0xC0C0FF)
                .flash(0xFFFFFF, 0.2f)
                .draw(canvas);
        art.pose("glass")
                .at(50, yUp ? SIDE - 80 - 24 : 80)
                .scale(3)
                .flash(0x00FFFF, 0.6f)
                .draw(canvas);
    }

    /** Covers the picture with tiles, on a canvas that is zoomed. */
    private static <C> void drawTiles(SpriteDrawer<C, ?> art, C canvas, double zoom) {
        int count = (int) (SIDE / zoom / 16) + 1;
        for (int i = 0; i < count * count; i++) {
            art.draw(canvas, "ground", 16 * (i % count), 16 * (i / count));
        }
    }

    static double zoom(int step) {
        return 0.5 + step / 32.0 + (step % 2) * 0.0037;
    }

    private static void reportGaps(String where, IntFunction<int[]> pixelsAtStep) {
        long withGaps = IntStream.range(0, ZOOMS)
                .filter(step ->
                        Arrays.stream(pixelsAtStep.apply(step)).distinct().count() > 1)
                .count();
        System.out.println(where + " has gaps at " + withGaps + " of " + ZOOMS + " zooms");
    }

    private static int[] pixels(BufferedImage picture) {
        return picture.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE);
    }

    /** The back buffer of a window, which X11 draws with other code than an image in memory. */
    private static void onARealWindow() throws IOException {
        Frame window = new Frame();
        window.setSize(SIDE, SIDE);
        window.setVisible(true);
        VolatileImage buffer = window.createVolatileImage(SIDE, SIDE);
        for (String atlas : ATLASES) {
            drawPoses(new Java2dSprites(atlas), buffer.createGraphics(), false);
            save(buffer.getSnapshot(), atlas + ".poses.window");
        }
        Java2dSprites art = new Java2dSprites("cw");
        reportGaps("window", step -> {
            Graphics2D canvas = buffer.createGraphics();
            canvas.clearRect(0, 0, SIDE, SIDE);
            canvas.scale(zoom(step), zoom(step));
            drawTiles(art, canvas, zoom(step));
            return pixels(buffer.getSnapshot());
        });
        window.dispose();
    }

    static void save(BufferedImage picture, String name) throws IOException {
        ImageIO.write(picture, "png", new File("target/" + name + ".png"));
    }

    @Override
    public void start(Stage stage) throws IOException {
        for (String atlas : ATLASES) {
            save(inJavaFx(canvas -> drawScene(new JavaFxSprites(atlas), canvas, false)), atlas + ".javafx");
            save(inJavaFx(canvas -> drawPoses(new JavaFxSprites(atlas), canvas, false)), atlas + ".poses.javafx");
        }
        JavaFxSprites art = new JavaFxSprites("cw");
        reportGaps(
                "javafx",
                step -> pixels(inJavaFx(canvas -> {
                    canvas.scale(zoom(step), zoom(step));
                    drawTiles(art, canvas, zoom(step));
                })));
        Texts.inJavaFx();
        Maps.inJavaFx();
        Platform.exit();
    }

    private static BufferedImage inJavaFx(Consumer<GraphicsContext> drawing) {
        Canvas canvas = new Canvas(SIDE, SIDE);
        drawing.accept(canvas.getGraphicsContext2D());
        return snapshot(canvas);
    }

    static BufferedImage snapshot(Canvas canvas) {
        int width = (int) canvas.getWidth();
        int height = (int) canvas.getHeight();
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        PixelReader pixels = canvas.snapshot(clear, null).getPixelReader();
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            picture.setRGB(i % width, i / width, pixels.getArgb(i % width, i / width));
        }
        return picture;
    }

    private static final class InLibGdx extends ApplicationAdapter {
        private FrameBuffer target;
        private SpriteBatch batch;

        @Override
        public void create() {
            target = new FrameBuffer(Pixmap.Format.RGBA8888, SIDE, SIDE, false);
            batch = new SpriteBatch();
            batch.setBlendFunctionSeparate(
                    GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
            for (String atlas : ATLASES) {
                GdxSprites art = new GdxSprites(
                        SpriteAtlas.fromSource(path -> Gdx.files.internal(path).readBytes(), atlas));
                write(render(1, () -> drawScene(art, batch, true)), atlas + ".libgdx");
                render(1, () -> drawPoses(art, batch, true));
                Texture.invalidateAllTextures(Gdx.app);
                write(render(1, () -> drawPoses(art, batch, true)), atlas + ".poses.libgdx");
            }
            GdxSprites art = new GdxSprites("ccw");
            for (String name : List.of("pole", "far/star")) {
                Texture page = art.region(name).getTexture();
                System.out.println(name + " has " + page.getMinFilter() + "/" + page.getMagFilter() + ", mipmaps "
                        + page.getTextureData().useMipMaps());
            }
            write(
                    render(1, () -> {
                        Sprite pole = new TextureAtlas.AtlasSprite(art.region("pole"));
                        pole.setPosition(2, SIDE - 2 - 70);
                        pole.draw(batch);
                    }),
                    "region");
            reportGaps("libgdx", step -> {
                int[] pixels = new int[SIDE * SIDE];
                render(zoom(step), () -> drawTiles(art, batch, zoom(step)))
                        .getPixels()
                        .asIntBuffer()
                        .get(pixels);
                return pixels;
            });
            TextureAtlas.AtlasRegion held = art.region("ground");
            held.flip(true, false);
            art.use(SpriteAtlas.fromClassPath("cw@2x"));
            art.region("pole");
            System.out.println("The held region is " + held.getRegionWidth() + " wide, flipped " + held.isFlipX() + " "
                    + held.isFlipY());
            Texts.inLibGdx();
            Maps.inLibGdx();
            Gdx.app.exit();
        }

        private Pixmap render(double zoom, Runnable drawing) {
            batch.getProjectionMatrix().setToOrtho2D(0, 0, (float) (SIDE / zoom), (float) (SIDE / zoom));
            target.begin();
            ScreenUtils.clear(0, 0, 0, 0);
            batch.begin();
            drawing.run();
            batch.end();
            Pixmap picture = Pixmap.createFromFrameBuffer(0, 0, SIDE, SIDE);
            target.end();
            return picture;
        }

        private static void write(Pixmap picture, String name) {
            PixmapIO.writePNG(Gdx.files.local("target/" + name + ".png"), picture, 1, true);
        }
    }
}
