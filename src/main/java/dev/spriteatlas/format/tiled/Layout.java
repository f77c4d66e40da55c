package dev.spriteatlas.format.tiled;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * How a Tiled file is to be written.
 *
 * @param embedsTilesets whether a tileset that has a file of its own is written into the map
 * @param compressions those that a layer may keep. Any other layer is written as plain numbers
 * @param pathTo gives the path from the written file to the file of a name
 */
public record Layout(boolean json, boolean embedsTilesets, Set<String> compressions, UnaryOperator<String> pathTo) {
    public static final Set<String> ALL_COMPRESSIONS = Set.of("", "zlib", "gzip", "zstd");

    /** As UTF-8. The tiles are turned into text only while they are written. */
    public void write(Element root, OutputStream out) throws IOException {
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        if (json) {
            new JsonWriting(this, writer).file(root);
        } else {
            new XmlWriting(this, writer).file(root);
        }
        writer.write('\n');
        writer.flush();
    }

    /** The values of an element, with a path for each reference. */
    Map<String, String> valuesOf(Element element) {
        Map<String, String> values = new LinkedHashMap<>(element.values);
        element.reference().ifPresent(reference -> values.put(reference.key(), pathTo.apply(reference.name())));
        return values;
    }

    /** What is written for a map's tileset that has a file of its own: that tileset, or only the reference to it. */
    Element standIn(Element element) {
        if (!element.name().equals("tileset") || element.reference().isEmpty()) {
            return element;
        }
        Element written = new Element("tileset", element.line());
        written.set("firstgid", element.text("firstgid"));
        if (embedsTilesets) {
            written.values.putAll(element.values);
            written.values.keySet().removeAll(Set.of("version", "tiledversion", "source"));
            written.children.addAll(element.children);
            written.literals.addAll(element.literals);
            written.arrays.addAll(element.arrays);
        } else {
            written.refer("source", element.reference().get().name());
        }
        return written;
    }

    boolean keepsBase64(Element layer) {
        return layer.text("encoding").equals("base64") && compressions.contains(layer.text("compression"));
    }

    /** Compressed data is passed on as it was read, since the system's deflater gives other bytes on other machines. */
    static void writeBase64(Element chunk, Writer out) throws IOException {
        if (!chunk.content.isEmpty()) {
            out.write(chunk.content);
            return;
        }
        // A multiple of 3 and of 4, so that the parts join up with no padding between them.
        ByteBuffer part = ByteBuffer.allocate(3 << 12).order(ByteOrder.LITTLE_ENDIAN);
        chunk.tiles.forEachTile((gid, index) -> {
            if (!part.putInt(gid).hasRemaining() || index == chunk.tiles.count() - 1) {
                out.write(Base64.getEncoder().encodeToString(Arrays.copyOf(part.array(), part.position())));
                part.clear();
            }
        });
    }

    /** With commas between them, and the given text after the comma that ends a row. */
    static void writeNumbers(Element chunk, Writer out, String endOfRow) throws IOException {
        int width = Integer.parseInt(chunk.text("width"));
        StringBuilder part = new StringBuilder();
        chunk.tiles.forEachTile((gid, index) -> {
            if (index > 0) {
                part.append(',').append(index % width == 0 ? endOfRow : "");
            }
            if (part.append(Integer.toUnsignedLong(gid)).length() > 1 << 13) {
                out.append(part);
                part.setLength(0);
            }
        });
        out.append(part);
    }
}
