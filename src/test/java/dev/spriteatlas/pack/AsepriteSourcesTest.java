package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import org.junit.jupiter.api.Test;

class AsepriteSourcesTest extends InProject {
    private static final int CENTRE = 1;
    private static final int PIVOT = 2;

    private final Image first = Art.noise(8, 6, 1);
    private final Image second = Art.noise(8, 6, 2);

    @Test
    void framesTagsAndDurationsReachTheManifest() throws Exception {
        project.add("still.ase", AsepriteWriter.animation(first).toBytes());
        project.add(
                "hero.aseprite",
                AsepriteWriter.animation(first, second)
                        .frame(0)
                        .tag("walk", 1, 2, 3, 2)
                        .toBytes());

        assertThat(project.set("trim").baked().atlas.regions()).containsOnlyKeys("still", "hero_0", "hero_1", "hero_2");
        assertThat(project.output("atlas.manifest")).contains("""
                animation\thero
                frame\thero_0\tms=50
                frame\thero_1\tms=100
                frame\thero_2\tms=70
                animation\thero/walk\tdirection=pingpong-reverse\trepeat=2
                frame\thero_1\tms=100
                frame\thero_2\tms=70
                hash""");
    }

    @Test
    void aRepeatedTagGetsTheNextFreeNumberAndAWarning() throws Exception {
        project.add(
                "a.ase",
                AsepriteWriter.animation(first, second)
                        .tag("x", 0, 0, 0, 0)
                        .tag("x", 1, 1, 0, 0)
                        .tag("y", 0, 0, 0, 0)
                        .tag("y", 1, 1, 0, 0)
                        .tag("y-2", 0, 1, 0, 0)
                        .toBytes());

        assertThat(project.warnings()).hasSize(2).first().asString().contains("a.ase", "\"x-2\"");
        assertThat(project.baked().atlas.animations()).containsOnlyKeys("a", "a/x", "a/x-2", "a/y", "a/y-2", "a/y-3");
        assertThat(project.baked().frames("a/x-2")).containsExactly("a_1");
    }

    @Test
    void slicesFollowTheirKeysAndTheOnlyPivotIsTheSprites() throws Exception {
        project.add(
                "a.ase",
                AsepriteWriter.animation(first, second, first)
                        .slice("hand", PIVOT, 1, 2, 1, 3, 3, 1, 2, 2, 0, 0, 0, 0, 0, 0)
                        .slice("body", CENTRE, 0, 1, 1, 5, 4, 1, 1, 2, 2)
                        .toBytes());
        project.set("pivot=0,1 width=32").bake();

        assertThat(project.output("atlas.manifest")).contains("""
                sprite\ta_0\tpage=0\tx=1\ty=1\tw=8\th=6\tpivot=0,6
                slice\tbody\tx=1\ty=1\tw=5\th=4\tsplit=1,2,1,1
                sprite\ta_1\tpage=0\tx=11\ty=1\tw=8\th=6\tpivot=3,3
                slice\tbody\tx=1\ty=1\tw=5\th=4\tsplit=1,2,1,1
                slice\thand\tx=2\ty=1\tw=3\th=3\tpivot=1,2
                sprite\ta_2\tpage=0\tx=21\ty=1\tw=8\th=6\tpivot=0,6
                slice\tbody\tx=1\ty=1\tw=5\th=4\tsplit=1,2,1,1
                animation""");
    }

    @Test
    void aNineSliceOverTheCanvasIsTheSpritesSplitAndTwoPivotsAreNone() throws Exception {
        project.add(
                "a.ase",
                AsepriteWriter.animation(Art.placed(Art.noise(2, 2, 1), 1, 1, 8, 6))
                        .slice("all", CENTRE | PIVOT, 0, 0, 0, 8, 6, 1, 2, 3, 3, 0, 0)
                        .slice("p", PIVOT, 0, 0, 0, 1, 1, 1, 1)
                        .toBytes());
        project.set("trim").bake();

        assertThat(project.output("atlas.manifest")).contains("\tw=8\th=6\tsplit=1,4,2,1\nslice");
    }

    @Test
    void explodingSlicesCutsASheetIntoIcons() throws Exception {
        project.add(
                "icons.ase",
                AsepriteWriter.animation(first)
                        .slice("sword", PIVOT, 0, 1, 2, 3, 4, 1, 1)
                        .slice("edge", 0, 0, 6, -1, 4, 3)
                        .toBytes());
        Baked baked = project.add("plain.ase", AsepriteWriter.animation(second).toBytes())
                .set("explode=slices")
                .baked();

        assertThat(baked.atlas.regions()).containsOnlyKeys("icons/sword", "icons/edge", "plain");
        Art.assertSame(baked.pixels("icons/sword"), first.crop(new Box(1, 2, 3, 4)), "sword");
        Art.assertSame(baked.pixels("icons/edge"), Art.placed(first, -6, 1, 4, 3), "edge");
        assertThat(baked.atlas.region("icons/sword").pivotX()).isEqualTo(1);
    }

    @Test
    void explodingLayersGivesEachTopLevelOneItsFramesAndTags() throws Exception {
        AsepriteWriter heli = new AsepriteWriter(8, 6)
                .layer("body")
                .group("rotor", 1, 0, 0, 0)
                .layer("blade", 1, 1, 0, 255)
                .layer("Guide 1", 1, 1, 0, 255)
                .layer("off", 0, 0, 0, 255)
                .layer("guides")
                .tag("fly", 0, 1, 0, 0)
                .cel(0, 0, 0, first)
                .cel(3, 0, 0, first)
                .frame(9)
                .cel(2, 0, 0, second)
                .cel(3, 0, 0, first);

        Baked baked = project.add("heli.ase", heli.toBytes())
                .set("explode=layers excludeLayers=guide*")
                .baked();

        assertThat(baked.atlas.animations())
                .containsOnlyKeys("heli/body", "heli/body/fly", "heli/rotor", "heli/rotor/fly");
        Art.assertSame(baked.pixels("heli/body_0"), first, "body");
        Art.assertSame(baked.pixels("heli/rotor_0"), new Image(8, 6), "the rotor's empty frame");
        Art.assertSame(baked.pixels("heli/rotor_1"), second, "rotor");
    }
}
