package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes a TrueType font of 1000 units to the em whose glyphs are rectangles, so that a test knows every pixel. */
public final class TrueType {
    private static final int ASCENT = 800;
    private static final int DESCENT = 200;

    private final NavigableMap<Integer, int[]> glyphs = new TreeMap<>();
    private final NavigableMap<Integer, NavigableMap<Integer, Integer>> pairs = new TreeMap<>();
    private boolean variable;

    /** Printable ASCII in several sizes, with A and V kerned. Every edge is on a whole pixel at 10, 20, 30 and so on pixels to the em. */
    public static TrueType ascii() {
        TrueType font =
                new TrueType().glyph(' ', 0, 0, 0, 0, 300).kern('A', 'V', -200).kern('V', 'A', -100);
        for (int c = '!'; c <= '~'; c++) {
            int width = 200 + 100 * (c % 4);
            font.glyph(c, 100, c % 3 == 0 ? -100 : 0, width, 300 + 100 * (c % 5), width + 200);
        }
        return font;
    }

    /** A rectangle from its bottom left corner, with y growing upwards from the baseline. */
    public TrueType glyph(int codePoint, int x, int y, int width, int height, int advance) {
        glyphs.put(codePoint, new int[] {x, y, width, height, advance});
        return this;
    }

    public TrueType kern(int first, int next, int by) {
        pairs.computeIfAbsent(first, unused -> new TreeMap<>()).put(next, by);
        return this;
    }

    /** Gives it weights from 100, its default, to 900. Each 100 widen every glyph and its advance by 100 units. */
    public TrueType variable() {
        variable = true;
        return this;
    }

    public byte[] withGpos() {
        return file("GPOS", gpos());
    }

    public byte[] withKernTable() {
        Table kern = new Table();
        int count = pairs.values().stream().mapToInt(Map::size).sum();
        kern.words(0, 1, 0, 14 + 6 * count, 1, count, 0, 0, 0);
        pairs.forEach((first, row) -> row.forEach((next, by) -> kern.words(id(first), id(next), by)));
        return file("kern", kern);
    }

    /** The same font as a web font. */
    public static byte[] woff(byte[] font) {
        ByteBuffer bytes = ByteBuffer.wrap(font);
        int count = bytes.getChar(4);
        int start = 44 + 20 * count;
        Table directory = new Table();
        Table contents = new Table();
        for (int entry = 12; entry < 12 + 16 * count; entry += 16) {
            int offset = bytes.getInt(entry + 8);
            byte[] plain = Arrays.copyOfRange(font, offset, offset + bytes.getInt(entry + 12));
            byte[] packed = Zlib.deflate(plain);
            byte[] stored = packed.length < plain.length ? packed : plain;
            directory.longs(bytes.getInt(entry), start + contents.size(), stored.length, plain.length, 0);
            contents.writeBytes(Arrays.copyOf(stored, (stored.length + 3) & ~3));
        }
        return new Table()
                .tag("wOFF")
                .longs(bytes.getInt(0), start + contents.size())
                .words(count, 0)
                .longs(font.length, 0, 0, 0, 0, 0, 0)
                .add(directory)
                .add(contents)
                .toByteArray();
    }

    private static final class Table extends ByteArrayOutputStream {
        Table words(int... words) {
            for (int word : words) {
                write(word >> 8);
                write(word);
            }
            return this;
        }

        Table longs(int... longs) {
            IntStream.of(longs).forEach(value -> words(value >> 16, value));
            return this;
        }

        Table tag(String tag) {
            writeBytes(tag.getBytes(UTF_8));
            return this;
        }

        Table add(Table other) {
            writeBytes(other.toByteArray());
            return this;
        }
    }

    private int id(int codePoint) {
        return 1 + glyphs.headMap(codePoint).size();
    }

