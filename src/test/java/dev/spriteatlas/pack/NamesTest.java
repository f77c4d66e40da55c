package dev.spriteatlas.pack;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.testing.AnimatedFiles;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import java.io.File;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest extends InProject {

    @Test
    void namesArePathsInNfcSortedByUtf8Bytes() throws Exception {
        project.addAll(
                "apple.png",
                "Zed.PNG",
                "a/1.png",
                "b/1.png",
                "e\u0301.png",
                "\uFF21.png",
                "\uD83D\uDE00.png",
                "v1.2/x y.z.png");

        assertThat(project.baked().atlas.regions().keySet())
                .containsExactly("Zed", "a/1", "apple", "b/1", "v1.2/x y.z", "\u00E9", "\uFF21", "\uD83D\uDE00");
    }

    @Test
    void hiddenAndTemporaryFilesAndExcludedOnesAreLeftOut() throws Exception {
        project.addAll(
                "a.png",
                ".b.png",
                ".git/c.png",
                "CVS/d.png",
                "e.png~",
                "#f.png#",
                "g.png.bak",
                "h.png.tmp",
                "wip/i.png",
                "ui/j-old.png",
                "ui/k.png");

        assertThat(project.set(EXCLUDES, "wip/\n**/*-old.png").baked().atlas.regions())
                .containsOnlyKeys("a", "ui/k");
        assertThat(project.set("includes=ui/** excludes=").baked().atlas.regions())
                .containsOnlyKeys("ui/j-old", "ui/k");
    }

    @Test
    void numberedFilesFormAnAnimationInNumericOrder() throws Exception {
        Baked baked = project.addAll("walk_10.png", "walk_2.png", "walk_0.png", "jump_7.png", "hit-1.png", "run1.png")
                .set("frameDuration=40")
                .baked();

        assertThat(baked.atlas.animations()).containsOnlyKeys("jump", "walk");
        assertThat(project.output("atlas.manifest"))
                .contains("animation\twalk\nframe\twalk_0\tms=40\nframe\twalk_2\tms=40\nframe\twalk_10\tms=40\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"-|b", "_,-|a b", "bare,_|a b- c", "none|"})
    void separatorsChooseWhichFilesAreFrames(String separators, String expected) throws Exception {
        project.addAll("a_1.png", "b-1.png", "b-2.png", "c1.png", "c2.png", "d/1.png", "d/2.png", "_2.png")
                .set("sequenceSeparators=" + separators);

        assertThat(String.join(" ", project.baked().atlas.animations().keySet()))
                .isEqualTo(expected == null ? "" : expected);
    }

    @Test
    void aTimestampIsAPlainSpriteAndNoCauseForAWarning() throws Exception {
        assertThat(project.addAll("shot_20240101120000.png").warnings()).isEmpty();
        assertThat(project.baked().atlas.animations()).isEmpty();
    }

    @Test
    void ambiguousNumbersStayPlainSpritesWithAWarning() throws Exception {
        assertThat(project.addAll("a_1.png", "a_01.png").warnings())
                .singleElement()
                .asString()
                .contains("a_1.png", "a_01.png");
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("a_1", "a_01");
        assertThat(project.baked().atlas.animations()).isEmpty();
    }

    @Test
    void collisionsNameBothSources() throws Exception {
        project.addAll("x/a.png", "y/a.png")
                .add("x/hero.gif", AnimatedFiles.gif(4, 1, 0, AnimatedFiles.everyDisposal()))
                .add(
                        "hero.ase",
                        AsepriteWriter.animation(Art.noise(2, 2, 1), Art.noise(2, 2, 2))
                                .toBytes())
                .set("flattenPaths");

        assertThat(project.failure())
                .contains(
                        "is a sprite of both src/main/sprites/x/a.png and src/main/sprites/y/a.png",
                        "is an animation of both src/main/sprites/hero.ase and src/main/sprites/x/hero.gif");
    }

    @Test
    void aNameThatTheManifestCannotHoldIsAnError() throws Exception {
        project.add(
                "a.ase",
                AsepriteWriter.animation(Art.noise(2, 2, 1))
                        .tag("x\ty", 0, 0, 0, 0)
                        .slice("s\n", 0, 0, 0, 0, 1, 1)
                        .toBytes());

        assertThat(project.failure()).contains("2 names cannot be written", "a/x<U+0009>y", "s<U+000A>");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"libgdx|a:b|colon", "libgdx|'b '|space", "phaser|__BASE|reserved", "pixi|__proto__|reserved"})
    void aNameThatAnExportCannotCarryIsAnErrorOnlyWithThatExport(String format, String name, String reason)
            throws Exception {
        assumeTrue(File.separatorChar == '/', "Windows has no such file names");
        assertThat(project.addAll(name + ".png").baked().atlas.regions()).containsKey(name);

        assertThat(project.set("formats=" + format).failure()).contains(name + ".png", reason, format);
    }
}
