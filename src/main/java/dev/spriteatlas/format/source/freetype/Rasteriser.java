package dev.spriteatlas.format.source.freetype;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spriteatlas.graphics.font.DistanceField;
import dev.spriteatlas.options.FontStyle;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.lwjgl.BufferUtils;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_MM_Var;
import org.lwjgl.util.freetype.FT_Size_Metrics;
import org.lwjgl.util.freetype.FT_Var_Axis;
import org.lwjgl.util.freetype.FreeType;

/** Drives FreeType. Nothing is freed, since the JVM ends with the job. */
final class Rasteriser {
    /** FreeType counts in 64ths of a pixel. */
    private static final double UNIT = 64;

    private static final long AXIS_UNIT = 1 << 16;
    private static final int WEIGHT_AXIS = FreeType.FT_MAKE_TAG('w', 'g', 'h', 't');

    /** In the place of a table's tag. */
    private static final int WHOLE_FONT = 0;

    /** Where the fonts that Windows calls symbol fonts have their characters. */
    private static final int SYMBOLS = 0xF000;

    private final FT_Face face;
    private final FontStyle style;

    Rasteriser(ByteBuffer font, FontStyle style, int weight) throws FormatException {
        PointerBuffer pointer = BufferUtils.createPointerBuffer(1);
        check(FreeType.FT_Init_FreeType(pointer), "start");
        long library = pointer.get(0);
        check(FreeType.FT_New_Memory_Face(library, font, 0, pointer), "open it");
        this.face = FT_Face.create(pointer.get(0));
        this.style = style;
        if (!FreeType.FT_IS_SCALABLE(face)) {
            throw new FormatException("it has no outlines, only pictures of fixed sizes; export it as a BMFont");
        }
        if (face.charmap() == null) {
            check(FreeType.FT_Select_Charmap(face, FreeType.FT_ENCODING_MS_SYMBOL), "find its characters");
        }
        if (FreeType.FT_HAS_MULTIPLE_MASTERS(face)) {
            setWeight(weight);
        }
    }

    /** The other axes keep their defaults. */
    private void setWeight(int weight) throws FormatException {
        PointerBuffer pointer = BufferUtils.createPointerBuffer(1);
        check(FreeType.FT_Get_MM_Var(face, pointer), "read its axes");
        FT_Var_Axis.Buffer axes = FT_MM_Var.create(pointer.get(0)).axis();
        CLongBuffer place = BufferUtils.createCLongBuffer(axes.remaining());
        for (FT_Var_Axis axis : axes) {
            place.put(
                    axis.tag() == WEIGHT_AXIS
                            ? Math.max(axis.minimum(), Math.min(axis.maximum(), weight * AXIS_UNIT))
                            : axis.def());
        }
        check(FreeType.FT_Set_Var_Design_Coordinates(face, place.flip()), "give it the weight " + weight);
    }

    /** The font as a TTF or OTF, also if its file is a WOFF, in which HarfBuzz would find no kerning. */
    ByteBuffer unpacked() throws FormatException {
        CLongBuffer length = BufferUtils.createCLongBuffer(1);
        check(FreeType.FT_Load_Sfnt_Table(face, WHOLE_FONT, 0, null, length), "unpack it");
        ByteBuffer font = MemoryUtil.memAlloc((int) length.get(0));
        check(FreeType.FT_Load_Sfnt_Table(face, WHOLE_FONT, 0, font, length), "unpack it");
        return font;
    }

    Optional<String> warning() {
        return FreeType.FT_HAS_COLOR(face)
                ? Optional.of("it has glyphs in colour, of which only the plain shapes are rendered")
                : Optional.empty();
    }

    boolean has(int codePoint) {
        return glyphOf(codePoint) != 0;
    }

    private int glyphOf(int codePoint) {
        int glyph = FreeType.FT_Get_Char_Index(face, codePoint);
        boolean symbols = requireNonNull(face.charmap()).encoding() == FreeType.FT_ENCODING_MS_SYMBOL;
        return glyph == 0 && symbols && codePoint <= 0xFF
                ? FreeType.FT_Get_Char_Index(face, SYMBOLS + codePoint)
                : glyph;
    }

