package check;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.objects.TextMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TmjMapLoader;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;

final class InLibGdx extends ApplicationAdapter {
    private static final int MAP_HEIGHT = 8;

    static void run() {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.disableAudio(true);
        new Lwjgl3Application(new InLibGdx(), window);
    }

    @Override
    public void create() {
        describe("xml", new TmxMapLoader().load("levels/xml.tmx"));
        describe("json", new TmjMapLoader().load("levels/json.tmj"));
        Gdx.app.exit();
    }

    private static void describe(String name, TiledMap map) {
        Main.loading = "libgdx " + name;
        describe("map", map.getProperties());
        describe("tile", map.getTileSets().getTile(2).getProperties());
        describe(map.getLayers());
    }

    private static void describe(MapLayers layers) {
        for (MapLayer layer : layers) {
            describe("layer " + layer.getName(), layer.getProperties());
            layer.getObjects().forEach(InLibGdx::describe);
            if (layer instanceof MapGroupLayer) {
                describe(((MapGroupLayer) layer).getLayers());
            } else if (layer instanceof TiledMapTileLayer) {
                StringBuilder tiles = new StringBuilder("tiles " + layer.getName());
                for (int i = 0; i < 6; i++) {
                    TiledMapTileLayer.Cell cell = ((TiledMapTileLayer) layer).getCell(i % 3, 1 - i / 3);
                    tiles.append(' ')
                            .append(cell == null ? 0 : cell.getTile().getId() * (cell.getFlipHorizontally() ? -1 : 1));
                }
                Main.print(tiles.toString());
            }
        }
    }

    private static void describe(MapObject object) {
        MapProperties all = object.getProperties();
        String owner = "object " + object.getName();
        Main.print(String.format(
                "%s %s %.0f,%.0f %.0fx%.0f %d",
                owner,
                all.get("type"),
                all.get("x"),
                MAP_HEIGHT - all.get("y", Float.class) - all.get("height", Float.class),
                all.get("width"),
                all.get("height"),
                object instanceof TiledMapTileMapObject
                        ? ((TiledMapTileMapObject) object).getTile().getId()
                        : 0));
        describe(owner, all);
        if (object instanceof TextMapObject) {
            Main.printProperty(owner, "text", ((TextMapObject) object).getText());
        }
    }

    private static void describe(String owner, MapProperties properties) {
        properties.getKeys().forEachRemaining(name -> {
            Object value = properties.get(name);
            if (value instanceof Color) {
                value = String.format("#%08x", Color.argb8888((Color) value));
            } else if (value instanceof MapObject) {
                value = ((MapObject) value).getProperties().get("id");
            }
            Main.printProperty(owner, name, value);
        });
    }
}
