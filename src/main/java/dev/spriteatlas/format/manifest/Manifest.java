package dev.spriteatlas.format.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.graphics.atlas.Animation;
import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.graphics.atlas.Direction;
import dev.spriteatlas.graphics.atlas.Filter;
import dev.spriteatlas.graphics.atlas.Font;
import dev.spriteatlas.graphics.atlas.Frame;
import dev.spriteatlas.graphics.atlas.NormalMap;
import dev.spriteatlas.graphics.atlas.Page;
import dev.spriteatlas.graphics.atlas.Shape;
import dev.spriteatlas.graphics.atlas.Slice;
import dev.spriteatlas.graphics.atlas.Sprite;
import dev.spriteatlas.graphics.atlas.Texture;
import dev.spriteatlas.graphics.atlas.UserData;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The text of a manifest, version 1.
 *
 * @param hash the value of its last line
 */
public record Manifest(String text, String hash) {

    /** A file that describes the atlas in another format. Its path starts in the manifest's folder. */
    public record Export(String file, String format, Digest sha256) {}

    public static Manifest of(Atlas atlas, List<Export> exports, boolean draft) {
        StringBuilder out = new StringBuilder(64 * (1 + atlas.sprites().size())).append("atlas\t1\n");
        out.append(draft ? "draft\ttrue\n" : "");
        appendVariants(out, atlas);
        for (int index = 0; index < atlas.pages().size(); index++) {
            Page page = atlas.pages().get(index);
            out.append("page\t")
                    .append(page.file())
                    .append("\tw=")
                    .append(page.width())
                    .append("\th=")
                    .append(page.height());
            optional(out, "sha256", page.sha256());
            optional(out, "pma", atlas.premultiplied() && !page.holdsFields() ? "true" : null);
            Filter filter = atlas.filterOf(index);
            optional(out, "filter", filter.enlargesSmoothly() ? filter.word() : null);
            optional(out, "minMag", filter.isPlain() ? null : filter.pair());
            optional(out, "field", page.holdsFields() ? "true" : null);
            out.append('\n');
        }
        for (NormalMap map : atlas.normalMaps()) {
            out.append("normal\t").append(map.file()).append("\tpage=").append(map.page());
            out.append("\tsha256=").append(map.sha256()).append('\n');
        }
        for (Texture texture : atlas.textures()) {
            out.append("texture\t").append(texture.file()).append("\tpage=").append(texture.page());
            out.append("\tformat=")
                    .append(Names.of(texture.format()))
                    .append("\tlevels=")
                    .append(texture.levels());
            out.append("\tsha256=").append(texture.sha256()).append('\n');
        }
        for (Export export : exports) {
            out.append("export\t").append(export.file()).append("\tformat=").append(export.format());
            out.append("\tsha256=").append(export.sha256()).append('\n');
        }
        for (Sprite sprite : atlas.sprites()) {
            append(out, sprite);
        }
        for (Animation animation : atlas.animations()) {
            append(out, animation);
        }
        atlas.dataOf(Font.class).forEach((name, font) -> append(out, name, font));
        String hash = HexFormat.of().toHexDigits(fnv1a(out.toString().getBytes(UTF_8)));
        return new Manifest(out.append("hash\t").append(hash).append('\n').toString(), hash);
    }

    /** Whether the last line is the hash of the lines before it. Git may have changed the line ends. */
    static boolean hasRightHash(String text) {
        String plain = text.replace("\r\n", "\n");
        int last = plain.lastIndexOf("\nhash\t") + 1;
        String hash = HexFormat.of().toHexDigits(fnv1a(plain.substring(0, last).getBytes(UTF_8)));
        return plain.substring(last).strip().equals("hash\t" + hash);
    }

    private static void appendVariants(StringBuilder out, Atlas atlas) {
        if (!atlas.scale().isOne()) {
            out.append("scale\t").append(atlas.scale()).append('\n');
        }
        for (Scale other : new TreeSet<>(atlas.variants())) {
            if (!other.equals(atlas.scale())) {
                out.append("variant\t")
                        .append(atlas.baseName())
                        .append(other.suffix())
                        .append(ManifestListing.EXTENSION);
                out.append("\tscale=").append(other).append('\n');
            }
        }
    }

