package dev.spriteatlas.format.engine;

import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.api.FontView;
import dev.spriteatlas.api.Insets;
import dev.spriteatlas.api.SpriteView;
import dev.spriteatlas.support.names.Escaping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes fonts in AngelCode's BMFont format, which every engine reads in a way of its own. */
final class BmFontFiles {
    private static final int NO_BREAK_SPACE = 0xA0;

    private final FontView font;
    private final boolean xml;
    private final StringBuilder out = new StringBuilder();

    private BmFontFiles(FontView font, boolean xml) {
        this.font = font;
        this.xml = xml;
    }

    /** The font's name with the variant's scale, as in {@code ui-12@2x}. */
    static String stem(AtlasView atlas, FontView font) {
        return font.name() + atlas.name().substring(atlas.baseName().length());
    }

    /** Places are within the font's sprites. An AssetManager takes the names of the pages for those of regions. */
    static String forLibGdx(FontView font, List<String> regions) {
        List<String> pages = regions.stream().map(region -> region + ".png").toList();
        // libGDX draws the glyph 0 for a character that the font lacks.
        Stream<FontView.Glyph> forUnknown = font.glyphs().stream()
                .filter(glyph -> glyph.codePoint() == 0xFFFD)
                .map(glyph -> copy(glyph, 0));
        return new BmFontFiles(font, false)
                .write(
                        pages,
                        false,
                        Stream.concat(forUnknown, font.glyphs().stream()).toList());
    }

    /** Places are on the atlas's pages, which PixiJS loads by their URLs. */
    static String forPixi(AtlasView atlas, FontView font) {
        String up = "../".repeat((int) font.name().chars().filter(c -> c == '/').count());
        // PixiJS keeps one texture for each URL, and a game may have loaded the page with the filter "nearest".
        String query = font.field().isEmpty() ? "" : "?field";
        // With a plain @2x in the URL, PixiJS would take the places for half pixels.
        List<String> pages = font.sprites().stream()
                .map(sprite -> up
                        + PixiUrls.withoutResolution(
                                atlas.pages().get(sprite.page()).file())
                        + query)
                .toList();
        return new BmFontFiles(font, true).write(pages, true, font.glyphs());
    }

    /** For an engine that takes the glyphs from one sprite. Places are within that sprite. */
    static void writeForOneSprite(AtlasView atlas, ExportFiles files, String engine) {
        for (FontView font : atlas.fonts()) {
            if (font.sprites().size() > 1) {
                files.warn("The font " + stem(atlas, font) + " needs "
                        + font.sprites().size() + " pages, and " + engine
                        + " reads only one. Its export lacks the glyphs of the others, so allow larger pages.");
            }
            List<FontView.Glyph> first =
                    font.glyphs().stream().filter(glyph -> glyph.sprite() == 0).toList();
            files.write(
                    stem(atlas, font) + "." + engine + ".fnt",
                    new BmFontFiles(font, true)
                            .write(List.of(font.sprites().get(0).name()), false, first));
        }
    }

