package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Walks the frames and chunks of a file by their declared sizes, and gathers what they hold. */
final class Parser {
    private static final int FRAME_MAGIC = 0xF1FA;
    private static final int CEL_EXTRA = 0x2006;
    private static final int USER_DATA = 0x2020;
    private static final int HAS_TEXT = 1;

    /** Layers, cels, tags, slice keys and tilesets, of which a small file can hold millions. Each takes about this. */
    private static final int BYTES_PER_PART = 256;

    final Header header;
    final List<Layer> layers = new ArrayList<>();
    final List<FrameData> frames = new ArrayList<>();
    final List<Tag> tags = new ArrayList<>();
    final List<SliceTrack> slices = new ArrayList<>();
    final Map<Long, Tileset> tilesets = new HashMap<>();

    /** Each user data chunk belongs to the next of these: the object before it, or one tag after another. */
    private final Deque<Consumer<String>> awaitingUserData = new ArrayDeque<>();

    private final long memory;
    private long used;
    private Palette palette;
    private boolean hasNewPalette;

    /** Refuses a file whose structure takes more than {@code memory} bytes. */
    Parser(byte[] bytes, long memory) throws FormatException {
        this.memory = memory;
        Input in = new Input(ByteBuffer.wrap(bytes), "the file");
        header = Header.read(in);
        palette = Palette.black(header.colours());
        for (int frame = 1; frame <= header.frames(); frame++) {
            readFrame(in.readSized(in.readDword(), "frame " + frame), frame);
        }
    }

    /** An estimate of the memory that the parsed structure takes. */
    long used() {
        return used;
    }

    private void readFrame(Input in, int number) throws FormatException {
        if (in.readWord() != FRAME_MAGIC) {
            throw new FormatException("the magic number of frame " + number + " is wrong; expected 0xF1FA");
        }
        int shortCount = in.readWord();
        int millis = in.readWord();
        in.skip(2);
        long longCount = in.readDword();
        long chunks = longCount == 0 || (shortCount != 0xFFFF && shortCount != 0) ? shortCount : longCount;
        Palette before = palette;
        Map<Integer, Cel> cels = new HashMap<>();
        String chunkName = "a chunk of frame " + number;
        for (long i = 0; i < chunks; i++) {
            readChunk(in.readSized(in.readDword(), chunkName), cels);
        }
        count(palette.equals(before) ? 1 : 5);
        frames.add(new FrameData(Math.max(1, millis == 0 ? header.speed() : millis), palette, cels));
    }

    private void readChunk(Input in, Map<Integer, Cel> cels) throws FormatException {
        int type = in.readWord();
        if (type != USER_DATA && type != CEL_EXTRA) {
            awaitingUserData.clear();
        }
        switch (type) {
            // The specification gives 0x0011 for the 6-bit palette, and Aseprite looks for decimal 11.
            case 0x0004, 0x0011, 11 -> palette = hasNewPalette ? palette : palette.editOld(in, type != 0x0004);
            case 0x2019 -> {
                palette = palette.edit(in);
                hasNewPalette = true;
            }
            case 0x2004 -> {
                count(1);
                layers.add(new Layer(in, header, layers));
            }
            case 0x2005 -> {
                count(1);
                Cel cel = Cel.read(in, header, layers, frames);
                if (cel != null) {
                    cels.put(cel.layer().index, cel);
                    awaitingUserData.add(text -> cels.put(cel.layer().index, cel.withUserData(text)));
                }
            }
            case 0x2018 -> {
                List<Tag> read = Tag.readAll(in, header);
                count(read.size());
                for (Tag tag : read) {
                    int index = tags.size();
                    tags.add(tag);
                    awaitingUserData.add(text -> tags.set(index, tag.withUserData(text)));
                }
            }
            case USER_DATA -> readUserData(in);
            case 0x2021 -> {
                long count = in.readDword();
                in.skip(8);
                for (long i = 0; i < count; i++) {
                    readSlice(in);
                }
            }
            case 0x2022 -> awaitingUserData.add(readSlice(in)::setUserData);
            case 0x2023 -> {
                count(1);
                Tileset tileset = Tileset.read(in, header);
                tilesets.put(tileset.id(), tileset);
            }
            default -> {}
        }
    }

    private SliceTrack readSlice(Input in) throws FormatException {
        SliceTrack slice = SliceTrack.read(in);
        count(1 + slice.keys().size());
        slices.add(slice);
        return slice;
    }

    private void readUserData(Input in) throws FormatException {
        Consumer<String> owner = awaitingUserData.poll();
        if (owner != null && (in.readDword() & HAS_TEXT) != 0) {
            String text = in.readString();
            count(1 + text.length() / BYTES_PER_PART);
            owner.accept(text);
        }
    }

    private void count(int parts) throws FormatException {
        used += (long) parts * BYTES_PER_PART;
        Limits.checkMemory("its layers, cels, tags and slices", used, memory);
    }
}
