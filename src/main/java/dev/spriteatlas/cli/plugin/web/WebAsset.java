package dev.spriteatlas.cli.plugin.web;

import dev.spriteatlas.format.tiled.TiledFile;
import dev.spriteatlas.support.diagnostics.FormatException;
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
        return new WebAsset(
                name,
                switch (Names.extension(name)) {
                    case "tmj" -> Kind.MAP;
                    case "tsx", "tsj", "tx", "tj", "tiled-project" -> Kind.MAP_PART;
                    case "png", "jpg", "jpeg", "webp", "avif" -> Kind.IMAGE;
                    case "wav", "ogg", "opus", "mp3", "m4a", "aac", "flac" -> Kind.SOUND;
                    case "json" -> TiledFile.isOne(file, name) ? ofTiledJson(name, file) : Kind.JSON;
                    default -> Kind.OTHER;
                });
    }

    private static Kind ofTiledJson(String name, Path file) throws IOException {
        try {
            return TiledFile.of(file, name).read().name().equals("map") ? Kind.MAP : Kind.MAP_PART;
        } catch (FormatException e) {
            throw new IOException(file + " is damaged", e);
        }
    }
}