    void write(int size, List<Integer> characters, DataOutputStream out) throws IOException, FormatException {
        check(FreeType.FT_Set_Pixel_Sizes(face, 0, size), "give it the size " + size);
        FT_Size_Metrics metrics = requireNonNull(face.size()).metrics();
        int base = (int) Math.round(metrics.ascender() / UNIT);
        out.writeInt((int) Math.max(1, Math.round(metrics.height() / UNIT)));
        out.writeInt(base);
        for (int codePoint : characters) {
            FT_GlyphSlot slot = render(codePoint);
            FT_Bitmap bitmap = slot.bitmap();
            boolean blank = slot.outline().n_points() == 0 || bitmap.width() * bitmap.rows() == 0;
            int spread = style == FontStyle.SDF && !blank ? FreeTypeJob.spread(size) : 0;
            out.writeInt(codePoint);
            out.writeInt(blank ? 0 : bitmap.width() + 2 * spread);
            out.writeInt(blank ? 0 : bitmap.rows() + 2 * spread);
            out.writeInt(slot.bitmap_left() - spread);
            out.writeInt(base - slot.bitmap_top() - spread);
            out.writeInt((int) Math.round(slot.advance().x() / UNIT));
            byte[] alphas = blank ? new byte[0] : alphas(bitmap);
            // The field is made from the pixels. One from the contours has holes where they overlap or run backwards.
            out.write(spread == 0 ? alphas : DistanceField.of(alphas, bitmap.width(), bitmap.rows(), spread));
        }
        out.writeInt(-1);
    }

    private FT_GlyphSlot render(int codePoint) throws FormatException {
        // Light hinting sharpens the tops and bottoms of letters, and keeps their shapes. A pixel font needs no help.
        int hinting = switch (style) {
            case SMOOTH -> FreeType.FT_FT_LOAD_TARGET_LIGHT;
            case CRISP -> FreeType.FT_FT_LOAD_TARGET_MONO | FreeType.FT_LOAD_NO_AUTOHINT;
            case SDF -> FreeType.FT_LOAD_NO_HINTING;
        };
        String what = String.format("render U+%04X", codePoint);
        check(FreeType.FT_Load_Glyph(face, glyphOf(codePoint), hinting | FreeType.FT_LOAD_NO_BITMAP), what);
        FT_GlyphSlot slot = requireNonNull(face.glyph());
        Limits.checkImage(
                "the glyph that FreeType is to " + what,
                1 + slot.metrics().width() / (int) UNIT,
                1 + slot.metrics().height() / (int) UNIT);
        if (slot.outline().n_points() > 0) {
            int mode = style == FontStyle.CRISP ? FreeType.FT_RENDER_MODE_MONO : FreeType.FT_RENDER_MODE_NORMAL;
            check(FreeType.FT_Render_Glyph(slot, mode), what);
        }
        return slot;
    }

    private static byte[] alphas(FT_Bitmap bitmap) {
        ByteBuffer rows = requireNonNull(bitmap.buffer(bitmap.pitch() * bitmap.rows()));
        boolean mono = bitmap.pixel_mode() == FreeType.FT_PIXEL_MODE_MONO;
        int width = bitmap.width();
        byte[] alphas = new byte[width * bitmap.rows()];
        for (int i = 0; i < alphas.length; i++) {
            int row = i / width * bitmap.pitch();
            int x = i % width;
            alphas[i] = mono ? (byte) -((rows.get(row + x / 8) >> (7 - x % 8)) & 1) : rows.get(row + x);
        }
        return alphas;
    }

    private static void check(int error, String what) throws FormatException {
        if (error != 0) {
            throw new FormatException("it is damaged: FreeType cannot " + what + " ("
                    + requireNonNullElse(FreeType.FT_Error_String(error), "error " + error) + ")");
        }
    }
}
