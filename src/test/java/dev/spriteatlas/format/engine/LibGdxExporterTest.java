package dev.spriteatlas.format.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData.Region;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.GdxAtlas;
import dev.spriteatlas.testing.InProject;
import java.util.List;
import org.junit.jupiter.api.Test;

class LibGdxExporterTest extends InProject {

    @Test
    void sequencesKeepTheirNumbersAndTagsArePlayedOut() throws Exception {
        Image[] frames = {Art.noise(2, 2, 1), Art.noise(2, 2, 2), Art.noise(2, 2, 3)};
        project.addAll("walk_10.png", "walk_3.png")
                .add(
                        "hero.ase",
                        AsepriteWriter.animation(frames)
                                .tag("swing", 0, 2, 3, 0)
                                .toBytes());

        GdxAtlas atlas = export("");

        assertThat(atlas.find("walk")).map(region -> region.index).containsExactly(3, 10);
        assertThat(atlas.find("walk_3")).map(region -> region.index).containsExactly(-1);
        assertThat(atlas.find("hero/swing"))
                .map(region -> region.index + ":" + region.findValue("duration")[0])
                .containsExactly("0:150", "1:100", "2:50", "3:100");
        Art.assertSame(atlas.pixels(atlas.find("hero/swing").get(0)), frames[2], "the first frame played");
    }

    @Test
    void ninePatchesPivotsAndPageSettingsArrive() throws Exception {
        project.add("box.9.png", Art.ninePatch(".##..", "..#.", "#####", ".##."));

        Region region = export("pivot=0.2,0.25 filter=mipmap premultiplyAlpha")
                .find("box")
                .get(0);

        assertThat(region.findValue("split")).containsExactly(1, 2, 2, 1);
        assertThat(region.findValue("pad")).containsExactly(0, 0, 1, 1);
        assertThat(region.findValue("origin")).containsExactly(1, 3);
        assertThat(List.of(region.page.pma, region.page.useMipMaps, region.page.magFilter))
                .containsExactly(true, true, TextureFilter.Linear);
    }

    @Test
    void namesThatLibGdxMayMisreadGetWarnings() throws Exception {
        assertThat(project.addAll("run.png", "run_1.png", "\u00E9p\u00E9e.png")
                        .set("formats=libgdx")
                        .warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("findRegions").endsWith(": run-still"),
                        warning -> assertThat(warning).contains("default charset", "\u00E9p\u00E9e"));
    }

    @Test
    void aStillIsNotAmongTheFramesOfItsNamesake() throws Exception {
        Image still = Art.opaqueNoise(3, 3, 9);
        project.addAll("walk_0.png", "walk_1.png", "walk-still.png").add("walk.png", still);

        GdxAtlas atlas = export("");

        assertThat(atlas.find("walk")).map(region -> region.index).containsExactly(0, 1);
        assertThat(atlas.find("walk-still")).hasSize(1);
        Art.assertSame(atlas.pixels(atlas.find("walk-still2").get(0)), still, "the still");
        Art.assertSame(project.baked().pixels("walk"), still, "the still in the manifest");
    }

    private GdxAtlas export(String settings) throws Exception {
        project.set("formats=libgdx " + settings).bake();
        return new GdxAtlas(project.classes().resolve("atlas.atlas"));
    }
}
