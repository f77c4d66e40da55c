package dev.spriteatlas.format.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteAnimation;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.testing.AnimatedFiles;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnimatedImagesTest extends InProject {
    private static final Image STILL = Art.solid(4, 1, Art.BLACK);

    @ParameterizedTest
    @ValueSource(strings = {"gif", "png"})
    void framesAreWholePicturesWithTheirTimes(String type) throws Exception {
        List<AnimatedFiles.Step> steps = AnimatedFiles.everyDisposal();
        byte[] file = type.equals("gif") ? AnimatedFiles.gif(4, 1, 2, steps) : AnimatedFiles.apng(STILL, 3, steps);

        Baked baked = project.add("fire." + type, file)
                .set("alsoRead=frames direction=reverse repeat=9")
                .baked();

        SpriteAnimation fire = baked.atlas.animation("fire");
        assertThat(baked.frames("fire")).containsExactly("fire_0", "fire_1", "fire_2", "fire_3");
        assertThat(IntStream.range(0, 4).map(fire::frameMillis)).containsExactly(80, 100, 20, 100);
        assertThat(fire.repeat()).isEqualTo(3);
        assertThat(fire.direction()).isEqualTo(SpriteAnimation.Direction.REVERSE);
        Art.assertLooksSame(baked.pixels("fire_1"), Art.of(4, Art.RED, Art.GREEN, Art.RED, Art.RED), "blended");
        Art.assertLooksSame(baked.pixels("fire_2"), Art.of(4, Art.BLUE, Art.RED, Art.RED, Art.RED), "restored");
        Art.assertLooksSame(baked.pixels("fire_3"), Art.of(4, 0, Art.RED, Art.RED, Art.GREEN), "cleared");
    }

    @Test
    void aGifLoopsOnlyIfItSaysSo() throws Exception {
        project.add("once.gif", AnimatedFiles.gif(4, 1, -1, AnimatedFiles.everyDisposal()))
                .add("ever.gif", AnimatedFiles.gif(4, 1, 0, AnimatedFiles.everyDisposal()));

        SpriteAtlas atlas = project.set("alsoRead=all").baked().atlas;

        assertThat(List.of(
                        atlas.animation("once").repeat(),
                        atlas.animation("ever").repeat()))
                .containsExactly(1, 0);
    }

    @Test
    void anApngFrameReplacesOrBlendsAsItSays() throws Exception {
        Image veil = Art.solid(4, 1, Image.rgba(0, 0, 255, 102));
        Baked baked = project.add(
                        "a.png",
                        AnimatedFiles.apng(
                                STILL,
                                0,
                                List.of(
                                        new AnimatedFiles.Step(
                                                Art.solid(4, 1, Art.RED), 0, 0, 50, AnimatedFiles.Then.KEEP, false),
                                        new AnimatedFiles.Step(veil, 0, 0, 50, AnimatedFiles.Then.KEEP, true),
                                        new AnimatedFiles.Step(veil, 0, 0, 50, AnimatedFiles.Then.KEEP, false))))
                .set("alsoRead=frames")
                .baked();

        Art.assertSame(baked.pixels("a_1"), Art.solid(4, 1, Image.rgba(153, 0, 102, 255)), "blended");
        Art.assertSame(baked.pixels("a_2"), veil, "replaced");
    }

    @Test
    void withoutFramesAnApngIsItsStillPicture() throws Exception {
        project.add("a.png", AnimatedFiles.apng(STILL, 0, AnimatedFiles.everyDisposal()));

        assertThat(project.add("atlas.properties", "a.png/alsoRead=none").warnings())
                .isEmpty();
        Art.assertSame(project.baked().pixels("a"), STILL, "the still");
    }

    @Test
    void namedRunsOfFramesKeepTheirTimes() throws Exception {
        Baked baked = project.add("fire.gif", AnimatedFiles.gif(4, 1, 0, AnimatedFiles.everyDisposal()))
                .set("alsoRead=frames animations=out:2-0 repeat=1")
                .baked();

        assertThat(baked.frames("fire/out")).containsExactly("fire_2", "fire_1", "fire_0");
        assertThat(baked.atlas.animation("fire/out").durationMillis()).isEqualTo(200);
    }

    @Test
    void lostFramesAreAnErrorOnlyWhereTheyAreRead() throws Exception {
        byte[] whole = AnimatedFiles.gif(4, 1, 0, AnimatedFiles.everyDisposal());
        project.add("cut.gif", Arrays.copyOf(whole, whole.length - 8))
                .set("alsoRead=none")
                .bake();

        assertThat(project.set("alsoRead=frames").failure()).contains("cut.gif", "truncated after 3 whole frames");
    }
}
