package game;

import static com.almasb.fxgl.dsl.FXGL.addUINode;
import static com.almasb.fxgl.dsl.FXGL.getGameScene;
import static com.almasb.fxgl.dsl.FXGL.getGameWorld;
import static com.almasb.fxgl.dsl.FXGL.onKey;
import static com.almasb.fxgl.dsl.FXGL.setLevelFromMap;

import com.almasb.fxgl.app.GameApplication;
import com.almasb.fxgl.app.GameSettings;
import com.almasb.fxgl.entity.Entity;
import game.atlas.AssetFiles;
import game.atlas.JavaFxSprites;
import game.atlas.SpriteText;
import game.atlas.TileMap;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;

/** Shows the {@link World}. Under {@code mvn atlas:run}, save a sprite, the map, a sound or a constant, and the game follows. */
public final class Main extends GameApplication {
    /** The same as {@code scales} in pom.xml. */
    static final int SCALE = 3;

    private static final String SKY = "#9bd4f5";

    private final World world = new World();

    /** FXGL draws the level, but reads no properties of tiles, which the rules need. */
    private final TileMap rules = TileMap.fromClassPath("assets/" + Assets.Levels.MEADOW_TMX);

    /** FXGL's own player opens no OGG file, and ends the game where there is no sound device. */
    private final AssetFiles files = AssetFiles.fromClassPath();

    private final Sound chime = new Sound(files, "assets/" + Assets.COIN_WAV);
    private final Sound music = new Sound(files, "assets/" + Assets.MUSIC_OGG);
    private final JavaFxSprites panel = new JavaFxSprites("atlas@3x");
    private final SpriteText<GraphicsContext> text = new SpriteText<>(panel, Sprites.FONT).wrap(208);
    private GraphicsContext canvas;
    private int direction;
    private boolean jump;

    public static void main(String[] arguments) {
        launch(arguments);
    }

    @Override
    protected void initSettings(GameSettings settings) {
        settings.setTitle("Meadow");
        settings.setVersion("");
        settings.setWidth(SCALE * World.WIDTH);
        settings.setHeight(SCALE * World.HEIGHT);
        // A picture that FXGL scales to the window is blurred.
        settings.setScaleAffectedOnResize(false);
        settings.setGameMenuEnabled(false);
        // Or else FXGL looks for a newer version on the internet, and writes its logs into the working directory.
        settings.getEngineServices().removeIf(service -> service.getSimpleName().equals("UpdaterService"));
        settings.setFileSystemWriteAllowed(false);
    }

    @Override
    protected void initInput() {
        onKey(KeyCode.LEFT, () -> direction--);
        onKey(KeyCode.RIGHT, () -> direction++);
        onKey(KeyCode.SPACE, () -> jump = true);
    }

    @Override
    protected void initGame() {
        getGameScene().setBackgroundColor(Color.web(SKY));
        getGameWorld().addEntityFactory(new Things(world));
        setLevelFromMap("meadow.tmx").getEntities().forEach(Things::enlarge);
        music.loop();
        getGameWorld().spawn("hero");
    }

    @Override
    protected void initUI() {
        // FXGL centres the picture by a guess at the window's borders, which is some pixels off on Linux.
        Node picture = getGameScene().getContentRoot();
        picture.layoutXProperty().bind(picture.translateXProperty().negate());
        picture.layoutYProperty().bind(picture.translateYProperty().negate());
        Canvas overlay = new Canvas(SCALE * World.WIDTH, SCALE * World.HEIGHT);
        canvas = overlay.getGraphicsContext2D();
        canvas.scale(SCALE, SCALE);
        addUINode(overlay);
    }

    @Override
    protected void onUpdate(double seconds) {
        files.update();
        if (world.step(rules, (float) seconds, direction, jump)) {
            chime.play();
            getGameWorld().removeEntities(getGameWorld().getEntitiesFiltered(this::isCollected));
        }
        direction = 0;
        jump = false;
        getGameScene().getViewport().setX(SCALE * world.camera());
        drawPanel();
    }

    private boolean isCollected(Entity thing) {
        return thing.getPropertyOptional("type").equals(Optional.of("coin"))
                && world.coins.stream().noneMatch(coin -> coin.id() == thing.getInt("id"));
    }

    private void drawPanel() {
        canvas.clearRect(0, 0, World.WIDTH, World.HEIGHT);
        text.colour(0xfbd636).draw(canvas, "SCORE " + world.score, 6, 5);
        if (!world.message().isEmpty()) {
            panel.drawPatch(canvas, Sprites.DIALOG, 48, 158, 224, text.height(world.message()) + 12);
            text.colour(0xffffff).draw(canvas, world.message(), 56, 164);
        }
    }
}
