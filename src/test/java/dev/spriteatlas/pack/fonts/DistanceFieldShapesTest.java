package dev.spriteatlas.pack.fonts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteFont;
import dev.spriteatlas.runtime.SpriteGlyph;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real fonts have contours that overlap or run the wrong way round, which must not show in a distance field. */
class DistanceFieldShapesTest extends InProject {
    private static final String LATIN_GREEK_AND_CYRILLIC =
            "U+0020-052F,U+1C80-1C8F,U+1D00-1FFF,U+2C60-2C7F,U+2DE0-2DFF,U+A640-A69F,U+A720-A7FF,U+AB30-AB6F,U+FB00-FB06";

    /** At 48 pixels a field reaches 6, so its alpha changes by this much in half a pixel. */
    private static final int HALF_A_PIXEL = 128 / 6 / 2;

    private record Shape(Image image, int left, int top, boolean isField) {
        /** 1 inside, -1 outside, and 0 for a pixel that the edge runs through. */
        int side(int x, int y) {
            boolean inBox = x >= left && y >= top && x < left + image.width() && y < top + image.height();
            int alpha = inBox ? Image.alpha(image.get(x - left, y - top)) : 0;
            boolean edge = isField ? Math.abs(alpha - 128) <= HALF_A_PIXEL : alpha > 0 && alpha < 255;
            return edge ? 0 : Integer.signum(alpha - 128);
        }

        /** Hinting moves parts of a smooth glyph up or down, so a pixel may find its match in the row above or below. */
        boolean isWithinAPixelOf(Shape other) {
            return IntStream.range(0, image.pixels().length).allMatch(i -> {
                int x = left + i % image.width();
                int y = top + i / image.width();
                return IntStream.of(y - 1, y, y + 1).anyMatch(row -> other.side(x, row) * side(x, y) >= 0);
            });
        }
    }

    @ParameterizedTest
    @CsvSource({
        "fonts-noto-core, noto/NotoSans-Regular.ttf",
        "fonts-liberation2, liberation2/LiberationSans-Regular.ttf",
        "fonts-dejavu-core, dejavu/DejaVuSans.ttf"
    })
    void everyLetterHasTheShapeOfTheSmoothOne(String debianPackage, String file) throws Exception {
        Path font = Path.of("/usr/share/fonts/truetype", file);
        assumeTrue(Files.exists(font), "Skipped: Debian's " + debianPackage + " is not installed");
        assertThat(compareStyles(font)).isGreaterThan(1500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sdf-overlapping-contours", "sdf-reversed-contour"})
    void oddContoursLeaveNoHoles(String name) throws Exception {
        assertThat(compareStyles(Corpus.folder("faults/" + name).resolve("ui.ttf")))
                .isPositive();
    }

    /** Returns the number of glyphs. */
    private int compareStyles(Path font) throws Exception {
        project.add("ui.ttf", Files.readAllBytes(font)).set("fontSizes=48 characters=" + LATIN_GREEK_AND_CYRILLIC);
        Map<Integer, Shape> smooth = shapes(project.baked(), false);
        Map<Integer, Shape> fields = shapes(project.set("fontStyle=sdf").baked(), true);
        assertThat(fields.keySet()).isEqualTo(smooth.keySet());
        List<String> unlike = fields.keySet().stream()
                .filter(c -> !fields.get(c).isWithinAPixelOf(smooth.get(c))
                        || !smooth.get(c).isWithinAPixelOf(fields.get(c)))
                .map(c -> String.format("U+%04X", c))
                .toList();
        assertThat(unlike).isEmpty();
        return fields.size();
    }

    private static Map<Integer, Shape> shapes(Baked baked, boolean isField) {
        Map<String, Image> sprites = new HashMap<>();
        Map<Integer, Shape> shapes = new TreeMap<>();
        for (SpriteGlyph glyph : SpriteFont.of(baked.atlas, "ui-48").glyphs()) {
            if (glyph.width() > 0) {
                Image image = sprites.computeIfAbsent(glyph.sprite().name(), baked::pixels)
                        .crop(new Box(glyph.x(), glyph.y(), glyph.width(), glyph.height()));
                shapes.put(glyph.codePoint(), new Shape(image, glyph.left(), glyph.top(), isField));
            }
        }
        return shapes;
    }
}
