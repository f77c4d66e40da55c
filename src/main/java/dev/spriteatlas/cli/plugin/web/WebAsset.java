package dev.spriteatlas.cli.plugin.web;

import dev.spriteatlas.format.tiled.TiledFile;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A baked asset.
 *
 * @param name its path from the top of the site, which is also its key in an engine's list
 */
record WebAsset(String name, Kind kind) {
    /** What a browser can make of a file. */
    enum Kind {
        MAP,
        /** A tileset, template or project of Tiled, which is worked into each map for Phaser. */
        MAP_PART,
        IMAGE,
        SOUND,
        JSON,
        OTHER
    }

    static WebAsset of(String name, Path file) throws IOException {
        if (TiledFile.isPartOfMaps(file, name)) {
            return new WebAsset(name, Kind.MAP_PART);
        }
        return new WebAsset(
                name,
                switch (Names.extension(name)) {
                    case "tmj" -> Kind.MAP;
                    case "png", "jpg", "jpeg", "webp", "avif" -> Kind.IMAGE;
                    case "wav", "ogg", "opus", "mp3", "m4a", "aac", "flac" -> Kind.SOUND;
                    case "json" -> TiledFile.isOne(file, name) ? Kind.MAP : Kind.JSON;
                    default -> Kind.OTHER;
                });
    }
}
