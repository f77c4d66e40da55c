package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** Manifests made of text, with no pages behind them. */
public final class Manifests {
    private Manifests() {}

    static byte[] withHash(byte[] body) {
        int hash = 0x811C9DC5;
        for (byte b : body) {
            hash = (hash ^ (b & 0xFF)) * 0x01000193;
        }
        return ByteBuffer.allocate(body.length + 14)
                .put(body)
                .put(String.format("hash\t%08x\n", hash).getBytes(UTF_8))
                .array();
    }

    static ManifestParser parse(byte[] body) {
        return new ManifestParser(withHash(body), "atlas.manifest", Origin.of(path -> new byte[0]));
    }

    /** Parses, and asks every animation for frames. */
    public static void use(byte[] body) {
        for (SpriteAnimation animation : parse(body).animations.values()) {
            for (long time : new long[] {-1, 0, 77, animation.durationMillis(), Long.MAX_VALUE}) {
                animation.frameAt(time).page();
            }
        }
    }

    /** Parses a baked map, and asks every layer for a tile. */
    public static void useMap(byte[] body) {
        TileMap map = TileMap.from(AssetFiles.fromSource(path -> withHash(body)), "m.tmx");
        map.layers().forEach(layer -> layer.tileAt(1, 1).ifPresent(tile -> tile.frameAt(77)));
    }
}
