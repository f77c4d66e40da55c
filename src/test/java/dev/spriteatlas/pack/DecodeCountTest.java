package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How often files are decoded, which must not depend on the heap or on the order of the pages. */
class DecodeCountTest extends InProject {
    @Test
    void aFileOfManySpritesIsDecodedOnceInACleanBakeAndAtMostTwiceInARebuild() throws Exception {
        AsepriteWriter sheet = new AsepriteWriter(256, 256).layer("a").cel(0, 0, 0, Art.noise(256, 256, 1));
        for (int i = 0; i < 225; i++) {
            sheet.slice("s" + i, 0, 0, i % 15 * 14, i / 15 * 14, 40, 20 + i % 23);
        }
        project.add("sheet.ase", sheet.toBytes()).set("explode=slices maxWidth=128 maxHeight=128 heap=2000000");

        assertThat(filesRead()).isEqualTo(1);
        Map<String, String> inSmallHeap = project.outputs();

        project.add("first.png", Art.noise(50, 50, 2));
        assertThat(filesRead()).isLessThanOrEqualTo(2 + 2);

        Files.delete(project.sprite("first.png"));
        project.set("heap=1000000000 force").bake();
        assertThat(project.outputs()).isEqualTo(inSmallHeap).hasSizeGreaterThan(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "sheet", "frames"})
    void soIsAnyOtherKindOfFileWithManySprites(String kind) throws Exception {
        if (kind.equals("frames")) {
            project.add(
                    "many.ase",
                    AsepriteWriter.animation(IntStream.range(0, 100)
                                    .mapToObj(i -> Art.noise(32, 32, i))
                                    .toArray(Image[]::new))
                            .toBytes());
        } else {
            String regions = IntStream.range(0, 100)
                    .mapToObj(i -> "<SubTexture name='r%d' x='%d' y='%d' width='32' height='32'/>"
                            .formatted(i, i % 10 * 32, i / 10 * 32))
                    .collect(Collectors.joining("", "<TextureAtlas imagePath='many.png'>", "</TextureAtlas>"));
            project.add("many.png", Art.noise(320, 320, 1));
            project.add(
                    kind.equals("grid") ? "atlas.properties" : "many.xml",
                    kind.equals("grid") ? "many.png/grid=32x32" : regions);
        }
        project.set("alsoRead=all maxWidth=128 maxHeight=128 heap=2400000");

        assertThat(filesRead()).isEqualTo(1);
        assertThat(project.outputs()).hasSizeGreaterThan(10);

        project.add("first.png", Art.noise(50, 50, 2));
        assertThat(filesRead()).isLessThanOrEqualTo(2 + 2);
    }

    @Test
    void tallSpritesThatShareTheirBandsAreNotDecodedForEachBand() throws Exception {
        for (int i = 0; i < 16; i++) {
            project.add(i + ".png", Art.noise(30, 1000, i));
        }

        project.set("bleed heap=1000000");

        assertThat(filesRead()).isLessThanOrEqualTo(2 * 16);
    }

    @Test
    void aRetryAfterAFailureDecodesOnlyTheMendedFile() throws Exception {
        project.addAll("a.png", "b.png", "c.png").add("d.png", "broken").failure();

        assertThat(project.addAll("d.png").bake().summary()).contains("measured 1 file,");
    }

    private int filesRead() throws Exception {
        Bake bake = Interference.none(project);
        bake.run(false);
        return bake.filesRead();
    }
}
