package dev.spriteatlas.format.source.font;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.diagnostics.FormatException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/** Reads the blocks of a binary BMFont file as the lines that its text form would have. */
final class BinaryTags {
    private static final int VERSION = 3;

    /** The format's manual counts bits from the highest, and tools differ in how they take that. */
    private static final int PACKED = 0x81;

    private final ByteBuffer block;
    private final BmFontTag.Sink sink;
    private final Map<String, String> values = new HashMap<>();

    private BinaryTags(ByteBuffer block, BmFontTag.Sink sink) {
        this.block = block.order(ByteOrder.LITTLE_ENDIAN);
        this.sink = sink;
    }

    static void readAll(byte[] file, BmFontTag.Sink sink) throws FormatException {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        try {
            int version = in.getInt() >>> 24;
            if (version != VERSION) {
                throw new FormatException("it has version " + version + " of BMFont's binary form, of which only "
                        + VERSION + " is read; export it again");
            }
            while (in.hasRemaining()) {
                int type = in.get();
                int size = in.getInt();
                if (size < 0 || size > in.remaining()) {
                    throw new FormatException("it is cut short, in its block of type " + type);
                }
                new BinaryTags(in.slice(in.position(), size), sink).read(type);
                in.position(in.position() + size);
            }
        } catch (BufferUnderflowException e) {
            throw new FormatException("it is cut short, or one of its blocks is", e);
        }
    }

    private void read(int type) throws FormatException {
        switch (type) {
            case 1 -> info();
            case 2 -> common();
            case 3 -> pages();
            case 4 -> chars();
            case 5 -> kernings();
            default -> {}
        }
    }

    private void info() throws FormatException {
        put("size", block.getShort());
        // Style, character set, stretch and supersampling.
        block.get(new byte[5]);
        values.put("padding", unsignedByte() + "," + unsignedByte() + "," + unsignedByte() + "," + unsignedByte());
        emit("info");
    }

    private void common() throws FormatException {
        putUnsigned("lineheight");
        put("base", block.getShort());
        putUnsigned("scalew", "scaleh", "pages");
        put("packed", (block.get() & PACKED) == 0 ? 0 : 1);
        emit("common");
    }

    private void pages() throws FormatException {
        for (int id = 0; block.hasRemaining(); id++) {
            int start = block.position();
            int length = 0;
            while (block.get() != 0) {
                length++;
            }
            put("id", id);
            values.put("file", UTF_8.decode(block.slice(start, length)).toString());
            emit("page");
        }
    }

    private void chars() throws FormatException {
        while (block.hasRemaining()) {
            put("id", block.getInt());
            putUnsigned("x", "y", "width", "height");
            put("xoffset", block.getShort());
            put("yoffset", block.getShort());
            put("xadvance", block.getShort());
            put("page", unsignedByte());
            put("chnl", unsignedByte());
            emit("char");
        }
    }

    private void kernings() throws FormatException {
        while (block.hasRemaining()) {
            put("first", block.getInt());
            put("second", block.getInt());
            put("amount", block.getShort());
            emit("kerning");
        }
    }

    private int unsignedByte() {
        return Byte.toUnsignedInt(block.get());
    }

    private void putUnsigned(String... keys) {
        for (String key : keys) {
            put(key, Short.toUnsignedInt(block.getShort()));
        }
    }

    private void put(String key, int value) {
        values.put(key, String.valueOf(value));
    }

    private void emit(String name) throws FormatException {
        sink.accept(new BmFontTag(name, Map.copyOf(values), 0));
    }
}
