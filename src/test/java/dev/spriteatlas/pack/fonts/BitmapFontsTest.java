package dev.spriteatlas.pack.fonts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteFont;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.BmFonts;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Glyphs;
import dev.spriteatlas.testing.InProject;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BitmapFontsTest extends InProject {
    private static final Image PAGE = Art.noise(16, 8, 1);
    private static final String TEXT = """
        info face="My Font" size=-8 padding=0,0,0,0
        common lineHeight=10 base=8 scaleW=16 scaleH=8 pages=1 packed=0
        page id=0 file="pixels.png"
        chars count=3
        char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15
        char id=65   x=0 y=0 width=4 height=6 xoffset=0 yoffset=2 xadvance=6 page=0 chnl=15 letter="A"
        char id=86 x=4 y=1 width=5 height=5 xoffset=-1 yoffset=3 xadvance=4.4 page=0 chnl=15
        kernings count=2
        kerning first=65 second=86 amount=-2
        kerning first=65 second=99 amount=-2
        """;

    private static String xml() {
        return "<?xml version='1.0'?>\n<font>\n"
                + TEXT.lines()
                        .map(line -> "<" + line.replaceAll("=([^\\s\"]+)", "=\"$1\"") + "/>")
                        .collect(Collectors.joining("\n"))
                + "</font>";
    }

    static Stream<byte[]> savings() {
        return Stream.of(
                TEXT.getBytes(UTF_8),
                ("\uFEFF" + TEXT.replace("\n", "\r\n")).getBytes(UTF_8),
                TEXT.getBytes(StandardCharsets.UTF_16),
                TEXT.replace("My Font", "F\u00FC").replace(" x", "\tx").getBytes(ISO_8859_1),
                TEXT.replace("pixels.png", "C:\\art\\Pixels.PNG").getBytes(UTF_8),
                xml().getBytes(UTF_8),
                xml().getBytes(StandardCharsets.UTF_16),
                BmFonts.JSON.getBytes(UTF_8),
                BmFonts.CONVERTED_JSON.getBytes(UTF_8),
                BmFonts.binary());
    }

    @ParameterizedTest
    @MethodSource("savings")
    void aBmFontKeepsItsImageUnderItsOwnName(byte[] file) throws Exception {
        project.add("ui/title.fnt", file).add("ui/pixels.png", PAGE).set("alsoRead=fonts trim grid=4x4");
        assertThat(project.warnings()).isEmpty();
        Baked baked = project.baked();
        assertThat(baked.atlas.regions()).containsOnlyKeys("ui/title");
        Art.assertSame(baked.pixels("ui/title"), PAGE, "the page");
        assertThat(project.output("atlas.manifest")).contains("""
        font\tui/title\tlineHeight=10\tbase=8\tsize=8
        glyph\t32\tsprite=ui/title\tx=0\ty=0\tw=0\th=0\tleft=0\ttop=0\tadvance=4
        glyph\t65\tsprite=ui/title\tx=0\ty=0\tw=4\th=6\tleft=0\ttop=2\tadvance=6
        glyph\t86\tsprite=ui/title\tx=4\ty=1\tw=5\th=5\tleft=-1\ttop=3\tadvance=4
        kerning\t65\tnext=86\tby=-2
        hash""");
    }

    @ParameterizedTest
    @MethodSource("savings")
    void aBmFontIsKnownByItsContent(byte[] file) throws Exception {
        for (String extension : List.of("xml", "json", "txt", "bin")) {
            project.add(extension + "/pixels." + extension, file).add(extension + "/pixels.png", PAGE);
        }
        assertThat(project.warnings()).isEmpty();
        assertThat(SpriteFont.names(project.baked().atlas))
                .containsExactly("bin/pixels", "json/pixels", "txt/pixels", "xml/pixels");
        assertThat(SpriteFont.names(project.set("alsoRead=sheets").baked().atlas))
                .isEmpty();
    }

    @Test
    void otherFilesAreNoFonts() throws Exception {
        project.add("pixels.png", PAGE)
                .add(
                        "en.json",
                        "{\"common\": {\"lineHeight\": \"Spacing\"}, \"chars\": [\"Ann\"], \"xadvance\": \"Go\"}")
                .add("en.xml", "<texts><common lineHeight='2'/><chars/></texts>")
                .add("style.xml", "<font family='a'><info/></font>")
                .add("notes.txt", "info about the font\ncommon mistakes")
                .add("BMF.txt", "BMF is short for BMFont")
                .add("sheet.png", PAGE)
                .add(
                        "sheet.xml",
                        "<TextureAtlas><SubTexture name='font' x='0' y='0' width='4' height='4'/></TextureAtlas>");
        assertThat(project.warnings()).isEmpty();
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("pixels", "sheet/font");
    }

    @Test
    void ofTwoFormsOfOneFontTheFntIsRead() throws Exception {
        project.add("a.fnt", TEXT).add("a.bin", BmFonts.binary()).add("pixels.png", PAGE);
        assertThat(project.warnings())
                .singleElement()
                .asString()
                .containsSubsequence("Leaving out", "a.bin, since", "a.fnt describes");
    }

    @Test
    void aCopyThatStillNamesTheFirstFontsImageGetsItsOwn() throws Exception {
        Image pink = Art.noise(16, 8, 2);
        project.add("pixels.xml", xml())
                .add("pixels.png", PAGE)
                .add("pink.xml", xml())
                .add("pink.png", pink);
        assertThat(project.warnings()).singleElement().asString().contains("pink.xml: it names another font's image");
        Art.assertSame(project.baked().pixels("pink"), pink, "the copy");
    }

    @Test
    void damagedBinaryAndJsonFilesAreNamed() throws Exception {
        project.add("pixels.png", PAGE)
                .add("a.bin", Arrays.copyOf(BmFonts.binary(), 80))
                .add("b.json", BmFonts.JSON.substring(0, 200))
                .add("c.fnt", "{\"a\":" + "[".repeat(100_000));
        assertThat(project.failure())
                .containsSubsequence("c.fnt", "limit of 16", "a.bin", "cut short", "b.json", "not valid JSON");
    }

    @Test
    void phaserRefusesADistanceField() throws Exception {
        project.add("a.fnt", TEXT.replace("padding=0,0,0,0", "padding=3,3,3,3")).add("pixels.png", PAGE);
        assertThat(project.set("formats=phaser").warnings()).isEmpty();
        assertThat(project.set("fontStyle=sdf").failure())
                .contains("cannot draw a distance field", "fontStyle=smooth")
                .doesNotContain("threw");
    }

    @ParameterizedTest
    @CsvSource({"pixi, a.pixi.fnt", "phaser, a.phaser.fnt", "starling, a.starling.fnt", "libgdx, a.fnt"})
    void anExportHasASpaceForAMissingNoBreakSpace(String format, String file) throws Exception {
        project.add("a.fnt", TEXT)
                .add("pixels.png", PAGE)
                .set("formats=" + format)
                .bake();
        assertThat(project.output(file).replace("\"", ""))
                .contains("chars count=4")
                .containsPattern("id=160 .* width=0 .* xadvance=4 ");
        project.add("a.fnt", TEXT.replace("char id=65", "char id=160")).bake();
        assertThat(project.output(file).replace("\"", ""))
                .contains("chars count=3")
                .containsPattern("id=160 .* xadvance=6 ");
    }

    @Test
    void eachGlyphIsResampledByItselfAndKeepsItsBaseline() throws Exception {
        Image page = Art.solid(16, 8, Art.BLUE);
        page.paste(Art.solid(4, 8, Art.RED), 0, 0);
        project.add("a.fnt", TEXT)
                .add("pixels.png", page)
                .set("alsoRead=all scales=0.5,2")
                .bake();
        Baked half = new Baked(project.classes(), "atlas@0.5x");
        Baked twice = new Baked(project.classes(), "atlas@2x");
        Art.assertSame(Glyphs.pixels(twice, "a", 'A'), Art.solid(8, 12, Art.RED), "A");
        assertThat(Glyphs.metrics(twice, "a", 'V')).isEqualTo("10x10 at -2,6 advances 8");
        assertThat(Glyphs.metrics(half, "a", 'A')).isEqualTo("2x3 at 0,1 advances 3");
        assertThat(Glyphs.metrics(half, "a", 'V')).isEqualTo("3x3 at -1,1 advances 2");
        assertThat(SpriteFont.of(half.atlas, "a").kerning('A', 'V')).isEqualTo(-1);
    }

    @Test
    void aSkinsFontIsARegionOfItsSheet() throws Exception {
        project.add("font.fnt", TEXT)
                .add("skin.png", Art.placed(PAGE, 3, 2, 30, 30))
                .add("skin.atlas", "skin.png\nsize:30,30\nfont\nbounds:3,2,16,8\nok\nbounds:20,20,4,4\n");
        Baked baked = project.set("alsoRead=all partName={part}").baked();
        assertThat(baked.atlas.regions()).containsOnlyKeys("font", "ok");
        Art.assertSame(Glyphs.pixels(baked, "font", 'V'), PAGE.crop(new Box(4, 1, 5, 5)), "V");
    }

    @Test
    void glyphsInChannelsOrInGreyBecomeWhite() throws Exception {
        project.add("a.fnt", TEXT.replace("packed=0", "packed=1").replace("chnl=15", "chnl=2"))
                .add("pixels.png", PAGE)
                .set("alsoRead=all");
        assertThat(Glyphs.pixels(project.baked(), "a", 'A').get(1, 2))
                .isEqualTo(Image.rgba(255, 255, 255, Image.green(PAGE.get(1, 2))));
        Image grey = Art.solid(16, 8, Art.BLACK);
        grey.set(1, 2, Image.rgba(70, 70, 70, 255));
        assertThat(Glyphs.pixels(
                                project.add("a.fnt", TEXT)
                                        .add("pixels.png", grey)
                                        .baked(),
                                "a",
                                'A')
                        .get(1, 2))
                .isEqualTo(Image.rgba(255, 255, 255, 70));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pixels.png | lost.png | its image "lost.png" is missing
        width=4 | width=four | char has width=four; expected a number
        info face | BMF | of BMFont's binary form, of which only 3 is read
        xadvance=6 page=0 | xadvance=6 page=1 | char 65 is on page 1, which has no page line
        """)
    void aBadFileFailsTheBuildUnlessFontsAreLeftOut(String good, String bad, String reason) throws Exception {
        project.add("a.fnt", TEXT.replace(good, bad)).add("pixels.png", PAGE);

        assertThat(project.failure()).contains("a.fnt", reason);
        assertThat(project.set("alsoRead=none").baked().atlas.regions()).containsOnlyKeys("pixels");
    }

    @Test
    void aGridTakesItsWidthsFromItsPixelsAndHasOneForDigits() throws Exception {
        Image grid = new Image(40, 10);
        grid.paste(Art.noise(6, 8, 1), 2, 1);
        grid.paste(Art.noise(2, 7, 2), 24, 2);
        grid.paste(Art.noise(3, 7, 3), 34, 2);
        project.add("digits.png", grid).add("atlas.properties", "cells=4x1\ntrim=true\nglyphs=\"0 1i\"");
        Baked baked = project.baked();
        assertThat(project.warnings()).isEmpty();
        assertThat(baked.atlas.regions()).containsOnlyKeys("digits");
        assertThat(Glyphs.metrics(baked, "digits", '0')).isEqualTo("6x8 at 0,1 advances 7");
        assertThat(Glyphs.metrics(baked, "digits", '1')).isEqualTo("6x7 at 0,2 advances 7");
        assertThat(Glyphs.metrics(baked, "digits", 'i')).isEqualTo("3x7 at 0,2 advances 4");
        Art.assertLooksSame(
                Glyphs.pixels(baked, "digits", '1'), Art.noise(2, 7, 2).crop(new Box(-2, 0, 6, 7)), "1");
        assertThat(project.add("atlas.properties", "cells=4x1\nglyphs=\"01234\"")
                        .failure())
                .contains(
                        "it has 4 cells for the 5 characters of glyphs=\"01234\" (src/main/sprites/atlas.properties:2)");
        assertThat(project.add("atlas.properties", "glyphs=ascii").warnings())
                .singleElement()
                .asString()
                .contains("has no grid");
    }

    @Test
    void theDigitsOfARealPackHaveOneWidth() throws Exception {
        project.from(Corpus.folder("prehistoric-platformer"))
                .set("includes=font-number-40x40.png cells=auto glyphs=\"0123456789\"");
        SpriteFont font = SpriteFont.of(project.baked().atlas, "font-number-40x40");
        assertThat(font.glyphs()).hasSize(11);
        assertThat(font.glyph('1').advance()).isEqualTo(font.glyph('0').advance());
    }

    @ParameterizedTest
    @CsvSource({"a@2x.png, scales=2", "other/a.png, flattenPaths"})
    void aNameThatIsTakenIsAnError(String sprite, String settings) throws Exception {
        project.add("a.fnt", TEXT).add("pixels.png", PAGE).add(sprite, PAGE).set(settings);

        assertThat(project.failure()).contains("name is used twice", sprite, "a.fnt");
    }

    @Test
    void aGamesOwnCopyOfTheFileClashesWithTheExport() throws Exception {
        Path resources = project.base.resolve("src/main/resources");
        Folders.write(resources.resolve("a.fnt"), TEXT.getBytes(UTF_8));
        project.add("a.fnt", TEXT).add("pixels.png", PAGE).withResources(resources);
        assertThat(project.set("formats=libgdx").failure())
                .contains("target/classes/a.fnt   would be overwritten by the resource src/main/resources/a.fnt");

        Files.delete(resources.resolve("a.fnt"));

        assertThat(project.warnings()).isEmpty();
        assertThat(SpriteFont.names(project.baked().atlas)).containsExactly("a");
    }

    @Test
    void aNormalMapWithTheImagesNameIsAnError() throws Exception {
        project.add("a.fnt", TEXT).add("pixels.png", PAGE).add("pixels_n.png", PAGE);
        assertThat(project.set("normalMapSuffix=_n").failure()).contains("pixels_n.png", "there is no such sprite");

        Path sprites = project.base.resolve("src/main/sprites");
        Files.move(sprites.resolve("pixels_n.png"), sprites.resolve("a_n.png"));

        assertThat(project.warnings()).isEmpty();
        assertThat(SpriteFont.names(project.baked().atlas)).containsExactly("a");
        assertThat(project.classes().resolve("atlas_n.png")).exists();
    }

    @Test
    void onlyAPaddedFontIsTakenAsADistanceField() throws Exception {
        project.add("a.fnt", TEXT).add("pixels.png", PAGE).set("alsoRead=fonts fontStyle=sdf");
        assertThat(project.warnings()).singleElement().asString().contains("a.fnt: it is no distance field");
        assertThat(SpriteFont.of(project.baked().atlas, "a").spread()).isZero();
        project.add("a.fnt", TEXT.replace("padding=0,0,0,0", "padding=3,3,3,3"));
        assertThat(SpriteFont.of(project.baked().atlas, "a").spread()).isEqualTo(3);
    }

    @Test
    void theGreyOfADistanceFieldBecomesItsAlpha() throws Exception {
        project.add("a.fnt", TEXT + "distanceField fieldType=sdf distanceRange=4")
                .add("pixels.png", Art.solid(16, 8, Image.rgba(70, 70, 70, 255)))
                .set("alsoRead=fonts");
        Art.assertSame(Glyphs.pixels(project.baked(), "a", 'A'), Art.solid(4, 6, Image.rgba(255, 255, 255, 70)), "A");
    }

    @Test
    void libGdxKeepsTheGlyphForUnknownCharacters() throws Exception {
        project.add("a.fnt", TEXT.replace("char id=86", "char id=0")).add("pixels.png", PAGE);
        project.set("alsoRead=fonts formats=libgdx").bake();
        BitmapFont.Glyph glyph = new BitmapFont.BitmapFontData(
                        new FileHandle(project.classes().resolve("a.fnt").toFile()), true)
                .missingGlyph;
        assertThat(List.of(glyph.srcX, glyph.srcY, glyph.width, glyph.height)).containsExactly(4, 1, 5, 5);
    }
}
