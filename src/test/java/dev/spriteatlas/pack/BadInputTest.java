package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.io.File;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BadInputTest extends InProject {

    @Test
    void oversizedSpritesAreAllListedWithTheWayOut() throws Exception {
        project.add("boss.png", new Image(100, 20))
                .add("ui/bar.png", new Image(63, 8))
                .add("fits.png", new Image(62, 8))
                .set("width=64");

        assertThat(project.failure()).isEqualTo("""
                2 sprites are too large for a 64x4096 page (padding 1):
                  src/main/sprites/boss.png     100x20 needs 102x22
                  src/main/sprites/ui/bar.png   63x8 needs 65x10
                Raise <width> to at least 102, lower <padding>, or leave them out with <excludes>.""");
    }

    @Test
    void theSuggestedMaximumReallyHoldsTheSprite() throws Exception {
        assertThat(project.add("a.png", new Image(8, 100)).set("maxHeight=120").failure())
                .contains("4096x64 page", "<maxHeight> to at least 128");
        assertThat(project.set("maxHeight=128").bake().rebuilt()).isTrue();
    }

    @Test
    void oneRunNamesEveryKindOfProblemAndKeepsTheLastOutputs() throws Exception {
        project.addAll("good.png").set("maxWidth=64").bake();
        Map<String, String> before = project.outputs();
        project.add("huge.png", new Image(99, 1))
                .add("cut.png", Arrays.copyOf(Art.png(Art.noise(9, 9, 1)), 60))
                .addAll("good.bmp")
                .add("atlas.properties", "trimm=true");

        assertThat(project.failure()).contains("huge.png", "cut.png", "good.bmp", "atlas.properties:1");
        assertThat(project.outputs()).isEqualTo(before);
    }

    @Test
    void aPageTooLargeForTheGpuEncoderIsRefusedBeforeAnyIsDrawn() throws Exception {
        project.add("a.png", new Image(4, 5000)).set("width=16384 maxHeight=8192 gpuFormats=bc7");

        assertThat(project.failure())
                .contains("page 1   is 16384x8192; the limit with <gpuFormats> is 64 megapixels", "Lower <maxWidth>");
    }

    @Test
    void thePageBudgetIsHeld() throws Exception {
        assertThat(project.addAll("a.png", "b.png", "c.png")
                        .set("maxWidth=8 maxHeight=8 maxPages=2")
                        .failure())
                .contains("needs 3 pages", "<maxPages> is 2");
    }

    @Test
    void anEmptyFolderFailsUnlessAllowedAndThenTheOldAtlasGoes() throws Exception {
        assertThat(project.failure()).contains("src/main/sprites   does not exist", "<failIfEmpty>");
        project.addAll("a.png").bake();
        Files.delete(project.sprite("a.png"));
        assertThat(project.failure()).contains("holds no supported image");

        assertThat(project.set("failIfEmpty=false").bake().summary()).contains("no sprites");
        assertThat(project.outputs()).isEmpty();
    }

    @Test
    void brokenAndLoopingLinksAreNamedAndGoodOnesFollowed() throws Exception {
        assumeTrue(File.separatorChar == '/', "links need a privilege on Windows");
        Folders.write(elsewhere.resolve("far.png"), Art.png(Art.noise(2, 2, 1)));
        Files.createSymbolicLink(project.addAll("a/b.png").sprite("linked"), elsewhere);
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("a/b", "linked/far");

        Files.createSymbolicLink(project.sprite("gone.png"), elsewhere.resolve("nothing"));
        Files.createSymbolicLink(project.sprite("self.png"), project.sprite("self.png"));
        Files.createSymbolicLink(project.sprite("a/up"), project.sprites());

        assertThat(project.failure())
                .contains("3 files or folders cannot be read", "gone.png", "self.png", "a/up/", "loops back");
    }

    @Test
    void aSourceThatVanishesOrChangesBetweenMeasuringAndDrawingIsNamed() throws Exception {
        project.addAll("gone.png", "edited.png", "repainted.png").bake();
        // Its neighbours are now measured from the cache, and read only when their band is drawn.
        project.add("repainted.png", Art.solid(4, 4, Art.BLUE));

        assertThatThrownBy(() -> Interference.beforeDrawing(project, () -> {
                    Files.delete(project.sprite("gone.png"));
                    project.add("edited.png", Art.solid(4, 4, Art.RED));
                }))
                .hasMessageContainingAll(
                        "edited.png   it changed during the build", "gone.png     it is not there any more");
    }

    @Test
    void anImageThatTheHeapCannotHoldSaysSo() throws Exception {
        assertThat(project.add("a.png", new Image(1024, 1024))
                        .set("heap=4000000")
                        .failure())
                .contains("a.png", "9 MiB", "raise -Xmx", "-T");
    }
}