    private static void append(StringBuilder out, Sprite sprite) {
        Shape shape = sprite.shape();
        Box content = shape.content();
        out.append("sprite\t").append(sprite.name()).append("\tpage=").append(sprite.page());
        append(out, new Box(sprite.x(), sprite.y(), content.width(), content.height()));
        if (shape.isTrimmed()) {
            out.append("\tleft=").append(content.x()).append("\ttop=").append(content.y());
            out.append("\tfullW=").append(shape.fullWidth()).append("\tfullH=").append(shape.fullHeight());
        }
        optional(out, "rotate", sprite.isRotated() ? Names.of(sprite.rotation()) : null);
        optional(out, "pivot", shape.marks().pivot());
        optional(out, "split", shape.marks().split());
        optional(out, "pad", shape.marks().pad());
        optional(out, "merged", sprite.mergedArt());
        out.append('\n');
        for (Slice slice : shape.marks().slices()) {
            append(out.append("slice\t").append(slice.name()), slice.bounds());
            optional(out, "pivot", slice.pivot());
            optional(out, "split", slice.split());
            optionalText(out, "data", slice.userData());
            out.append('\n');
        }
        for (UserData data : shape.marks().userData()) {
            out.append("data\t").append(escaped(data.text()));
            optionalText(out, "layer", data.layer());
            out.append('\n');
        }
    }

    private static void append(StringBuilder out, Box box) {
        out.append("\tx=")
                .append(box.x())
                .append("\ty=")
                .append(box.y())
                .append("\tw=")
                .append(box.width())
                .append("\th=")
                .append(box.height());
    }

    private static void append(StringBuilder out, Animation animation) {
        out.append("animation\t").append(animation.name());
        optional(out, "direction", animation.direction() == Direction.FORWARD ? null : Names.of(animation.direction()));
        optional(out, "repeat", animation.repeat() == 0 ? null : animation.repeat());
        optionalText(out, "data", animation.userData());
        out.append('\n');
        for (Frame frame : animation.frames()) {
            out.append("frame\t")
                    .append(frame.sprite())
                    .append("\tms=")
                    .append(frame.millis())
                    .append('\n');
        }
    }

    private static void append(StringBuilder out, String name, Font font) {
        Font.Metrics metrics = font.metrics();
        out.append("font\t")
                .append(name)
                .append("\tlineHeight=")
                .append(metrics.lineHeight())
                .append("\tbase=")
                .append(metrics.base());
        optional(out, "size", metrics.size());
        optional(out, "field", metrics.isField() ? metrics.field() : null);
        optional(out, "spread", metrics.isField() ? metrics.spread() : null);
        out.append('\n');
        for (Font.Glyph glyph : font.glyphs()) {
            append(
                    out.append("glyph\t")
                            .append(glyph.codePoint())
                            .append("\tsprite=")
                            .append(font.spriteName(name, glyph.sprite())),
                    glyph.box());
            out.append("\tleft=")
                    .append(glyph.left())
                    .append("\ttop=")
                    .append(glyph.top())
                    .append("\tadvance=")
                    .append(glyph.advance());
            optional(out, "picture", font.pictures().contains(glyph.codePoint()) ? "true" : null);
            out.append('\n');
        }
        for (Font.Kerning pair : font.kernings()) {
            out.append("kerning\t")
                    .append(pair.first())
                    .append("\tnext=")
                    .append(pair.next())
                    .append("\tby=")
                    .append(pair.by())
                    .append('\n');
        }
    }

    private static void optional(StringBuilder out, String key, @Nullable Object value) {
        if (value != null) {
            out.append('\t').append(key).append('=').append(value);
        }
    }

    private static void optionalText(StringBuilder out, String key, String text) {
        optional(out, key, text.isEmpty() ? null : escaped(text));
    }

    /** Unlike a name, an artist's text may hold tabs and line breaks. */
    public static String escaped(String text) {
        return text.replace("\\", "\\\\")
                .replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }

    public static int fnv1a(byte[] bytes) {
        return fnv1a(0x811C9DC5, bytes);
    }

    /** Goes on from the hash of earlier bytes. */
    public static int fnv1a(int earlier, byte[] bytes) {
        int hash = earlier;
        for (byte b : bytes) {
            hash = (hash ^ (b & 0xFF)) * 0x01000193;
        }
        return hash;
    }
}
