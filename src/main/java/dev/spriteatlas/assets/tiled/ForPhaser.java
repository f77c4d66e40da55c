package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.format.tiled.Element;

/** Suits a map to Phaser 3 and 4. They pass properties on unparsed, so lists and classes stay as they are. */
final class ForPhaser {
    private ForPhaser() {}

    static void fit(Fitting fitting) {
        Element map = fitting.map;
        if (fitting.orientation().equals("staggered")
                && (map.text("staggeraxis").equals("x")
                        || map.text("staggerindex").equals("even"))) {
            fitting.refuse(map, "a staggered map, unless its odd rows are the shifted ones");
        }
        Fitting.nameApart(map.children("tileset"));
    }
}
