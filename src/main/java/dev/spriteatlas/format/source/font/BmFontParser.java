package dev.spriteatlas.format.source.font;

import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.geometry.Borders;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.options.Characters;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads AngelCode's BMFont format, in any {@link BmFontForm}. */
public final class BmFontParser {
    private static final int REPLACEMENT = 0xFFFD;
    private static final int ALL_CHANNELS = 15;

    private final Map<Integer, String> pages = new TreeMap<>();
    private final Map<Integer, Font.Glyph> glyphs = new TreeMap<>();
    private final Map<Integer, Integer> channels = new TreeMap<>();
    private final Map<Font.Kerning, Font.Kerning> kernings = new TreeMap<>(Font.Kerning.ORDER);
    private final List<String> warnings = new ArrayList<>();
    private final Map<String, BmFontTag> headers = new HashMap<>();
    private int charLines;

    private BmFontParser() {}

    public static BmFont parse(byte[] file) throws FormatException {
        BmFontParser parser = new BmFontParser();
        BmFontTag.readAll(file, parser::add);
        return parser.finish();
    }

    private void add(BmFontTag tag) throws FormatException {
        switch (tag.name()) {
            case "info", "common", "chars", "distancefield" -> headers.put(tag.name(), tag);
            case "page" -> pages.put(tag.length("id", 0), tag.text("file"));
            case "char" -> addGlyph(tag);
            case "kerning" -> {
                Font.Kerning pair = new Font.Kerning(
                        codePoint(tag, "first"),
                        codePoint(tag, "second"),
                        tag.number("amount", -Limits.SIDE, Limits.SIDE));
                kernings.put(pair, pair);
            }
            default -> {}
        }
        if (glyphs.size() > Characters.MOST || kernings.size() > Font.MOST_KERNINGS) {
            throw new FormatException("it has more than the limit of " + Characters.MOST + " glyphs or "
                    + Font.MOST_KERNINGS + " kerning pairs");
        }
    }

    /** BMFont calls the glyph for unknown characters -1, and Hiero calls it 0. */
    private static int codePoint(BmFontTag tag, String key) throws FormatException {
        int id = tag.number(key, -1, 0xFFFFFFFFL);
        if (id > Character.MAX_CODE_POINT || id < -1) {
            throw FormatException.atLine(
                    tag.line(), tag.name() + " has " + key + "=" + tag.text(key) + ", which is no character");
        }
        return id <= 0 ? REPLACEMENT : id;
    }

    private void addGlyph(BmFontTag tag) throws FormatException {
        charLines++;
        int codePoint = codePoint(tag, "id");
        Box box = new Box(
                tag.number("x", -Limits.SIDE, Limits.SIDE),
                tag.number("y", -Limits.SIDE, Limits.SIDE),
                tag.number("width", -Limits.SIDE, Limits.SIDE),
                tag.number("height", -Limits.SIDE, Limits.SIDE));
        // Hiero writes a glyph 0 and a line feed with no pixels.
        if (!box.isEmpty() || (codePoint != REPLACEMENT && !Character.isISOControl(codePoint))) {
            glyphs.put(
                    codePoint,
                    new Font.Glyph(
                            codePoint,
                            tag.length("page", 0),
                            box,
                            tag.length("xoffset", 0),
                            tag.length("yoffset", 0),
                            tag.number("xadvance", -Limits.SIDE, Limits.SIDE)));
            channels.put(codePoint, tag.length("chnl", ALL_CHANNELS));
        }
    }

    private BmFontTag header(String name) {
        return headers.getOrDefault(name, new BmFontTag(name, Map.of(), 0));
    }

    private BmFont finish() throws FormatException {
        if (!headers.containsKey("common") || glyphs.isEmpty()) {
            throw new FormatException(
                    "it has no " + (glyphs.isEmpty() ? "char" : "common") + " line; expected a BMFont file");
        }
        String promised = header("chars").text("count");
        // Several tools are out by one, for the glyph that they add.
        if (promised.matches("\\d{1,9}") && Integer.parseInt(promised) > charLines + 2) {
            warnings.add("it has " + charLines + " of the " + promised
                    + " characters that it announces, so it may be cut short");
        }
        if (pages.isEmpty()) {
            pages.put(0, "");
        }
        List<Integer> ids = List.copyOf(pages.keySet());
        List<Font.Glyph> onPages = new ArrayList<>();
        for (Font.Glyph glyph : glyphs.values()) {
            int page = glyph.box().isEmpty() || ids.size() == 1 ? 0 : Collections.binarySearch(ids, glyph.sprite());
            if (page < 0
                    || (ids.size() == 1
                            && glyph.sprite() > Math.max(0, ids.get(0))
                            && !glyph.box().isEmpty())) {
                throw new FormatException(
                        "char " + glyph.codePoint() + " is on page " + glyph.sprite() + ", which has no page line");
            }
            onPages.add(
                    new Font.Glyph(glyph.codePoint(), page, glyph.box(), glyph.left(), glyph.top(), glyph.advance()));
        }
        List<Font.Kerning> pairs = kernings.values().stream()
                .filter(pair -> pair.by() != 0 && glyphs.containsKey(pair.first()) && glyphs.containsKey(pair.next()))
                .toList();
        return new BmFont(
                new Font(metrics(), ids.size(), onPages, pairs),
                List.copyOf(pages.values()),
                header("common").text("packed").equals("1") ? channels : Map.of(),
                warnings);
    }

    private Font.Metrics metrics() throws FormatException {
        int lineHeight = header("common").number("lineheight", 1, Limits.SIDE);
        // A negative size says that it is the height of the letters, and not of the line.
        int size = Math.abs(header("info").length("size", 0));
        String padding = header("info").text("padding").replace(" ", "");
        int[] sides = padding.matches("(-?\\d{1,4},){3}-?\\d{1,4}")
                ? Stream.of(padding.split(",", -1)).mapToInt(Integer::parseInt).toArray()
                : new int[4];
        String field = header("distancefield").text("fieldtype").toLowerCase(Locale.ROOT);
        return new Font.Metrics(
                size == 0 ? lineHeight : size,
                lineHeight,
                header("common").length("base", lineHeight),
                new Borders(sides[3], sides[1], sides[0], sides[2]),
                field.isEmpty() ? "" : field.startsWith("m") ? "msdf" : "sdf",
                field.isEmpty() ? 0 : Math.max(1, header("distancefield").length("distancerange", 0) / 2));
    }
}
