package dev.spriteatlas.format.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.runtime.SpriteAnimation;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class AwkwardCorpusTest extends InProject {
    @Test
    void everyFileGivesItsExpectedPicture() throws Exception {
        Path corpus = Corpus.folder("awkward");
        Baked baked = project.from(corpus)
                .set("excludes=expected/ explode=slices alsoRead=none")
                .baked();

        List<Path> expected = Folders.files(corpus.resolve("expected"));
        assertThat(expected).hasSize(9);
        for (Path file : expected) {
            String name = Names.withoutExtension(PathNames.fileName(file));
            Art.assertNear(
                    baked.pixels(name), Art.read(file), Files.exists(corpus.resolve(name + ".jpg")) ? 3 : 0, name);
        }
        assertThat(baked.atlas.region("faint-mark").split().orElseThrow()).containsExactly(4, 4, 4, 4);
        assertThat(baked.atlas.region("patch-slice/button").split()).isPresent();
        assertThat(baked.atlas.regions()).containsKeys("same-names/Slice", "same-names/Slice-2");

        Baked animated = project.set("alsoRead=frames").baked();
        SpriteAnimation frames = animated.atlas.animation("animated");
        assertThat(List.of(frames.frameMillis(0), frames.frameMillis(1))).containsExactly(80, 120);
        assertThat(List.of(
                        animated.pixels("animated_0").get(0, 0),
                        animated.pixels("animated_1").get(0, 0)))
                .containsExactly(Art.GREEN, Art.BLUE);
    }
}