    /** One script, one feature, and one lookup that lists pairs. */
    private Table gpos() {
        Table sets = new Table();
        Table offsets = new Table();
        Table coverage = new Table().words(1, pairs.size());
        int header = 10 + 2 * pairs.size();
        pairs.forEach((first, row) -> {
            coverage.words(id(first));
            offsets.words(header + sets.size());
            sets.words(row.size());
            row.forEach((next, by) -> sets.words(id(next), by));
        });
        return new Table()
                .words(1, 0, 10, 30, 44)
                .words(1)
                .tag("DFLT")
                .words(8, 4, 0, 0, 0xFFFF, 1, 0)
                .words(1)
                .tag("kern")
                .words(8, 0, 1, 0)
                .words(1, 4, 2, 0, 1, 8)
                .words(1, header + sets.size(), 4, 0, pairs.size())
                .add(offsets)
                .add(sets)
                .add(coverage);
    }

    /** For each glyph, how its four corners and its four points of metrics move at the heaviest weight. */
    private Table gvar() {
        Table offsets = new Table().longs(0, 0);
        Table moves = new Table();
        for (int[] glyph : glyphs.values()) {
            if (glyph[2] > 0) {
                // One tuple with its own peak and points. Then: all points, 8 words for x, 8 zeros for y, and padding.
                moves.words(1, 10, 19, 0xA000, 0x4000).words(0x0047, 0, 0, 800, 800, 0, 800, 0, 0, 0x8700);
            }
            offsets.longs(moves.size());
        }
        int start = 20 + offsets.size();
        return new Table()
                .words(1, 0, 1, 0)
                .longs(start)
                .words(glyphs.size() + 1, 1)
                .longs(start)
                .add(offsets)
                .add(moves);
    }

    private byte[] file(String kerningTag, Table kerning) {
        Table glyf = new Table();
        Table loca = new Table().longs(0, 0);
        Table hmtx = new Table().words(500, 0);
        Table cmap =
                new Table().words(0, 1, 3, 10).longs(12).words(12, 0).longs(16 + 12 * glyphs.size(), 0, glyphs.size());
        int id = 0;
        for (Map.Entry<Integer, int[]> glyph : glyphs.entrySet()) {
            int[] g = glyph.getValue();
            if (g[2] > 0) {
                glyf.words(1, g[0], g[1], g[0] + g[2], g[1] + g[3], 3, 0, 0x0101, 0x0101)
                        .words(g[0], 0, g[2], 0, g[1], g[3], 0, -g[3], 0);
            }
            loca.longs(glyf.size());
            hmtx.words(g[4], g[0]);
            cmap.longs(glyph.getKey(), glyph.getKey(), ++id);
        }
        Map<String, Table> tables =
                new TreeMap<>(Map.of(kerningTag, kerning, "cmap", cmap, "glyf", glyf, "loca", loca, "hmtx", hmtx));
        tables.put(
                "head",
                new Table()
                        .longs(0x10000, 0, 0, 0x5F0F3CF5)
                        .words(3, 1000)
                        .longs(0, 0, 0, 0)
                        .words(0, -DESCENT, 1000, ASCENT, 0, 8, 2, 1, 0));
        tables.put(
                "hhea",
                new Table()
                        .longs(0x10000)
                        .words(ASCENT, -DESCENT, 0, 1000, 0, 0, 1000, 1, 0, 0, 0, 0, 0, 0, 0, id + 1));
        tables.put("maxp", new Table().longs(0x10000).words(id + 1, 4, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0));
        if (variable) {
            Table axis = new Table().tag("wght").words(100, 0, 100, 0, 900, 0, 0, 256);
            tables.put("fvar", new Table().words(1, 0, 16, 2, 1, 20, 0, 8).add(axis));
            tables.put("gvar", gvar());
            tables.put("name", new Table().words(0, 1, 18, 3, 1, 0x409, 256, 2, 0, 'W'));
        }
        Table directory = new Table().longs(0x10000).words(tables.size(), 0, 0, 0);
        Table contents = new Table();
        tables.forEach((tag, table) -> {
            directory.tag(tag).longs(0, 12 + 16 * tables.size() + contents.size(), table.size());
            contents.add(table).writeBytes(new byte[-table.size() & 3]);
        });
        return directory.add(contents).toByteArray();
    }
}
