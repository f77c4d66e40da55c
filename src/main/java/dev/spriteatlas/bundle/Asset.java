package dev.spriteatlas.bundle;

import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.names.Names;
import java.util.List;
import java.util.Set;

/**
 * A file to bundle, which is named by its path.
 *
 * @param isBaked false for a file as the user has saved it
 */
record Asset(InputFile input, int type, boolean isBaked) {
    static final int OTHER = 0;
    static final int ATLAS = 6;

    /** For each type's code, the extensions that have it. Codes are stored in bundles, so they never change. */
    private static final List<Set<String>> EXTENSIONS = List.of(
            Set.of(),
            Set.of("png", "jpg", "jpeg", "gif", "bmp", "webp", "tga", "svg"),
            Set.of("wav", "ogg", "mp3", "flac", "opus", "aiff", "m4a", "mid", "mod", "xm"),
            Set.of(
                    "txt",
                    "md",
                    "csv",
                    "json",
                    "xml",
                    "yaml",
                    "yml",
                    "toml",
                    "ini",
                    "properties",
                    "atlas",
                    "lua",
                    "glsl",
                    "vert",
                    "frag"),
            Set.of("ttf", "otf", "fnt", "woff", "woff2"),
            Set.of("tmx", "tmj", "tsx", "tsj", "ldtk", "lvl", "level", "map"),
            Set.of(),
            Set.of("ktx", "ktx2", "dds"));

    String name() {
        return input.path();
    }

    static int typeOf(String name) {
        String extension = Names.extension(name);
        for (int type = 0; type < EXTENSIONS.size(); type++) {
            if (EXTENSIONS.get(type).contains(extension)) {
                return type;
            }
        }
        return OTHER;
    }
}
