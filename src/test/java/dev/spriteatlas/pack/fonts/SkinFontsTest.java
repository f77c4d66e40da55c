package dev.spriteatlas.pack.fonts;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.Array;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.BmFonts;
import dev.spriteatlas.testing.GdxAtlas;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkinFontsTest extends InProject {
    private static final Image PAGE = Art.noise(16, 8, 1);

    private void addFont(String name) throws IOException {
        project.add(name + ".fnt", BmFonts.JSON.replace("pixels.png", ""))
                .add(name + ".png", PAGE)
                .set("formats=libgdx");
    }

    /** Asks a Skin what its reader of fonts asks it. Its own addRegions would need textures. */
    private static Image foundBySkin(GdxAtlas atlas, String file) {
        Skin skin = new Skin();
        Map<TextureRegion, Image> pixels = new HashMap<>();
        for (var region : atlas.regions) {
            TextureRegion added = new TextureRegion();
            pixels.put(added, atlas.pixels(region));
            skin.add(region.name + (region.index == -1 ? "" : "_" + region.index), added, TextureRegion.class);
        }
        Array<TextureRegion> numbered = skin.getRegions(file);
        return pixels.get(numbered == null ? skin.get(file, TextureRegion.class) : numbered.first());
    }

    @ParameterizedTest
    @ValueSource(strings = {"other.png", "title.png", "title_1.png title_2.png"})
    void aSkinAndAnAssetManagerFindTheFontsOwnPixels(String sprites) throws Exception {
        addFont("fonts/title");
        project.addAll(sprites.split(" ")).bake();
        GdxAtlas atlas = new GdxAtlas(project.classes().resolve("atlas.atlas"));
        Art.assertSame(foundBySkin(atlas, "title"), PAGE, "in a Skin");
        String page = project.output("fonts/title.fnt").replaceFirst("(?s).*file=\"(.*)\\.png.*", "$1");
        assertThat(atlas.find(page)).hasSize(1);
        Art.assertSame(atlas.pixels(atlas.find(page).get(0)), PAGE, "in an AssetManager");
    }

    @ParameterizedTest
    @CsvSource({"en/ui, ru/ui", "ru/ui, ui"})
    void twoFontsWithOneFileNameAreAnError(String first, String second) throws Exception {
        addFont(first);
        addFont(second);
        assertThat(project.failure())
                .contains("cannot tell the font " + second + " from the font " + first, "Rename one");
    }

    @Test
    void aSpriteThatASkinWouldTakeFirstIsAnError() throws Exception {
        addFont("fonts/title");
        assertThat(project.addAll("title_0.png").failure()).contains("cannot tell the font fonts/title from title_0");
    }
}
