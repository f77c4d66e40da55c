package dev.spriteatlas.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The page is one band: a backdrop, and beside its first rows a small sprite. */
class PatchSizeTest extends InProject {
    private static final int PIECE = 256;

    @BeforeEach
    void addSprites() throws IOException {
        project.set("algorithm=tight powerOfTwo=false width=2048 maxWidth=2048")
                .add("backdrop.png", painted(1700, 62, 1))
                .add("small.png", painted(300, 5, 2));
    }

    /** Some values are far more common than others, so that their codes differ in length, as in real art. */
    private static Image painted(int width, int height, long seed) {
        Random random = new Random(seed);
        Image image = new Image(width, height);
        Arrays.setAll(image.pixels(), i -> Image.rgba(grain(random), grain(random), grain(random), 255));
        return image;
    }

    private static int grain(Random random) {
        return (int) random.nextGaussian(128, 9);
    }

    private String manifest() throws IOException {
        return project.output("atlas.manifest");
    }

    /** One character for each byte. */
    private String page() throws IOException {
        return Files.readString(project.classes().resolve("atlas.png"), ISO_8859_1);
    }

    private void release() throws Exception {
        project.bake();
        Folders.write(project.base.resolve("release/atlas.manifest"), manifest().getBytes(UTF_8));
        project.set("keepLayout=release/atlas.manifest");
    }

    /** The share of a file's pieces that a patch must hold, since they occur nowhere in the old file. */
    private static double newShare(String old, String file) {
        return IntStream.range(0, file.length() / PIECE)
                .map(i -> old.contains(file.substring(i * PIECE, (i + 1) * PIECE)) ? 0 : 1)
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"shelf", "tight"})
    void aRepaintedSpriteChangesOnlyTheBlocksThatItReaches(String algorithm) throws Exception {
        project.set("algorithm=" + algorithm);
        release();
        String old = page();

        Baked baked = project.add("small.png", Art.noise(300, 5, 3)).baked();

        // Its own block of the eight, and the next one, which may repeat pixels from there.
        assertThat(newShare(old, page())).isLessThan(0.3);
        Art.assertSame(baked.pixels("backdrop"), painted(1700, 62, 1), "the backdrop");
    }

    @ParameterizedTest
    @CsvSource({"small, twin, tight", "twin, small, tight", "small, twin, shelf", "twin, small, shelf"})
    void ofTwoMergedSpritesTheRepaintedOneMoves(String repainted, String untouched, String algorithm) throws Exception {
        project.set("mergeDuplicates algorithm=" + algorithm).add("twin.png", painted(300, 5, 2));
        release();
        SpriteRegion old = project.baked().atlas.region(untouched);

        project.add(repainted + ".png", Art.noise(300, 5, 3));

        assertThat(project.warnings()).isEmpty();
        Baked baked = project.baked();
        assertThat(baked.atlas.region(untouched))
                .extracting(SpriteRegion::x, SpriteRegion::y)
                .containsExactly(old.x(), old.y());
        Art.assertSame(baked.pixels(untouched), painted(300, 5, 2), untouched);
        Art.assertSame(baked.pixels(repainted), Art.noise(300, 5, 3), repainted);
    }

    @Test
    void aRenamedTwinKeepsTheSlotAgainstMoreTwinsThatWereRepainted() throws Exception {
        project.set("mergeDuplicates").add("third.png", painted(300, 5, 2)).add("twin.png", painted(300, 5, 2));
        release();
        SpriteRegion old = project.baked().atlas.region("twin");

        Files.move(project.sprite("twin.png"), project.sprite("renamed.png"));
        project.add("small.png", Art.noise(300, 5, 3)).add("third.png", Art.noise(300, 5, 3));

        assertThat(project.warnings()).isEmpty();
        Baked baked = project.baked();
        assertThat(baked.atlas.region("renamed"))
                .extracting(SpriteRegion::x, SpriteRegion::y)
                .containsExactly(old.x(), old.y());
        Art.assertSame(baked.pixels("renamed"), painted(300, 5, 2), "renamed");
        Art.assertSame(baked.pixels("third"), Art.noise(300, 5, 3), "third");
    }

    @Test
    void onlyMergedSpritesHaveAHashOfTheirArt() throws Exception {
        project.set("mergeDuplicates")
                .add("small.png", Art.solid(2, 1, Art.RED))
                .add("twin.png", Art.solid(2, 1, Art.RED));
        release();
        String released = manifest();

        project.bake();

        // SHA-256 of the width and the pixels. A later release of the plugin compares the value with its own.
        assertThat(released.lines().filter(line -> line.contains("\tmerged=")))
                .hasSize(2)
                .allMatch(line -> line.matches("sprite\t(small|twin)\t.*\tmerged=9e8e33b5"));
        assertThat(manifest()).isEqualTo(released);
    }

    @ParameterizedTest
    @ValueSource(strings = {"shelf tight", "tight shelf"})
    void aKeptPageKeepsItsBytesWithEitherAlgorithm(String algorithms) throws Exception {
        project.set("algorithm=" + algorithms.split(" ")[0]);
        release();
        String old = page();

        project.set("algorithm=" + algorithms.split(" ")[1]).bake();

        assertThat(page()).isEqualTo(old);
    }
}
