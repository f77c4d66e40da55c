package dev.spriteatlas.format.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Files;
import java.util.Base64;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as particular programs write them, which our libraries alone would read wrongly or refuse. */
class EditorsHabitsTest extends InProject {
    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg' ";

    @BeforeEach
    void readEverything() {
        project.set("alsoRead=all");
    }

    @ParameterizedTest
    @CsvSource({"image/png, &#10;", "img/png, ''"})
    void anEmbeddedImageIsDrawnHoweverItsAddressIsSpelled(String type, String lineBreak) throws Exception {
        Image art = Art.solid(4, 4, Art.RED);
        String data = Base64.getMimeEncoder(20, new byte[] {'\n'})
                .encodeToString(Art.png(art))
                .replace("\n", lineBreak);
        project.add(
                "a.svg",
                SVG + "width='4' height='4'><image width='4' height='4' href='data:" + type + ";base64," + data
                        + "'/></svg>");

        Art.assertSame(project.baked().pixels("a"), art, "a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            width='64'               | 64  | 32
            height='64'              | 128 | 64
            width='2em' height='1em' | 32  | 16
            """)
    void anSvgHasTheSizeThatABrowserGivesIt(String size, int width, int height) throws Exception {
        project.add(
                "a.svg",
                SVG + size
                        + " viewBox='0 0 32 16'><rect width='32' height='16' style='fill:#f00;fill:color(display-p3 1 0 0)'/></svg>");

        Art.assertSame(project.baked().pixels("a"), Art.solid(width, height, Art.RED), "a");
    }

    @Test
    void aFlatLosslessWebpIsNotTakenForTruncated() throws Exception {
        project.add("a.webp", Base64.getDecoder().decode("UklGRhwAAABXRUJQVlA4TA8AAAAvH8AHAAcQ/Y/+ByKi/wEA"));

        Art.assertSame(project.baked().pixels("a"), Art.solid(32, 32, Art.RED), "a");
    }

    /** 3x2 pixels under each alpha filter, which libwebp reads alike. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "UklGRlwAAABXRUJQVlA4WAoAAAAQAAAAAgAAAQAAQUxQSAcAAAAACsge/1oAAFZQOCAuAAAAsAEAnQEqAwACAAIANCWgAnS6AAQwAAD+9L7v+47A3Xi3/7xn/9xn/9xn/yIAAA==",
                "UklGRlwAAABXRUJQVlA4WAoAAAAQAAAAAgAAAQAAQUxQSAcAAAAECr5W9VumAFZQOCAuAAAAsAEAnQEqAwACAAIANCWgAnS6AAQwAAD+9L7v+47A3Xi3/7xn/9xn/9xn/yIAAA==",
                "UklGRlwAAABXRUJQVlA4WAoAAAAQAAAAAgAAAQAAQUxQSAcAAAAICr5W9ZLiAFZQOCAuAAAAsAEAnQEqAwACAAIANCWgAnS6AAQwAAD+9L7v+47A3Xi3/7xn/9xn/9xn/yIAAA==",
                "UklGRlwAAABXRUJQVlA4WAoAAAAQAAAAAgAAAQAAQUxQSAcAAAAMCr5W9VsAAFZQOCAuAAAAsAEAnQEqAwACAAIANCWgAnS6AAQwAAD+9L7v+47A3Xi3/7xn/9xn/9xn/yIAAA=="
            })
    void aLossyWebpKeepsAlphaThatIsNotCompressed(String file) throws Exception {
        Image read =
                project.add("a.webp", Base64.getDecoder().decode(file)).baked().pixels("a");

        assertThat(IntStream.range(0, 6).map(i -> Image.alpha(read.get(i % 3, i / 3))))
                .containsExactly(10, 200, 30, 255, 90, 0);
    }

    @Test
    void aGreyTgaKeepsItsAlpha() throws Exception {
        project.add("a.tga", new byte[] {0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 16, 8, 50, 100});

        assertThat(project.baked().pixels("a").get(0, 0)).isEqualTo(Image.rgba(50, 50, 50, 100));
    }

    @Test
    void aWarningAboutADescriptionFollowsItsNewName() throws Exception {
        project.add("s.png", Art.noise(8, 4, 1))
                .add("old.atlas", "s.png\nsize: 16,8\na\nbounds: 0,0,2,2\n")
                .bake();
        Files.move(project.sprite("old.atlas"), project.sprite("new.atlas"));

        assertThat(project.warnings())
                .singleElement()
                .asString()
                .contains("new.atlas")
                .doesNotContain("old.atlas");
    }

    @Test
    void aSheetThatDoesNotFitItsDescriptionIsReported() throws Exception {
        project.add("s.png", Art.noise(8, 4, 1)).add("s.atlas", "s.png\nsize: 16,8\n./a\nbounds: 0,0,2,2\n");
        assertThat(project.warnings()).singleElement().asString().contains("describes an image of 16x8");

        assertThat(project.baked().atlas.regions()).containsOnlyKeys("s/a");

        project.add("s.atlas", "s.png\na\nbounds: 0,0,2,2\nui:ok\nbounds: 2,0,2,2\n");
        assertThat(project.failure()).contains("s.atlas:5", "bounds twice");
    }

    @Test
    void anEmptyDescriptionBesideItsImageIsReported() throws Exception {
        project.addAll("s.png").add("s.json", "");

        assertThat(project.warnings()).singleElement().asString().contains("s.json is no description");
    }
}
