package check;

import com.almasb.fxgl.app.ApplicationMode;
import com.almasb.fxgl.app.GameApplication;
import com.almasb.fxgl.app.GameSettings;
import com.almasb.fxgl.core.collection.PropertyMap;
import com.almasb.fxgl.dsl.FXGL;
import com.almasb.fxgl.entity.Entity;
import com.almasb.fxgl.entity.EntityFactory;
import com.almasb.fxgl.entity.SpawnData;
import com.almasb.fxgl.entity.Spawns;
import com.almasb.fxgl.entity.level.Level;
import com.almasb.fxgl.entity.level.tiled.Layer;
import java.util.List;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;

public final class InFxgl extends GameApplication implements EntityFactory {
    @Override
    protected void initSettings(GameSettings settings) {
        // Or else FXGL looks for a newer version on the internet.
        settings.setApplicationMode(ApplicationMode.RELEASE);
        if (!settings.getEngineServices()
                .removeIf(service -> service.getSimpleName().equals("UpdaterService"))) {
            throw new IllegalStateException("FXGL has no UpdaterService to remove");
        }
        settings.setFileSystemWriteAllowed(false);
    }

    @Spawns("Enemy,Prop")
    public Entity spawn(SpawnData data) {
        return new Entity();
    }

    /** It ends the program itself, since FXGL would show a failure in a dialog and wait. */
    @Override
    protected void initGame() {
        try {
            FXGL.getGameWorld().addEntityFactory(this);
            for (String name : List.of("xml", "json")) {
                Main.loading = "fxgl " + name;
                Level level = FXGL.setLevelFromMap(name + ".tmx");
                describe("map", level.getProperties());
                level.getEntities().forEach(InFxgl::describe);
            }
        } catch (RuntimeException e) {
            e.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
        Runtime.getRuntime().halt(0);
    }

    private static void describe(Entity entity) {
        if (entity.getProperties().exists("layer")) {
            StringBuilder tiles = new StringBuilder(
                    "tiles " + entity.<Layer>getObject("layer").getName());
            for (int i = 0; i < 6; i++) {
                tiles.append(' ').append(tileAt(entity, 4 * (i % 3), 4 * (i / 3)));
            }
            Main.print(tiles.toString());
            return;
        }
        String owner = "object " + entity.getString("name");
        Main.print(String.format(
                "%s %s %.0f,%.0f %dx%d %d",
                owner,
                entity.getString("type"),
                entity.getX(),
                entity.getY(),
                entity.getInt("width"),
                entity.getInt("height"),
                entity.getInt("gid") == 0 ? 0 : tileAt(entity, 0, 0)));
        describe(owner, entity.getProperties());
    }

    /** From what FXGL has drawn: a tile's blue is its id, and its green grows to the right. */
    private static int tileAt(Entity entity, int x, int y) {
        PixelReader pixels = ((ImageView)
                        entity.getViewComponent().getChildren().get(0))
                .getImage()
                .getPixelReader();
        int pixel = pixels.getArgb(x, y);
        return (pixel & 0xFF) * ((pixel & 0xFF00) == 0 ? 1 : -1);
    }

    private static void describe(String owner, PropertyMap properties) {
        for (String name : properties.keys()) {
            Object value = properties.getValue(name);
            if (value instanceof Color) {
                value = value.toString().replaceFirst("0x(.{6})(..)", "#$2$1");
            }
            Main.printProperty(owner, name, value);
        }
    }
}
