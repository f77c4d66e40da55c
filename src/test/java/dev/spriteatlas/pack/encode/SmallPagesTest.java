package dev.spriteatlas.pack.encode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SmallPagesTest extends InProject {
    private final Image gradient = new Image(300, 200);

    @BeforeEach
    void drawManyColours() {
        for (int y = 0; y < gradient.height(); y++) {
            for (int x = 0; x < gradient.width(); x++) {
                gradient.set(x, y, Image.rgba(x * 255 / 300, y, 90, Math.min(255, 4 * x)));
            }
        }
    }

    private byte[] page() throws IOException {
        return Files.readAllBytes(project.classes().resolve("atlas.png"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 17, 255, 256, 5000})
    void smallChangesNoPixelAndUsesAPaletteWhereItCan(int colours) throws Exception {
        Random random = new Random(colours);
        int[] choice = random.ints(colours).map(colour -> colour | (1 << 24)).toArray();
        Image art = new Image(333, 150);
        Arrays.setAll(
                art.pixels(), i -> i > 700 && i % 999 < 600 ? art.pixels()[i - 700] : choice[random.nextInt(colours)]);
        Image fast = project.add("a.png", art).baked().page(0);
        int fastBytes = page().length;

        Art.assertSame(project.set("compression=small").baked().page(0), fast, "page");

        assertThat(page().length).isLessThan(fastBytes);
        // The padding is one more colour.
        assertThat(page()[25]).as("colour type").isEqualTo((byte) (colours < 256 ? 3 : 6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"compression=small", "pageFormat=png8"})
    void theBytesDoNotDependOnTheThreads(String setting) throws Exception {
        project.add("a.png", gradient).set(setting + " threads=1").bake();
        byte[] alone = page();

        project.set("threads=5 force").bake();

        assertThat(page()).isEqualTo(alone);
    }

    @Test
    void png8KeepsClearAndOpaquePixelsSoAndTheRestNear() throws Exception {
        Image read =
                project.add("a.png", gradient).set("pageFormat=png8").baked().pixels("a");

        assertThat(page()[25]).as("colour type").isEqualTo((byte) 3);
        for (int i = 0; i < read.pixels().length; i++) {
            int alpha = Image.alpha(gradient.pixels()[i]);
            if (alpha == 0 || alpha == 255) {
                assertThat(Image.alpha(read.pixels()[i])).isEqualTo(alpha);
            }
        }
        Art.assertNear(Transforms.premultiply(read), Transforms.premultiply(gradient), 24, "a");
    }

    @Test
    void webpIsExactUnlessItHasAQuality() throws Exception {
        Image png = project.add("a.png", gradient)
                .add("b.png", Art.noise(60, 60, 1))
                .set("bleed")
                .baked()
                .page(0);
        Path page = project.classes().resolve("atlas.webp");

        project.set("pageFormat=webp").bake();

        assertThat(project.outputs()).containsOnlyKeys("atlas.manifest", "atlas.webp");
        byte[] lossless = Files.readAllBytes(page);
        Art.assertLooksSame(
                new TestProject(elsewhere)
                        .add("page.webp", lossless)
                        .set("alsoRead=webp")
                        .baked()
                        .pixels("page"),
                png,
                "page");
        project.set("quality=60").bake();
        assertThat(Files.readString(page, StandardCharsets.ISO_8859_1)).contains("VP8 ", "ALPH");
    }

    @Test
    void eachWebpPageGetsItsOwnPixelsThoughSeveralAreEncodedAtOnce() throws Exception {
        for (int i = 0; i < 5; i++) {
            project.add(i + ".png", Art.opaqueNoise(120 - i, 70 + 10 * i, i));
        }
        Baked png = project.set("maxWidth=128 maxHeight=128 powerOfTwo=false").baked();

        project.set("pageFormat=webp").bake();

        TestProject reader = new TestProject(elsewhere).set("alsoRead=webp");
        for (int i = 0; i < 5; i++) {
            String file = png.atlas.pages().get(i).file().replace(".png", ".webp");
            reader.add(
                    "page" + i + ".webp", Files.readAllBytes(project.classes().resolve(file)));
        }
        Baked decoded = reader.baked();
        for (int i = 0; i < 5; i++) {
            Art.assertSame(decoded.pixels("page" + i), png.page(i), "page " + i);
        }
    }

    @Test
    void lossyWebpKeepsPremultipliedEmptinessDark() throws Exception {
        project.add("a.png", Art.placed(Art.solid(9, 9, -1), 3, 3, 32, 32))
                .set("pageFormat=webp quality=85 premultiplyAlpha")
                .bake();

        Image page = new TestProject(elsewhere)
                .add("page.webp", Files.readAllBytes(project.classes().resolve("atlas.webp")))
                .set("alsoRead=webp")
                .baked()
                .pixels("page");

        assertThat(Arrays.stream(page.pixels())
                        .filter(pixel -> Image.alpha(pixel) == 0)
                        .map(Image::green)
                        .max()
                        .orElseThrow())
                .isLessThan(32);
    }

    @Test
    void onlyTheChangedPageIsEncodedAgain() throws Exception {
        project.add("a.png", Art.noise(60, 60, 1)).add("b.png", Art.noise(60, 60, 2));
        project.set("compression=small maxWidth=64 maxHeight=64").bake();

        assertThat(project.add("b.png", Art.noise(60, 60, 3)).bake().summary()).contains("encoded 1 of 2 bands");
    }

    @ParameterizedTest
    @ValueSource(ints = {14, 40})
    void aPaletteKeepsTheColoursThatAreBledUnderTransparentPixels(int side) throws Exception {
        int white = Image.rgba(255, 255, 255, 255);
        Image noise = Art.opaqueNoise(side, side, 1);
        project.add("ball.png", Art.placed(Art.solid(4, 4, white), 4, 4, 12, 12))
                .add("noise.png", Art.placed(noise, 6, 6, side + 12, side + 12));
        Baked baked = project.set("pageFormat=png8 filter=linear").baked();

        int beside = baked.pixels("ball").get(3, 5);
        assertThat(Image.alpha(beside)).isZero();
        assertThat(List.of(Image.red(beside), Image.green(beside), Image.blue(beside)))
                .allMatch(level -> level > 240);
        if (side * side < 240) {
            Art.assertSame(baked.pixels("noise").crop(new Box(6, 6, side, side)), noise, "few colours");
        }
    }
}
