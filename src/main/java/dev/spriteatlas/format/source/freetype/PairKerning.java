package dev.spriteatlas.format.source.freetype;

import static java.util.Objects.requireNonNull;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Finds the kerning of pairs of characters by having HarfBuzz lay each pair out, which reads both GPOS and {@code kern}. */
final class PairKerning {
    /** The pairs grow with the square of this. */
    private static final int MOST_KERNED = 2_000;

    private final long face;
    private final long font;
    private final long buffer = HarfBuzz.hb_buffer_create();
    private final hb_feature_t.Buffer features;
    private final IntBuffer pair = BufferUtils.createIntBuffer(2);
    private final List<Kerned> kerned = new ArrayList<>();

    private record Kerned(int codePoint, int glyph, int advance) {}

    PairKerning(ByteBuffer file, int weight, List<Integer> characters) {
        this.face =
                HarfBuzz.hb_face_create(HarfBuzz.hb_blob_create(file, HarfBuzz.HB_MEMORY_MODE_READONLY, 0, null), 0);
        this.font = HarfBuzz.hb_font_create(face);
        HarfBuzz.hb_font_set_variation(font, tag("wght"), weight);
        // These would put other glyphs in the place of the pair's.
        List<String> unwanted = List.of("-liga", "-clig", "-calt", "-rlig", "-ccmp", "-locl", "-rvrn");
        this.features = hb_feature_t.calloc(unwanted.size());
        for (int i = 0; i < unwanted.size(); i++) {
            HarfBuzz.hb_feature_from_string(unwanted.get(i), features.get(i));
        }
        long inGpos = glyphsKernedByGpos();
        boolean hasKernTable = HarfBuzz.hb_blob_get_length(HarfBuzz.hb_face_reference_table(face, tag("kern"))) > 0;
        IntBuffer glyph = BufferUtils.createIntBuffer(1);
        for (int codePoint : characters) {
            if (HarfBuzz.hb_font_get_nominal_glyph(font, codePoint, glyph)
                    && (HarfBuzz.hb_set_is_empty(inGpos)
                            ? hasKernTable && !isSquare(codePoint)
                            : HarfBuzz.hb_set_has(inGpos, glyph.get(0)) || codePoint < 0x80)) {
                kerned.add(
                        new Kerned(codePoint, glyph.get(0), HarfBuzz.hb_font_get_glyph_h_advance(font, glyph.get(0))));
            }
        }
    }

    /** Chinese characters and Korean syllables each fill a square, and there are too many to try. */
    private static boolean isSquare(int codePoint) {
        return Character.isIdeographic(codePoint) || (codePoint >= 0xAC00 && codePoint <= 0xD7A3);
    }

    private static int tag(String name) {
        return HarfBuzz.hb_tag_from_string(name);
    }

    /** A HarfBuzz set. Only these need be tried, which keeps a font of thousands of glyphs quick. */
    private long glyphsKernedByGpos() {
        long lookups = HarfBuzz.hb_set_create();
        long glyphs = HarfBuzz.hb_set_create();
        IntBuffer kern = MemoryUtil.memCallocInt(2).put(0, tag("kern"));
        JNI.invokePPPPPV(
                face,
                tag("GPOS"),
                0L,
                0L,
                MemoryUtil.memAddress(kern),
                lookups,
                function("hb_ot_layout_collect_lookups"));
        IntBuffer lookup = BufferUtils.createIntBuffer(1).put(0, HarfBuzz.HB_SET_VALUE_INVALID);
        while (HarfBuzz.hb_set_next(lookups, lookup)) {
            JNI.invokePPPPPV(
                    face,
                    tag("GPOS"),
                    lookup.get(0),
                    0L,
                    glyphs,
                    0L,
                    0L,
                    function("hb_ot_layout_lookup_collect_glyphs"));
        }
        return glyphs;
    }

    /** LWJGL's class OpenType has these functions, but cannot be loaded, since it misspells the name of another. */
    private static long function(String name) {
        return HarfBuzz.getLibrary().getFunctionAddress(name);
    }

    Optional<String> warning() {
        return kerned.size() > MOST_KERNED
                ? Optional.of("only the first " + MOST_KERNED + " of its " + kerned.size()
                        + " kerned characters get their kerning")
                : Optional.empty();
    }

    /** In the font's own units, so that one run serves every size. */
    void write(DataOutputStream out) throws IOException {
        out.writeInt(HarfBuzz.hb_face_get_upem(face));
        // HarfBuzz would otherwise take the language from the locale.
        long language = HarfBuzz.hb_language_from_string("und");
        List<Kerned> tried = kerned.stream()
                .filter(each -> each.advance() > 0)
                .limit(MOST_KERNED)
                .toList();
        for (Kerned first : tried) {
            for (Kerned next : tried) {
                int by = between(first, next, language);
                if (by != 0) {
                    out.writeInt(first.codePoint());
                    out.writeInt(next.codePoint());
                    out.writeInt(by);
                }
            }
        }
        out.writeInt(-1);
    }

    private int between(Kerned first, Kerned next, long language) {
        HarfBuzz.hb_buffer_clear_contents(buffer);
        HarfBuzz.hb_buffer_add_codepoints(buffer, pair.put(0, first.codePoint()).put(1, next.codePoint()), 0, 2);
        HarfBuzz.hb_buffer_set_language(buffer, language);
        HarfBuzz.hb_buffer_guess_segment_properties(buffer);
        HarfBuzz.hb_shape(font, buffer, features);
        hb_glyph_info_t.Buffer glyphs = requireNonNull(HarfBuzz.hb_buffer_get_glyph_infos(buffer));
        hb_glyph_position_t.Buffer places = requireNonNull(HarfBuzz.hb_buffer_get_glyph_positions(buffer));
        boolean plain = glyphs.remaining() == 2
                && glyphs.get(0).cluster() == 0
                && glyphs.get(0).codepoint() == first.glyph()
                && glyphs.get(1).codepoint() == next.glyph();
        return plain
                ? places.get(0).x_advance()
                        - places.get(0).x_offset()
                        + places.get(1).x_offset()
                        - first.advance()
                : 0;
    }
}
