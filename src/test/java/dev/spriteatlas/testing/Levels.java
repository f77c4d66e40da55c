package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.graphics.image.Image;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** Whole maps with their images, for the tests that draw them. */
public final class Levels {
    private static final int SIDE = 24;

    private Levels() {}

    /** A map of 12x12 cells with flips, offsets, tints, an animation, an image layer and tile objects. */
    public static void addBusy(Path map, String attributes, String moreLayers) throws IOException {
        Folders.write(map.resolveSibling("tiles.png"), Art.png(Art.opaqueNoise(12, 8, 1)));
        Folders.write(map.resolveSibling("tall.png"), Art.png(Art.opaqueNoise(6, 10, 2)));
        Random random = new Random(1);
        IntUnaryOperator flipped = gid -> gid | (random.nextInt(8) << 29);
        String text = Maps.tmx(
                attributes + " width='12' height='12'",
                "<tileset firstgid='1' " + Maps.TILESET
                        + "<tile id='0'><animation><frame tileid='1' duration='100'/><frame tileid='2' duration='100'/></animation></tile></tileset>"
                        + "<tileset firstgid='10' tilewidth='6' tileheight='10' objectalignment='center'><tileoffset x='1' y='-2'/><tile id='2'><image source='tall.png'/></tile></tileset>"
                        + "<layer width='12' height='12'><data encoding='csv'>"
                        + Maps.csv(random.ints(144, 1, 7).map(flipped).toArray()) + "</data></layer>"
                        + "<imagelayer offsetx='3' offsety='5' opacity='0.5'><image source='tall.png'/></imagelayer>"
                        + "<group opacity='0.8' offsetx='2'><layer width='12' height='12' offsety='1' tintcolor='#ff8040'><data encoding='csv'>"
                        + Maps.csv(random.ints(144, 0, 6)
                                .map(n -> n == 0 ? flipped.applyAsInt(12) : 0)
                                .toArray()) + "</data></layer></group>"
                        + "<layer width='12' height='12' visible='0'><data encoding='csv'>"
                        + Maps.csv(random.ints(144, 1, 7).toArray()) + "</data></layer>"
                        + "<objectgroup><object gid='3' x='20' y='24' width='8' height='8' rotation='90'/><object gid='"
                        + Maps.csv(12 | Maps.ACROSS)
                        + "' x='24' y='20' width='12' height='20'/><object gid='4' x='8' y='8' visible='0'/></objectgroup>"
                        + moreLayers);
        Folders.write(map, text.getBytes(UTF_8));
    }

    /**
     * Adds levels/cave.tmx and levels/cave.tmj to the assets. Each is 384 pixels square, and all of one green tile, whose
     * neighbours in the tileset are red. So a pixel of any other colour is a seam.
     */
    public static void addCave(Fixture game) throws IOException {
        Image tiles = Art.solid(48, 48, Art.RED);
        tiles.paste(Art.solid(16, 16, Art.GREEN), 16, 16);
        game.write("src/main/assets/levels/tiles.png", tiles);
        String data = String.join(",", Collections.nCopies(SIDE * SIDE, "5"));
        game.write("src/main/assets/levels/cave.tmx", """
            <map orientation="orthogonal" width="%1$d" height="%1$d" tilewidth="16" tileheight="16">
             <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
              <image source="tiles.png" width="48" height="48"/>
             </tileset>
             <layer id="1" name="ground" width="%1$d" height="%1$d"><data encoding="csv">%2$s</data></layer>
            </map>
            """.formatted(SIDE, data).getBytes(UTF_8));
        game.write("src/main/assets/levels/cave.tmj", """
            {"orientation": "orthogonal", "width": %1$d, "height": %1$d, "tilewidth": 16, "tileheight": 16,
             "tilesets": [{"firstgid": 1, "name": "tiles", "tilewidth": 16, "tileheight": 16, "margin": 0, "spacing": 0,
                           "image": "tiles.png", "imagewidth": 48, "imageheight": 48}],
             "layers": [{"type": "tilelayer", "name": "ground", "x": 0, "y": 0, "width": %1$d, "height": %1$d,
                         "opacity": 1, "visible": true, "data": [%2$s]}]}
            """.formatted(SIDE, data).getBytes(UTF_8));
    }
}
