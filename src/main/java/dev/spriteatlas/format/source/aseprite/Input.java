package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads the little-endian types of the specification from one part of a file, and refuses to pass its end. */
final class Input {
    private final ByteBuffer bytes;
    private final String part;

    Input(ByteBuffer bytes, String part) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
        this.part = part;
    }

    int readByte() throws FormatException {
        return Byte.toUnsignedInt(need(1).get());
    }

    int readWord() throws FormatException {
        return need(2).getChar();
    }

    int readShort() throws FormatException {
        return need(2).getShort();
    }

    long readDword() throws FormatException {
        return Integer.toUnsignedLong(readLong());
    }

    /** The specification's LONG has 32 bits. */
    int readLong() throws FormatException {
        return need(4).getInt();
    }

    String readString() throws FormatException {
        return Names.normalize(Texts.decodeUtf8(readBytes(readWord())));
    }

    ByteBuffer readBytes(long count) throws FormatException {
        ByteBuffer slice = need(count).slice(bytes.position(), (int) count);
        skip((int) count);
        return slice;
    }

    ByteBuffer readRest() throws FormatException {
        return readBytes(bytes.remaining());
    }

    /** The rest of a frame or chunk, whose size has just been read and counts its own four bytes. */
    Input readSized(long size, String name) throws FormatException {
        if (size < 6) {
            throw new FormatException(name + " declares " + size + " bytes; expected at least 6");
        }
        return new Input(readBytes(size - 4), name);
    }

    void skip(int count) throws FormatException {
        need(count).position(bytes.position() + count);
    }

    private ByteBuffer need(long count) throws FormatException {
        if (count > bytes.remaining()) {
            throw new FormatException(part + " is truncated: expected " + Words.count(count, "more byte") + ", found "
                    + bytes.remaining());
        }
        return bytes;
    }
}
