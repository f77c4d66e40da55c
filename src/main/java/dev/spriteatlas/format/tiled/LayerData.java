package dev.spriteatlas.format.tiled;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the tiles of layers. One instance serves one file, and bounds all its layers together. */
final class LayerData {
    private static final long MOST_IN_A_MAP = 1 << 27;
    private static final int FARTHEST = 1 << 24;

    private long total;

    /** Gives a layer a chunk. Takes the place and size from {@code area}, which is the layer or a chunk as it was written. */
    Element addChunk(Element layer, Element area) throws FormatException {
        int width = area.whole("width", -1, 0, TileRuns.MOST_TILES);
        int height = area.whole("height", -1, 0, TileRuns.MOST_TILES);
        total += (long) width * height;
        if ((long) width * height > TileRuns.MOST_TILES || total > MOST_IN_A_MAP) {
            throw FormatException.atLine(
                    area.line(),
                    "the layer has " + Words.size(width, height) + " tiles; the limit is " + TileRuns.MOST_TILES
                            + " in a layer, and " + MOST_IN_A_MAP + " in a map");
        }
        Element chunk = new Element("chunk", area.line());
        for (String key : List.of("x", "y")) {
            chunk.values.put(key, String.valueOf(area.whole(key, 0, -FARTHEST, FARTHEST)));
        }
        chunk.set("width", width).set("height", height);
        layer.children.add(chunk);
        return chunk;
    }

    private static int size(Element chunk) {
        return Integer.parseInt(chunk.text("width")) * Integer.parseInt(chunk.text("height"));
    }

    static void fill(Element chunk, TileRuns tiles) throws FormatException {
        if (tiles.count() != size(chunk)) {
            throw FormatException.atLine(
                    chunk.line(),
                    "the layer has " + Words.count(tiles.count(), "tile") + "; expected " + chunk.text("width") + "x"
                            + chunk.text("height"));
        }
        chunk.tiles = tiles;
    }

    /** No more is inflated than the chunk's size allows. */
    static void fill(Element chunk, String base64, String compression) throws FormatException {
        TileRuns.Builder tiles = new TileRuns.Builder();
        try (InputStream in =
                inflating(new ByteArrayInputStream(Base64.getMimeDecoder().decode(base64)), compression, chunk)) {
            byte[] buffer = new byte[1 << 12];
            for (long left = (long) Integer.BYTES * size(chunk), read = 1; left > 0 && read > 0; left -= read) {
                read = in.readNBytes(buffer, 0, (int) Math.min(buffer.length, left));
                IntBuffer gids = ByteBuffer.wrap(buffer, 0, (int) read)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asIntBuffer();
                while (gids.hasRemaining()) {
                    tiles.add(gids.get());
                }
            }
            if (in.read() >= 0) {
                throw FormatException.atLine(
                        chunk.line(),
                        "the layer has more than its " + chunk.text("width") + "x" + chunk.text("height") + " tiles");
            }
        } catch (IOException | IllegalArgumentException e) {
            throw FormatException.atLine(
                    chunk.line(),
                    "the layer's data is damaged, or is not base64"
                            + (compression.isEmpty() ? "" : " of " + compression));
        }
        fill(chunk, tiles.build());
        chunk.content = compression.isEmpty() ? "" : base64.replaceAll("[^A-Za-z0-9+/=]", "");
    }

    private static InputStream inflating(InputStream in, String compression, Element chunk)
            throws IOException, FormatException {
        return switch (compression) {
            case "" -> in;
            case "zlib" -> new InflaterInputStream(in);
            case "gzip" -> new GZIPInputStream(in);
            case "zstd" -> Zstandard.inflated(in, chunk);
            default ->
                throw FormatException.atLine(
                        chunk.line(),
                        "the layer has the compression \"" + compression + "\"; expected zlib, gzip, zstd or none");
        };
    }

    /** A class apart, so that its library is loaded only for a map that needs it. */
    private static final class Zstandard {
        static InputStream inflated(InputStream in, Element chunk) throws IOException, FormatException {
            try {
                return new ZstdInputStreamNoFinalizer(in);
            } catch (LinkageError noNativeLibrary) {
                throw FormatException.atLine(
                        chunk.line(),
                        "the decoder of Zstandard cannot be loaded on this machine; give the map another Tile Layer Format in Tiled");
            }
        }
    }
}
