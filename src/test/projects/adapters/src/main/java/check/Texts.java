package check;

import check.atlas.GdxSprites;
import check.atlas.Java2dSprites;
import check.atlas.JavaFxSprites;
import check.atlas.SpriteDrawer;
import check.atlas.SpriteText;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.DistanceFieldFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.ScreenUtils;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/** Draws text with the code of docs/text.md, into "target/SCENE.DRAWER.png". The class Lettered of the tests judges it. */
final class Texts {
    private static final int WIDTH = 512;
    private static final int HEIGHT = 192;
    private static final int MARGIN = 8;
    private static final String SENTENCE = "AVATAR, To Wave.\nAjoy \u0416\u0443\u043A 19";
    private static final List<Scene> SCENES = List.of(
            new Scene("sentence1", 1, "ui-20", SENTENCE),
            new Scene("sentence2", 2, "ui-20", SENTENCE),
            new Scene("mixed", 1, "mixed/talk-32", "I \u2764 \u0416\u0443\u043A and \u65E5\u672C\u306E\u306D\u3053."),
            new Scene("field", 1, "more/field-32", "Sharp"),
            new Scene("channels", 1, "channels", "m"));

    private static final class Scene {
        final String name;
        final int scale;
        final String suffix;
        final String font;
        final String text;

        Scene(String name, int scale, String font, String text) {
            this.name = name;
            this.scale = scale;
            this.suffix = scale == 1 ? "" : "@2x";
            this.font = font;
            this.text = text;
        }

        <C> void draw(SpriteDrawer<C, ?> art, C canvas, float y) {
            new SpriteText<>(art, font).draw(canvas, text, MARGIN, y);
        }
    }

    private Texts() {}

    static void inJava2d() throws IOException {
        for (Scene scene : SCENES) {
            BufferedImage picture = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
            Graphics2D canvas = picture.createGraphics();
            canvas.scale(scene.scale, scene.scale);
            scene.draw(new Java2dSprites("text" + scene.suffix), canvas, MARGIN);
            Main.save(picture, scene.name + ".java2d");
        }
    }

    static void inJavaFx() throws IOException {
        for (Scene scene : SCENES) {
            Canvas picture = new Canvas(WIDTH, HEIGHT);
            GraphicsContext canvas = picture.getGraphicsContext2D();
            canvas.fillRect(0, 0, WIDTH, HEIGHT);
            canvas.scale(scene.scale, scene.scale);
            scene.draw(new JavaFxSprites("text" + scene.suffix), canvas, MARGIN);
            Main.save(Main.snapshot(picture), scene.name + ".javafx");
        }
    }

    static void inLibGdx() {
        SpriteBatch batch = new SpriteBatch();
        batch.setBlendFunctionSeparate(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ZERO, GL20.GL_ONE);
        for (Scene scene : SCENES) {
            GdxSprites art = new GdxSprites("text" + scene.suffix);
            render(
                    batch,
                    scene.scale,
                    scene.name + ".libgdx",
                    () -> scene.draw(art, batch, HEIGHT / scene.scale - MARGIN));
        }
        for (Scene scene : SCENES.subList(0, 3)) {
            TextureAtlas atlas = new TextureAtlas("text" + scene.suffix + ".atlas");
            String file = scene.font + scene.suffix + ".fnt";
            draw(batch, scene, "BitmapFont", new BitmapFont(Gdx.files.internal(file), atlas.findRegion(scene.font)));
        }
        for (Scene scene : SCENES.subList(0, 2)) {
            TextureAtlas atlas = new TextureAtlas("text" + scene.suffix + ".atlas");
            String file = scene.font + scene.suffix + ".fnt";
            FileHandle json = Gdx.files.local("target/skin.json");
            json.writeString("{ BitmapFont: { default: { file: " + file + " } } }", false);
            draw(batch, scene, "Skin", new Skin(json, atlas).getFont("default"));
        }

        TextureAtlas atlas = new TextureAtlas("text.atlas");
        DistanceFieldFont font =
                new DistanceFieldFont(Gdx.files.internal("more/field-32.fnt"), atlas.findRegion("more/field-32"));
        font.setDistanceFieldSmoothing(4);
        font.getData().setScale(4);
        batch.setShader(DistanceFieldFont.createDistanceFieldShader());
        render(batch, 1, "field.DistanceFieldFont", () -> font.draw(batch, "Sharp", MARGIN, HEIGHT - 4 * MARGIN));
    }

    private static void draw(SpriteBatch batch, Scene scene, String drawer, BitmapFont font) {
        if (scene.scale == 2) {
            font.getData().setScale(0.5f);
            font.setUseIntegerPositions(false);
        }
        render(
                batch,
                scene.scale,
                scene.name + "." + drawer,
                () -> font.draw(batch, scene.text, MARGIN, HEIGHT / scene.scale - MARGIN));
    }

    private static void render(SpriteBatch batch, int zoom, String name, Runnable drawing) {
        FrameBuffer target = new FrameBuffer(Pixmap.Format.RGBA8888, WIDTH, HEIGHT, false);
        batch.getProjectionMatrix().setToOrtho2D(0, 0, WIDTH / zoom, HEIGHT / zoom);
        target.begin();
        ScreenUtils.clear(0, 0, 0, 1);
        batch.begin();
        drawing.run();
        batch.end();
        PixmapIO.writePNG(
                Gdx.files.local("target/" + name + ".png"), Pixmap.createFromFrameBuffer(0, 0, WIDTH, HEIGHT), 1, true);
        target.end();
    }
}