    private String write(List<String> pages, boolean onPages, List<FontView.Glyph> own) {
        List<FontView.Glyph> glyphs = withNoBreakSpace(own);
        Insets padding = font.padding();
        out.append(xml ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<font>\n" : "");
        tag(
                "info",
                "face",
                font.name(),
                "size",
                font.size(),
                "bold",
                0,
                "italic",
                0,
                "charset",
                "",
                "unicode",
                1,
                "stretchH",
                100,
                "smooth",
                1,
                "aa",
                1,
                "padding",
                List.of(padding.top(), padding.right(), padding.bottom(), padding.left()),
                "spacing",
                List.of(1, 1));
        SpriteView sprite = font.sprites().get(0);
        tag(
                "common",
                "lineHeight",
                font.lineHeight(),
                "base",
                font.base(),
                "scaleW",
                sprite.width(),
                "scaleH",
                sprite.height(),
                "pages",
                pages.size(),
                "packed",
                0);
        if (xml && !font.field().isEmpty()) {
            tag("distanceField", "fieldType", font.field(), "distanceRange", 2 * font.spread());
        }
        out.append(xml ? "<pages>\n" : "");
        for (int id = 0; id < pages.size(); id++) {
            tag("page", "id", id, "file", pages.get(id));
        }
        out.append(xml ? "</pages>\n" : "");
        open("chars", glyphs.size());
        glyphs.forEach(glyph -> glyph(glyph, onPages));
        out.append(xml ? "</chars>\n" : "");
        Set<Integer> present = glyphs.stream().map(FontView.Glyph::codePoint).collect(Collectors.toSet());
        List<FontView.Kerning> pairs = font.kernings().stream()
                .filter(pair -> present.contains(pair.first()) && present.contains(pair.next()))
                .toList();
        open("kernings", pairs.size());
        pairs.forEach(pair -> tag("kerning", "first", pair.first(), "second", pair.next(), "amount", pair.by()));
        return out.append(xml ? "</kernings>\n</font>\n" : "").toString();
    }

    /** Formatted numbers and French text have it, and no engine draws a space in its place. */
    private static List<FontView.Glyph> withNoBreakSpace(List<FontView.Glyph> glyphs) {
        if (glyphs.stream().anyMatch(glyph -> glyph.codePoint() == NO_BREAK_SPACE)) {
            return glyphs;
        }
        Stream<FontView.Glyph> added =
                glyphs.stream().filter(glyph -> glyph.codePoint() == ' ').map(space -> copy(space, NO_BREAK_SPACE));
        return Stream.concat(glyphs.stream(), added)
                .sorted(Comparator.comparingInt(FontView.Glyph::codePoint))
                .toList();
    }

    private static FontView.Glyph copy(FontView.Glyph glyph, int codePoint) {
        return new FontView.Glyph(
                codePoint,
                glyph.sprite(),
                glyph.x(),
                glyph.y(),
                glyph.width(),
                glyph.height(),
                glyph.left(),
                glyph.top(),
                glyph.advance());
    }

    private void glyph(FontView.Glyph glyph, boolean onPages) {
        SpriteView sprite = font.sprites().get(glyph.sprite());
        List<Object> fields = new ArrayList<>(List.of(
                "id",
                glyph.codePoint(),
                "x",
                glyph.x() + (onPages ? sprite.x() : 0),
                "y",
                glyph.y() + (onPages ? sprite.y() : 0),
                "width",
                glyph.width(),
                "height",
                glyph.height(),
                "xoffset",
                glyph.left(),
                "yoffset",
                glyph.top(),
                "xadvance",
                glyph.advance(),
                "page",
                glyph.sprite(),
                "chnl",
                15));
        // PixiJS would cut the id to 16 bits.
        if (xml && Character.isSupplementaryCodePoint(glyph.codePoint())) {
            fields.addAll(List.of("letter", Character.toString(glyph.codePoint())));
        }
        tag("char", fields.toArray());
    }

    private void open(String list, int count) {
        out.append(xml ? "<" + list + " count=\"" + count + "\">\n" : list + " count=" + count + "\n");
    }

    /** Takes each key with its value after it. */
    private void tag(String name, Object... fields) {
        out.append(xml ? "<" : "").append(name);
        for (int i = 0; i < fields.length; i += 2) {
            Object value = fields[i + 1];
            String text = value instanceof List<?> list
                    ? list.stream().map(String::valueOf).collect(Collectors.joining(","))
                    : value.toString();
            out.append(' ')
                    .append(fields[i])
                    .append('=')
                    .append(
                            xml
                                    ? '"' + Escaping.XML.apply(text) + '"'
                                    : value instanceof String ? '"' + text + '"' : text);
        }
        out.append(xml ? "/>\n" : "\n");
    }
}
