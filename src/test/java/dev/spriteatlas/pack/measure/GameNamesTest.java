package dev.spriteatlas.pack.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The names that a game's code already asks for, from files as tools name them. */
class GameNamesTest extends InProject {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jump.0001 | .      | jump
            fall 1    | space  | fall
            Walk (1)  | ()     | Walk
            Walk(1)   | any    | Walk
            run/001   | folder | run
            run - 01  | any    | run
            fall 1    | bare   | fall
            jump.0001 | bare   | jump
            attack1   | any    | attack
            a__1      | _      | a_
            run/001   | bare   |
            Walk (1)  | bare   |
            fall 1    | _      |
            001       | any    |
            """)
    void aFrameNumberFollowsItsSeparator(String file, String separator, String animation) throws Exception {
        SpriteAtlas atlas = project.addAll(file + ".png", file.replace('1', '2') + ".png")
                .set("formats=libgdx sequenceSeparators=" + separator)
                .baked()
                .atlas;

        assertThat(atlas.animations().keySet()).isEqualTo(animation == null ? Set.of() : Set.of(animation));
        assertThat(atlas.regions()).containsOnlyKeys(file, file.replace('1', '2'));
    }

    @Test
    void suffixesAreCutBeforeANinePatchOrANumberIsLookedFor() throws Exception {
        project.addAll("walk_1.anim.png", "tree.STILL.anim.png", "x/.keep.png")
                .add("panel.9.still.png", Art.ninePatch(".#", "#.", "##", "##"))
                .add("atlas.properties", "stripSuffixes=.still, .anim");

        SpriteAtlas atlas = project.baked().atlas;

        assertThat(atlas.regions()).containsOnlyKeys("walk_1", "tree", "panel");
        assertThat(atlas.animations()).containsOnlyKeys("walk");
        assertThat(atlas.region("panel").split()).isPresent();
    }

    @ParameterizedTest
    @CsvSource({"{part},ok,ok", "{folder}/{part},ui/ok,ok", "{file}-{part},kit-ok,kit-ok", "{part}/{folder},ok/ui,ok"})
    void aPartIsNamedByTheTemplate(String template, String inFolder, String atTheTop) throws Exception {
        byte[] kit = AsepriteWriter.animation(Art.noise(4, 4, 1), Art.noise(4, 4, 2))
                .slice("ok", 0, 0, 0, 0, 2, 2)
                .toBytes();
        project.add("ui/kit.ase", kit).set("explode=slices partName=" + template);

        assertThat(project.baked().frames(inFolder)).containsExactly(inFolder + "_0", inFolder + "_1");
        assertThat(project.set("flattenPaths").baked().atlas.animations()).containsOnlyKeys(atTheTop);
    }

    @Test
    void excludeLeavesFilesOutUntilALaterOrNearerLineTakesThemBack() throws Exception {
        project.addAll("a.png", "wip/b.png", "wip/keep/c.png", "wip/d.png")
                .add("wip/broken.png", "x")
                .add("wip/e.psd", "8BPS");
        project.add("atlas.properties", "wip/exclude=true\nd.png/exclude=false")
                .add("wip/keep/atlas.properties", "exclude=false");

        assertThat(project.baked().atlas.regions()).containsOnlyKeys("a", "wip/d", "wip/keep/c");
        assertThat(project.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"slices", "layers"})
    void partsOfOneNameAreNumberedWithAWarning(String parts) throws Exception {
        AsepriteWriter file = new AsepriteWriter(4, 4)
                .layer("p")
                .layer("p")
                .slice("p", 0, 0, 0, 0, 2, 2)
                .slice("p", 0, 0, 1, 1, 2, 2);
        project.add("a.ase", file.toBytes()).set("explode=" + parts);

        assertThat(project.warnings()).singleElement().asString().contains("two " + parts + " are named \"p\"");
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("a/p", "a/p-2");
    }

    @Test
    void aSliceWhoseNameEndsInDotNineIsANinePatch() throws Exception {
        Image framed = Art.ninePatch(".##.", "..#.", "....", "....");
        project.add(
                "kit.ase",
                AsepriteWriter.animation(framed, framed)
                        .slice("button.9", 0, 0, 0, 0, 6, 6)
                        .toBytes());

        Baked baked = project.set("explode=slices").baked();

        assertThat(baked.frames("kit/button")).containsExactly("kit/button_0", "kit/button_1");
        assertThat(baked.atlas.region("kit/button").split().orElseThrow()).containsExactly(1, 1, 2, 1);
    }

    @Test
    void aFaintPixelInANinePatchFrameIsAWarning() throws Exception {
        Image framed = Art.ninePatch(".##.", ".##.", "....", "....");
        framed.set(1, 0, Image.rgba(0, 0, 0, 1));
        project.add("a.9.png", framed);

        assertThat(project.warnings()).singleElement().asString().contains("(1,0) #00000001");
        assertThat(project.baked().atlas.region("a").split().orElseThrow()).containsExactly(1, 1, 1, 1);
    }
}
