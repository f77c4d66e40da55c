package dev.spriteatlas.format.source.imageio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes the layers out of a Photoshop file. Only the flattened picture is read, yet TwelveMonkeys parses every layer first,
 * and refuses some that Photoshop writes. All that it needs of them is the sign of their count: a negative count says that the
 * flattened picture has transparency.
 */
final class PsdLayers {
    private static final int VERSION = 4;
    private static final int LAYER_BYTES = 46;

    private final ByteBuffer file;

    /** The large format, PSB, has some lengths in eight bytes. */
    private final int lengthBytes;

    private PsdLayers(ByteBuffer file) {
        this.file = file;
        this.lengthBytes = file.getShort(VERSION) == 2 ? Long.BYTES : Integer.BYTES;
    }

    /** Takes the start of the section of layers and masks. A truncated file throws {@link IndexOutOfBoundsException}. */
    static byte[] replacedByOneBlank(ByteBuffer file, int start) {
        PsdLayers layers = new PsdLayers(file);
        int content = start + layers.lengthBytes;
        int end = content + (int) Objects.checkIndex(layers.length(start), file.limit() - content + 1L);
        return layers.with(layers.section(layers.count(content, end) < 0), start, end);
    }

    private long length(int at) {
        return lengthBytes == Long.BYTES ? file.getLong(at) : Integer.toUnsignedLong(file.getInt(at));
    }

    /** A file of 16 bits has its layers in a tagged block further on. */
    private int count(int content, int end) {
        if (content == end) {
            return 0;
        }
        if (length(content) > 0) {
            return file.getShort(content + lengthBytes);
        }
        CharSequence section = ISO_8859_1.decode(file.slice(content, end - content));
        Matcher block = Pattern.compile("8B(?:IM|64)(?:Lr16|Layr)").matcher(section);
        return block.find() ? file.getShort(content + block.end() + lengthBytes) : 0;
    }

    private ByteBuffer section(boolean transparent) {
        int layerInfo = Short.BYTES + LAYER_BYTES;
        int content = transparent ? lengthBytes + layerInfo + Integer.BYTES : 0;
        ByteBuffer section = ByteBuffer.allocate(lengthBytes + content);
        section.putInt(lengthBytes - Integer.BYTES, content);
        if (transparent) {
            // The count; then no bounds and no channels; the blend mode; and 12 bytes for no mask, no ranges and no
            // name.
            section.position(2 * lengthBytes - Integer.BYTES).putInt(layerInfo).putShort((short) -1);
            section.put(new byte[18])
                    .put("8BIMnorm".getBytes(ISO_8859_1))
                    .putInt(0)
                    .putInt(12);
        }
        return section;
    }

    private byte[] with(ByteBuffer section, int start, int end) {
        byte[] replaced = new byte[start + section.capacity() + file.limit() - end];
        ByteBuffer.wrap(replaced)
                .put(file.slice(0, start))
                .put(section.clear())
                .put(file.slice(end, file.limit() - end));
        return replaced;
    }
}
