package dev.spriteatlas.pack.fonts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.format.source.font.Translations;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteFont;
import dev.spriteatlas.runtime.SpriteGlyph;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TrueType;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fonts for a translated game: their characters, their fallbacks and their sprites. */
class TranslatedTextTest extends InProject {
    private static final int ZHE = 0x416;
    private static final int SUN = 0x65E5;
    private static final int ALEF = 0x627;

    @BeforeEach
    void addFonts() throws Exception {
        project.add("ui.ttf", TrueType.ascii().withGpos());
        project.add(
                "more/ru.ttf",
                TrueType.ascii()
                        .glyph('A', 0, 0, 900, 900, 1000)
                        .glyph(ZHE, 0, 0, 600, 700, 700)
                        .glyph(0x416 + 1, 0, 0, 600, 700, 700)
                        .glyph(ALEF, 0, 0, 100, 700, 200)
                        .kern(ZHE, ZHE + 1, -100)
                        .kern('A', ZHE, -200)
                        .withGpos());
        Folders.write(
                project.base.resolve("ja.ttf"),
                TrueType.ascii().glyph(SUN, 0, -100, 800, 900, 1000).withGpos());
    }

    private void addText(String path, String text) throws IOException {
        Folders.write(project.base.resolve(path), text.getBytes(UTF_8));
    }

    private SpriteFont font(String name) throws Exception {
        return SpriteFont.of(project.baked().atlas, name);
    }

    @Test
    void aChainGivesOneFontOnOneBaselineWithKerningWithinEachFile() throws Exception {
        addText("src/main/i18n/all.txt", "A\u0416\u0417\u65E5");
        project.add(
                "atlas.properties",
                "ui.ttf/fontSizes=20\nui.ttf/fallback=more/ru.ttf, ../../../ja.ttf\nui.ttf/charactersFrom=../i18n");

        assertThat(project.warnings()).isEmpty();
        assertThat(SpriteFont.names(project.baked().atlas)).containsExactly("ui-20");
        SpriteFont font = font("ui-20");
        assertThat(font.glyph('A').advance()).as("the first file's").isEqualTo(10);
        assertThat(font.glyph(ZHE).top() + font.glyph(ZHE).height()).isEqualTo(font.base());
        assertThat(font.glyph(SUN).top() + font.glyph(SUN).height()).isEqualTo(font.base() + 2);
        assertThat(List.of(font.kerning(ZHE, ZHE + 1), font.kerning('A', ZHE))).containsExactly(-2, 0);
        assertThat(font.kerning('A', 'V')).isNegative();
    }

    @Test
    void aSavedTranslationOrFallbackOutsideTheSpritesIsNoticed() throws Exception {
        addText("src/main/i18n/all.txt", "A");
        project.add(
                "atlas.properties",
                "ui.ttf/fontSizes=20\nui.ttf/fallback=../../../ja.ttf\nui.ttf/charactersFrom=../i18n\nmore/exclude=true");
        assertThat(font("ui-20").has(SUN)).isFalse();

        addText("src/main/i18n/all.txt", "\u65E5");
        assertThat(font("ui-20").glyph(SUN).width()).isEqualTo(16);
        Folders.write(
                project.base.resolve("ja.ttf"),
                TrueType.ascii().glyph(SUN, 0, 0, 500, 500, 1000).withGpos());
        assertThat(font("ui-20").glyph(SUN).width()).isEqualTo(10);
        assertThat(project.request().watched())
                .contains(project.base.resolve("ja.ttf"), project.base.resolve("src/main/i18n"));

        Files.delete(project.base.resolve("ja.ttf"));
        assertThat(project.failure()).contains("ja.ttf", "does not exist", "atlas.properties:2");
    }

