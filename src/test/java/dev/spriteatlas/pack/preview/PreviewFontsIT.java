package dev.spriteatlas.pack.preview;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Trim;
import dev.spriteatlas.runtime.Java2dSprites;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.runtime.SpriteFont;
import dev.spriteatlas.runtime.SpriteText;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Browser;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.Lettered;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the text that the preview draws in a browser with what the reader draws with Java2D. */
@Tag("browser")
class PreviewFontsIT extends InProject {
    private static final String SMILE = "\uD83D\uDE00";

    /** Kerning, an unknown letter, one beyond 16 bits, a tab, a no-break space, a joiner and a variation selector. */
    private static final String TEXT = "AVATAR, To.\n\nA\u0416V" + SMILE + "\uD83D\uDE01A\tV\u00A0A\u200DV\uFE0FA";

    private record Typed(String font, int scale, String text) {}

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void typedTextIsDrawnAsSpriteTextDrawsIt(boolean premultiplied) throws Exception {
        SpriteAtlas atlas = bakeFonts(premultiplied);
        assertThat(SpriteFont.of(atlas, "ui-20").kerning('A', 'V')).isNegative();
        assertThat(atlas.variant(2).regions()).containsKey("ui-20_1");
        List<Typed> texts = Stream.of("ui-20", "marked-14", "field-32", "grid", "channels")
                .flatMap(font -> Stream.of(new Typed(font, 1, TEXT), new Typed(font, 2, TEXT)))
                .toList();
        Path file = Files.writeString(project.base.resolve("texts.json"), new Gson().toJson(texts));

        String preview = project.request().files().preview().toString();
        JsonObject seen = JsonParser.parseString(Browser.node("typed.js", preview, file.toString()))
                .getAsJsonObject();

        assertThat(seen.getAsJsonArray("errors")).isEmpty();
        // A canvas premultiplies such a page once more, which rounds away the colour of its faintest pixels.
        int levels = premultiplied ? 12 : 2;
        for (int i = 0; i < texts.size(); i++) {
            Image drawn = Browser.picture(seen.getAsJsonArray("pictures").get(i));
            Art.assertNear(
                    ink(drawn),
                    ink(drawnByReader(atlas, texts.get(i))),
                    levels,
                    texts.get(i).toString());
        }
    }

    /** For an unknown character, ui has a question mark, marked has U+FFFD too, and grid has neither. */
    private SpriteAtlas bakeFonts(boolean premultiplied) throws Exception {
        String channels = """
            common lineHeight=12 base=9
            distanceField fieldType=msdf distanceRange=4
            page id=0 file=%s
            char id=65 x=0 y=0 width=8 height=8 xoffset=-2 yoffset=-1 xadvance=9
            char id=86 x=8 y=0 width=8 height=8 yoffset=5 xadvance=10
            kerning first=65 second=86 amount=3
            """;
        return project.set("preview trim algorithm=tight rotate scales=1,2 alsoRead=fonts")
                .set("maxWidth=256 maxHeight=128 premultiplyAlpha=" + premultiplied)
                .add("ui.ttf", Lettered.dejaVuSans())
                .add("marked.ttf", Lettered.dejaVuSans())
                .add("field.ttf", Lettered.dejaVuSans())
                .add("grid.png", Art.opaqueNoise(24, 10, 1))
                .add("channels.fnt", channels.formatted("m.png"))
                .add("channels@2x.fnt", channels.formatted("n.png"))
                .add("m.png", Art.opaqueNoise(16, 8, 2))
                .add("n.png", Art.opaqueNoise(16, 8, 3))
                .add("pole.png", Art.placed(Art.opaqueNoise(5, 100, 4), 2, 3, 9, 110))
                .add("atlas.properties", """
                    ui.ttf/fontSizes=20
                    marked.ttf/fontSizes=14
                    marked.ttf/characters=ascii, U+FFFD, U+1F600
                    field.ttf/fontSizes=32
                    field.ttf/fontStyle=sdf
                    grid.png/grid=8x10
                    grid.png/glyphs="AV", U+1F600
                    """)
                .baked()
                .atlas;
    }

    private static Image drawnByReader(SpriteAtlas atlas, Typed typed) {
        BufferedImage picture = new BufferedImage(800, 400, BufferedImage.TYPE_INT_ARGB);
        new SpriteText<>(new Java2dSprites(atlas.variant(typed.scale())), typed.font())
                .scale(typed.scale())
                .draw(picture.createGraphics(), typed.text(), 20, 20);
        return Art.read(Art.encode(picture, "png"));
    }

    private static Image ink(Image picture) {
        return picture.crop(Trim.visibleBox(picture, 0));
    }
}
