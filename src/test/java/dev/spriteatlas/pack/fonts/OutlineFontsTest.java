package dev.spriteatlas.pack.fonts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.runtime.AtlasPage;
import dev.spriteatlas.runtime.SpriteFont;
import dev.spriteatlas.runtime.SpriteGlyph;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Glyphs;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TrueType;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the font of these tests, A is 300 by 300 units, starts 100 from the pen, and advances 500. */
class OutlineFontsTest extends InProject {
    private static final int WHITE = -1;

    @BeforeEach
    void addAFont() throws Exception {
        project.add(
                "ui.ttf",
                TrueType.ascii()
                        .glyph(0x416, 0, 0, 600, 700, 700)
                        .glyph(0x1F600, 0, 0, 500, 500, 600)
                        .withGpos());
    }

    private long renderings() {
        return project.log.lines.stream()
                .filter(line -> line.contains("Rendering"))
                .count();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachSizeAndVariantIsRenderedWithItsKerning(boolean gpos) throws Exception {
        project.add(
                "ui.ttf", gpos ? TrueType.ascii().withGpos() : TrueType.ascii().withKernTable());
        project.set("fontSizes=10,20 scales=1,2 fontStyle=crisp trim rotate algorithm=tight grid=2x2");
        assertThat(project.warnings()).isEmpty();
        Baked twice = new Baked(project.classes(), "atlas@2x");
        SpriteFont font = SpriteFont.of(twice.atlas, "ui-20");
        assertThat(twice.atlas.regions()).containsOnlyKeys("ui-10", "ui-20");
        assertThat(List.of(
                        font.size(),
                        font.lineHeight(),
                        font.base(),
                        font.glyphs().size()))
                .containsExactly(40, 40, 32, 95);
        assertThat(List.of(font.kerning('A', 'V'), font.kerning('V', 'A'), font.kerning('A', 'A')))
                .containsExactly(-8, -4, 0);
        assertThat(Glyphs.metrics(twice, "ui-20", 'A')).isEqualTo("12x12 at 4,20 advances 20");
        assertThat(Glyphs.metrics(project.baked(), "ui-10", 'A')).isEqualTo("3x3 at 1,5 advances 5");
        Art.assertSame(Glyphs.pixels(twice, "ui-20", 'A'), Art.solid(12, 12, WHITE), "A");
        assertThat(renderings()).isEqualTo(1);
    }

    @Test
    void aVariableFontAndItsFallbackTakeTheWeightWithinTheirRange() throws Exception {
        project.add("ui.ttf", TrueType.ascii().variable().withGpos())
                .add(
                        "more.ttf",
                        new TrueType()
                                .glyph(0xE9, 0, 0, 100, 100, 200)
                                .variable()
                                .withGpos());
        String settings = "ui.ttf/fontSizes=10\nui.ttf/fallback=more.ttf\nfontStyle=crisp\n";
        Baked regular = project.add("atlas.properties", settings).baked();
        assertThat(Glyphs.metrics(regular, "ui-10", 'A')).isEqualTo("6x3 at 1,5 advances 8");
        assertThat(Glyphs.metrics(regular, "ui-10", 0xE9)).isEqualTo("4x1 at 0,7 advances 5");
        Baked heaviest = project.add("atlas.properties", settings + "ui.ttf/fontWeight=1000")
                .baked();
        assertThat(Glyphs.metrics(heaviest, "ui-10", 'A')).isEqualTo("11x3 at 1,5 advances 13");
        assertThat(Glyphs.metrics(heaviest, "ui-10", 0xE9)).isEqualTo("9x1 at 0,7 advances 10");
        assertThat(SpriteFont.of(heaviest.atlas, "ui-10").kerning('A', 'V')).isEqualTo(-2);
    }

    @Test
    void aWebFontGivesTheGlyphsAndKerningOfItsTtf() throws Exception {
        byte[] font = TrueType.ascii().withGpos();
        Baked baked = project.add("ui.ttf", font)
                .add("web.woff", TrueType.woff(font))
                .set("fontSizes=20")
                .baked();
        Art.assertSame(baked.pixels("web-20"), baked.pixels("ui-20"), "the glyphs");
        assertThat(SpriteFont.of(baked.atlas, "web-20").kerning('A', 'V')).isEqualTo(-4);
    }

    @Test
    void aWebFontThatIsCutShortOrUnpacksPastTheLimitIsRefused() throws Exception {
        byte[] whole = TrueType.woff(TrueType.ascii().withGpos());
        project.add("short.woff", Arrays.copyOf(whole, whole.length - 9))
                .add(
                        "huge.woff",
                        ByteBuffer.wrap(whole.clone()).putInt(16, 3 << 30).array())
                .set("fontSizes=10");
        assertThat(project.failure().lines())
                .anyMatch(line -> line.contains("short.woff") && line.contains("cut short"))
                .anyMatch(line -> line.contains("huge.woff") && line.contains("the limit is 512 MiB"));
    }

    @Test
    void onlyASmoothFontHasSoftEdges() throws Exception {
        assertThat(IntStream.of(Glyphs.pixels(project.set("fontSizes=15").baked(), "ui-15", 'A')
                                .pixels())
                        .map(Image::alpha))
                .anyMatch(alpha -> alpha > 0 && alpha < 255);
        assertThat(IntStream.of(project.set("fontStyle=crisp")
                                .baked()
                                .pixels("ui-15")
                                .pixels())
                        .map(Image::alpha)
                        .distinct())
                .containsExactlyInAnyOrder(0, 255);
    }

    @Test
    void repaintingASpriteRendersNoGlyphAndADamagedCacheIsMended() throws Exception {
        project.addAll("a.png").set("fontSizes=10").bake();
        project.add("a.png", Art.noise(90, 90, 1)).bake();
        Map<String, String> incremental = project.outputs();
        assertThat(renderings()).isEqualTo(1);
        for (Path file : Folders.files(project.stateDirectory().resolve("pixels"))) {
            Files.write(
                    file, file.toString().endsWith(".png") ? Art.png(Art.noise(9, 9, 1)) : Files.readAllBytes(file));
        }
        Folders.delete(project.classes());
        project.bake();
        assertThat(project.outputs()).isEqualTo(incremental);
        assertThat(renderings()).isEqualTo(2);
    }

    @Test
    void aSavedTranslationAddsItsCharactersAndAMissingOneIsNamed() throws Exception {
        Path texts = project.base.resolve("i18n");
        Folders.write(texts.resolve("ru.properties"), "# \u4E00\r\nhello=\\u0416\\\\u4E01\r\n".getBytes(UTF_8));
        project.set("fontSizes=10 charactersFrom=i18n");
        assertThat(project.warnings()).isEmpty();
        assertThat(SpriteFont.of(project.baked().atlas, "ui-10").glyphs()).hasSize(96);
        Folders.write(
                texts.resolve("more/x.json"),
                "\uFEFF[\"\\ud83d\\ude00\u4E2D\u200D\"]".getBytes(StandardCharsets.UTF_16LE));
        assertThat(project.warnings())
                .containsExactly(
                        "src/main/sprites/ui.ttf lacks 1 character: \u4E2D (U+4E2D). <fallback> can name a font that has the missing ones.");
        assertThat(SpriteFont.of(project.baked().atlas, "ui-10").has(0x1F600)).isTrue();
        Folders.write(texts.resolve("de.properties"), "a=1\nb=f\u00FCr".getBytes(ISO_8859_1));
        assertThat(project.failure()).contains("i18n/de.properties:2   is not UTF-8");
    }

    @Test
    void aCopyMayHaveAnOutlineWhichIsScaledWithTheFont() throws Exception {
        project.add(
                        "atlas.properties",
                        "fontSizes=20\nfontStyle=crisp\nui.ttf/copy.edged=recolor ffffff ff0000, outline 1 000000")
                .set("scales=2");
        project.bake();
        Baked baked = new Baked(project.classes(), "atlas@2x");
        Image edged = Glyphs.pixels(baked, "edged-20", 'A');
        assertThat(Glyphs.metrics(baked, "edged-20", 'A')).isEqualTo("16x16 at 2,18 advances 22");
        assertThat(List.of(edged.get(1, 8), edged.get(2, 8))).containsExactly(Art.BLACK, Art.RED);
        assertThat(Glyphs.metrics(baked, "ui-20", 'A')).isEqualTo("12x12 at 4,20 advances 20");
    }

    @Test
    void anOutlineOfHalfAPixelIsHalfCoveredAndIsWholeAtTwiceTheScale() throws Exception {
        Baked baked = project.add("atlas.properties", "fontSizes=20\nfontStyle=crisp\nedit=outline 0.5 000000")
                .set("scales=1,2")
                .baked();
        Image edged = Glyphs.pixels(baked, "ui-20", 'A');
        assertThat(Glyphs.metrics(baked, "ui-20", 'A')).isEqualTo("8x8 at 1,9 advances 11");
        assertThat(List.of(edged.get(0, 4), edged.get(1, 4))).containsExactly(Image.rgba(0, 0, 0, 128), WHITE);
        Image twice = Glyphs.pixels(new Baked(project.classes(), "atlas@2x"), "ui-20", 'A');
        assertThat(List.of(twice.get(0, 7), twice.get(1, 7))).containsExactly(Art.BLACK, WHITE);
    }

    @Test
    void aSpriteTakesAFractionOfAnOutlineToo() throws Exception {
        Image edged = project.add("a.png", Art.solid(4, 4, Art.RED))
                .add("atlas.properties", "a.png/edit=outline 1.25 000000")
                .baked()
                .pixels("a");
        assertThat(IntStream.range(0, 3).map(x -> edged.get(x, 4)))
                .containsExactly(Image.rgba(0, 0, 0, 64), Art.BLACK, Art.RED);
    }

    @Test
    void anOutlinedMarkStaysOverItsLetter() throws Exception {
        Baked baked = project.add(
                        "ui.ttf",
                        TrueType.ascii().glyph(0x301, -400, 400, 300, 100, 0).withGpos())
                .add(
                        "atlas.properties",
                        "fontSizes=20\nfontStyle=crisp\ncharacters=\"A\", U+0301\nedit=outline 2 000000")
                .baked();
        // The mark is as wide as the A, and both start at 0 once the pen has moved on by 12.
        assertThat(Glyphs.metrics(baked, "ui-20", 'A')).isEqualTo("10x10 at 0,8 advances 12");
        assertThat(Glyphs.metrics(baked, "ui-20", 0x301)).isEqualTo("10x6 at -12,4 advances 0");
    }

    @Test
    void aFontThatNoPageHoldsHasSeveralSpritesAndNoAnimation() throws Exception {
        project.set("fontSizes=10 scales=1,4 maxWidth=128 maxHeight=128 fontStyle=crisp formats=phaser");
        assertThat(project.warnings()).singleElement().asString().contains("ui-10@4x", "phaser reads only one");
        Baked large = new Baked(project.classes(), "atlas@4x");
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("ui-10");
        assertThat(large.atlas.regions()).containsKeys("ui-10_0", "ui-10_1");
        assertThat(large.atlas.animations()).isEmpty();
        for (int c = '!'; c <= '~'; c++) {
            Art.assertSame(
                    Glyphs.pixels(large, "ui-10", c),
                    Art.solid(8 + 4 * (c % 4), 12 + 4 * (c % 5), WHITE),
                    Character.toString(c));
        }
    }

    @Test
    void aDistanceFieldKeepsItsValuesOnAPageOfItsOwn() throws Exception {
        project.addAll("a.png").set("fontSizes=40 fontStyle=sdf");
        Image plain = Glyphs.pixels(project.baked(), "ui-40", 'A');
        Baked lossy =
                project.set("premultiplyAlpha pageFormat=png8 formats=libgdx").baked();
        AtlasPage page = lossy.atlas.region("ui-40").page();
        assertThat(Glyphs.metrics(lossy, "ui-40", 'A')).isEqualTo("22x22 at -1,15 advances 20");
        assertThat(IntStream.range(0, 10).map(x -> Image.alpha(plain.get(x, 11))))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(Image.alpha(plain.get(4, 11)) + Image.alpha(plain.get(5, 11)))
                .as("the edge is at half")
                .isBetween(253, 258);
        Art.assertSame(Glyphs.pixels(lossy, "ui-40", 'A'), plain, "A");
        assertThat(page.isPremultiplied()).isFalse();
        assertThat(page.filter()).isEqualTo("linear");
        assertThat(lossy.atlas.region("a").page().isPremultiplied()).isTrue();
    }

    @Test
    void oneRunNamesEveryBadFont() throws Exception {
        byte[] whole = TrueType.ascii().withGpos();
        byte[] scrambled = whole.clone();
        Arrays.fill(scrambled, 200, scrambled.length, (byte) 0x7F);
        project.add("short.ttf", Arrays.copyOf(whole, whole.length / 2))
                .add("web.otf", "wOF2")
                .add("bad.ttf", scrambled)
                .add("other.ttf", whole);
        project.add("atlas.properties", "fontSizes=10\nui.ttf/fontSizes=5000\nother.ttf/characters=U+4E00-4E05");
        assertThat(project.failure().lines())
                .anyMatch(line -> line.contains("short.ttf") && line.contains("cut short"))
                .anyMatch(line -> line.contains("web.otf") && line.contains("woff2_decompress"))
                .anyMatch(line -> line.contains("bad.ttf") && line.contains("it is damaged"))
                .anyMatch(line -> line.contains("other.ttf") && line.contains("none of the 6 characters"))
                .anyMatch(line -> line.contains("ui.ttf")
                        && line.contains("5000 pixels does not fit a page, which has room for 4094x4094"));
    }

    @Test
    void libGdxReadsTheMetricsAndASkinFindsTheRegion() throws Exception {
        Files.move(
                project.sprite("ui.ttf"),
                Files.createDirectories(project.sprite("fonts")).resolve("ui.ttf"));
        project.set("fontSizes=20 fontStyle=crisp scales=1,2 formats=libgdx").bake();
        BitmapFont.BitmapFontData data = new BitmapFont.BitmapFontData(
                new FileHandle(project.classes().resolve("fonts/ui-20@2x.fnt").toFile()), true);
        SpriteGlyph expected = SpriteFont.of(new Baked(project.classes(), "atlas@2x").atlas, "fonts/ui-20")
                .glyph('A');
        BitmapFont.Glyph glyph = data.getGlyph('A');
        assertThat(List.of(
                        glyph.srcX,
                        glyph.srcY,
                        glyph.width,
                        glyph.xoffset,
                        glyph.yoffset,
                        glyph.xadvance,
                        glyph.getKerning('V')))
                .containsExactly(expected.x(), expected.y(), 12, 4, 20, 20, -8);
        assertThat(project.output("atlas@2x.atlas").lines()).contains("fonts/ui-20", "ui-20@2x");
    }

    @Test
    void aFontHasAConstantAViewAndReaderClassesThatOtherAtlasesLack() throws Exception {
        Folders.write(
                project.base.resolve("a.txt.mustache"),
                "{{#fonts}}{{name}} {{base}}{{#glyphs}} {{codePoint}}:{{advance}}{{/glyphs}}{{#kernings}} {{first}}{{next}}{{by}}{{/kernings}}{{/fonts}}"
                        .getBytes(UTF_8));
        project.addAll("a.png")
                .set("javaClass=g.S runtimePackage=g runtimeAdapters=java2d templates=a.txt.mustache")
                .bake();
        Path generated = project.base.resolve("target/generated-sources/atlas/g");
        assertThat(generated.resolve("SpriteText.java")).doesNotExist();
        project.set("fontSizes=10 fontStyle=crisp characters=\"AV\"").bake();
        assertThat(project.output("atlas.txt")).isEqualTo("ui-10 8 65:5 86:6 6586-2 8665-1");
        assertThat(generated.resolve("S.java")).content().contains("UI_10 = \"ui-10\"");
        assertThat(generated.resolve("SpriteText.java")).exists();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        U+41-43, u+0061 - U+0062 | ABCab
        "a,b", "c" | a,bc
        " !"#" | ` !"#`
        \u201Cab\u201D,0x63, | abc
        """)
    void charactersAreReadAsPeopleTypeThem(String typed, String expected) throws Exception {
        assertThat(PackOptions.CHARACTERS.parse(typed).value().codePoints())
                .isEqualTo(expected.codePoints().boxed().toList());
    }

    @Test
    void aTranslationMayHoldTheReplacementCharacter() throws Exception {
        Folders.write(project.base.resolve("a.txt"), "unknown: \uFFFD".getBytes(UTF_8));
        assertThat(project.set("fontSizes=10 charactersFrom=a.txt").warnings())
                .containsExactly(
                        "src/main/sprites/ui.ttf lacks 1 character: \uFFFD (U+FFFD). <fallback> can name a font that has the missing ones.");
    }
}