    @Test
    void aFontWithItsOwnCharactersTakesNothingFromFurtherOutAndTheOthersShareOneWarning() throws Exception {
        addText("i18n/all.txt", "hello \u65E5");
        project.add("big.ttf", TrueType.ascii().withGpos())
                .add("small.ttf", TrueType.ascii().withGpos());
        project.add("atlas.properties", "big.ttf/characters=\"123GO!\"\nmore/exclude=true")
                .set("fontSizes=10 charactersFrom=i18n");

        assertThat(font("big-10").glyphs()).hasSize(6);
        assertThat(project.warnings())
                .singleElement()
                .asString()
                .contains("small.ttf", "ui.ttf", "1 character", "U+65E5")
                .doesNotContain("big.ttf");
    }

    @Test
    void aFolderOfTranslationsThatHoldsTheProjectIsRefusedAtOnce() throws Exception {
        project.add("atlas.properties", "ui.ttf/fontSizes=10\nui.ttf/charactersFrom=../../..");

        assertThat(project.failure()).contains("holds the whole project", "charactersFrom");
    }

    @Test
    void aScriptThatNeedsShapingIsRefusedUnlessItsRangeIsAskedFor() throws Exception {
        addText("i18n/ar.properties", "hello=\u0627");
        project.add("atlas.properties", "ui.ttf/fontSizes=10\nui.ttf/fallback=more/ru.ttf")
                .set("charactersFrom=i18n");

        assertThat(project.failure()).contains("Arabic", "ar.properties", "<characters>");
        assertThat(project.set("characters=ascii,U+0627").bake().warnings()).isEmpty();
        assertThat(font("ui-10").has(ALEF)).isTrue();
    }

    @Test
    void aSpriteIsACharacterThatStandsOnTheBaselineInItsOwnColours() throws Exception {
        Image heart = Art.opaqueNoise(5, 30, 1);
        project.add("hud/icons.png", Art.placed(heart, 5, 0, 10, 30));
        project.add(
                "atlas.properties",
                "more/exclude=true\nui.ttf/fontSizes=10\nui.ttf/edit=outline 1 000000\nhud/cells=2x1\nui.ttf/glyph.\u2764\uFE0F=hud/icons_1");

        assertThat(project.warnings()).isEmpty();
        SpriteFont font = font("ui-10");
        SpriteGlyph glyph = font.glyph(0x2764);
        Art.assertSame(
                project.baked().pixels("ui-10").crop(new Box(glyph.x(), glyph.y(), glyph.width(), glyph.height())),
                heart,
                "the glyph");
        assertThat(List.of(glyph.top(), font.base())).containsExactly(0, 30);
        assertThat(List.of(glyph.isPicture(), font.glyph('A').isPicture())).containsExactly(true, false);

        project.add("hud/icons.png", Art.solid(10, 4, Art.RED));
        assertThat(font("ui-10").glyph(0x2764).height()).isEqualTo(4);
        assertThat(project.add("atlas.properties", "ui.ttf/fontSizes=10\nui.ttf/glyph.U+2764=hud/hart")
                        .failure())
                .contains("\"hud/hart\"", "atlas.properties:2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a.properties | # K/key=ab\\u0063                                                           | abc
        a.json       | {"key": ["a", {"K": "b\\u0063"}], "n": 1} // K                               | abc
        a.po         | msgid ""/msgstr "K"//# K/msgctxt "K"/msgid ""/"K"/msgid_plural "K"/msgstr[0] "a\\n"/"b"/msgstr[1] "c" | abc
        a.txt        | a&#x62;c                                                                    | abc
        a.lua        | \\u{61}\\u0062\\u{1F600}                                                    | ab\uD83D\uDE00
        a.yml        | a\\U0001F600                                                                | a\uD83D\uDE00
        a.xml        | &#x00000061;&#0000098;&#x110000;                                            | ab&#x110000;
        """)
    void onlyTheTranslatedTextCounts(String name, String lines, String expected) throws Exception {
        String text = name.endsWith("json") ? lines : lines.replace("/", "\r\n");

        assertThat(Translations.shownText(name, text.getBytes(UTF_8)).replace("\n", ""))
                .isEqualTo(expected);
    }
}
