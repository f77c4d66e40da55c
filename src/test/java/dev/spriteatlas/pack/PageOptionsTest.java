package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.InProject;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageOptionsTest extends InProject {
    @Test
    void aNormalMapPageHasItsPagesLayoutAndIsFlatElsewhere() throws Exception {
        Image art = Art.placed(Art.opaqueNoise(4, 6, 1), 2, 1, 8, 8);
        Image map = Art.opaqueNoise(8, 8, 2);
        project.add("a.png", art).add("a_n.png", map).add("twin.png", art);
        project.set("normalMapSuffix=_n trim mergeDuplicates premultiplyAlpha pageFormat=png8");

        SpriteAtlas atlas = project.baked().atlas;

        assertThat(atlas.regions()).containsOnlyKeys("a", "twin");
        Image normals = Art.read(project.classes().resolve("atlas_n.png"));
        Art.assertSame(normals.crop(box(atlas.region("a"))), map.crop(new Box(2, 1, 4, 6)), "a");
        assertThat(normals.crop(box(atlas.region("twin"))).pixels()).containsOnly(Image.rgba(128, 128, 255, 255));
        assertThat(project.output("atlas.manifest")).contains("normal\tatlas_n.png\tpage=0\tsha256=");
    }

    private static Box box(SpriteRegion region) {
        return new Box(region.x(), region.y(), region.width(), region.height());
    }

    @Test
    void aNormalMapOfAnotherSizeIsAnError() throws Exception {
        project.add("a.png", Art.noise(4, 4, 1))
                .add("a_n.png", Art.noise(5, 4, 1))
                .set("normalMapSuffix=_n");

        assertThat(project.failure()).contains("a_n.png", "5x4", "4x4");
    }

    @Test
    void aGroupHasPagesOfItsOwn() throws Exception {
        project.addAll("a.png", "cave/b.png", "cave/c.png").add("cave/atlas.properties", "pageGroup=cave");

        SpriteAtlas atlas = project.baked().atlas;

        assertThat(Stream.of("a", "cave/b", "cave/c")
                        .map(name -> atlas.region(name).page().index()))
                .containsExactly(0, 1, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            edgePadding=false extrude=1 maxWidth=32 maxHeight=8 | 32 | 8
            square                                              | 64 | 64
            square powerOfTwo=false                             | 34 | 34
            minWidth=100 minHeight=20                           | 128 | 32
            minWidth=100 powerOfTwo=false                       | 100 | 10
            """)
    void pagesHaveTheSizeThatIsAskedFor(String settings, int width, int height) throws Exception {
        Image art = Art.noise(32, 8, 1);
        for (String algorithm : List.of("shelf", "tight")) {
            Baked baked = project.add("a.png", art)
                    .set(settings + " algorithm=" + algorithm)
                    .baked();

            assertThat(List.of(baked.page(0).width(), baked.page(0).height())).containsExactly(width, height);
            Art.assertSame(baked.pixels("a"), art, algorithm);
        }
    }

    @Test
    void aHashedNameFollowsItsContentAndTheOldFileGoes() throws Exception {
        project.add("a.png", Art.noise(4, 4, 1)).set("hashNames formats=pixi").bake();
        Set<String> before = project.outputs().keySet();

        String page = project.add("a.png", Art.noise(4, 4, 2))
                .baked()
                .atlas
                .pages()
                .get(0)
                .file();

        assertThat(before).doesNotContain(page);
        assertThat(project.outputs()).containsOnlyKeys("atlas.manifest", "atlas.pixi.json", page);
        assertThat(page).contains(project.outputs().get(page).substring(0, 8));
        assertThat(project.output("atlas.pixi.json")).contains(page);
    }

    @Test
    void impossibleCombinationsAreRefusedTogether() throws Exception {
        project.addAll("a.png").set("pageFormat=webp formats=libgdx minWidth=512 maxWidth=256 scales=0");

        assertThat(project.failure()).contains("libgdx", "minWidth", "scales");
    }
}
