package game;

import game.atlas.AssetFiles;
import game.atlas.JavaFxSprites;
import game.atlas.MapDrawer;
import game.atlas.MapObject;
import game.atlas.SpriteText;
import game.atlas.TileMap;
import java.util.HashSet;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/** Shows the {@link World}. Under {@code mvn atlas:run}, save a sprite, the map, a sound or a constant, and the game follows. */
public final class Meadow extends Application {
    private static final int SCALE = 3;
    private static final String SKY = "#9bd4f5";

    private final JavaFxSprites art = new JavaFxSprites("atlas");
    private final MapDrawer<GraphicsContext> level =
            new MapDrawer<>(art, TileMap.fromClassPath(Assets.Levels.MEADOW_TMX));
    private final SpriteText<GraphicsContext> text = new SpriteText<>(art, Sprites.FONT).wrap(208);
    private final AssetFiles files = AssetFiles.fromClassPath();
    private final Sound chime = new Sound(files, Assets.COIN_WAV);
    private final Sound music = new Sound(files, Assets.MUSIC_OGG);
    private final World world = new World();
    private final Set<KeyCode> keys = new HashSet<>();
    private long lastStep = System.nanoTime();

    @Override
    public void start(Stage window) {
        Canvas canvas = new Canvas(SCALE * World.WIDTH, SCALE * World.HEIGHT);
        canvas.getGraphicsContext2D().scale(SCALE, SCALE);
        Scene scene = new Scene(new Group(canvas));
        scene.setOnKeyPressed(key -> keys.add(key.getCode()));
        scene.setOnKeyReleased(key -> keys.remove(key.getCode()));
        window.setTitle("Meadow");
        window.setResizable(false);
        window.setScene(scene);
        window.show();
        music.loop();
        new AnimationTimer() {
            @Override
            public void handle(long unused) {
                step();
                draw(canvas.getGraphicsContext2D());
            }
        }.start();
    }

    private void step() {
        files.update();
        long now = System.nanoTime();
        int direction = (keys.contains(KeyCode.RIGHT) ? 1 : 0) - (keys.contains(KeyCode.LEFT) ? 1 : 0);
        if (world.step(level.map(), (now - lastStep) / 1e9f, direction, keys.contains(KeyCode.SPACE))) {
            chime.play();
        }
        lastStep = now;
    }

    private void draw(GraphicsContext canvas) {
        canvas.setFill(Color.web(SKY));
        canvas.fillRect(0, 0, World.WIDTH, World.HEIGHT);
        canvas.translate(-world.camera(), 0);
        level.view(world.camera(), 0, World.WIDTH, World.HEIGHT).draw(canvas, world.millis);
        for (MapObject coin : world.coins) {
            art.draw(canvas, Sprites.COIN, world.millis, coin.x(), coin.y());
        }
        art.pose(Sprites.Hero.WALK, world.runMillis)
                .at(world.x, world.y)
                .scale(world.heading, 1)
                .angle(world.angle)
                .flash(0xffffff, world.flash)
                .draw(canvas);
        canvas.translate(world.camera(), 0);
        text.colour(0xfbd636).draw(canvas, "SCORE " + world.score, 6, 5);
        if (!world.message().isEmpty()) {
            art.drawPatch(canvas, Sprites.DIALOG, 48, 158, 224, text.height(world.message()) + 12);
            text.colour(0xffffff).draw(canvas, world.message(), 56, 164);
        }
    }
}
