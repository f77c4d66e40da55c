package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.runtime.AssetBundle;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SpriteImagesTest extends InAssets {
    private static final String MAP =
            Maps.tmx(EMBEDDED.replace("tiles.png", "../../sprites/land/tiles.png") + Maps.layer("a", 1, 2, 3, 4, 5, 6));

    @BeforeEach
    void addMap() throws IOException {
        project.add("land/tiles.png", Art.png(Art.solid(12, 8, Art.RED)));
        project.add("hero.png", Art.png(TILES));
        add("levels/m.tmx", MAP);
    }

    private List<String> bundled(Map<String, String> typed) throws Exception {
        project.bundle(typed);
        try (AssetBundle bundle = AssetBundle.open(project.base.resolve("target/game.bundle"))) {
            return List.copyOf(bundle.names());
        }
    }

    @Test
    void anImageAmongTheSpritesShipsAsLongAsAMapUsesIt() throws Exception {
        bake();
        assertThat(project.outputs())
                .containsOnlyKeys("levels/m.tmx", "levels/m.tmx.baked", "tiles.png", "from-sprites/land/tiles.png");
        assertThat(project.output("levels/m.tmx")).contains("\"../from-sprites/land/tiles.png\"");
        Art.assertLooksSame(output("from-sprites/land/tiles.png"), Art.solid(24, 16, Art.RED), "the tiles");

        project.add("hero.png", Art.png(Art.solid(3, 3, Art.BLUE)));
        assertThat(bake().rebuilt()).isFalse();
        project.add("land/tiles.png", Art.png(Art.solid(12, 12, Art.BLUE)));
        bake();
        Art.assertLooksSame(output("from-sprites/land/tiles.png"), Art.solid(24, 24, Art.BLUE), "the tiles");

        add("levels/m.tmx", Maps.tmx(""));
        bake();
        assertThat(project.outputs()).doesNotContainKey("from-sprites/land/tiles.png");
    }

    @Test
    void aDeletedImageFailsTheMap() throws Exception {
        bake();
        Files.delete(project.base.resolve("src/main/sprites/land/tiles.png"));

        assertThat(failure()).contains("\"../../sprites/land/tiles.png\" is missing among the sprites");
    }

    @Test
    void anAssetKeepsItsName() throws Exception {
        add("from-sprites/land/tiles.png", Art.png(TILES));
        bake();

        assertThat(project.classes().resolve("from-sprites/land/tiles.png"))
                .hasSameBinaryContentAs(asset("from-sprites/land/tiles.png"));
        assertThat(project.output("levels/m.tmx")).contains("\"../from-sprites-2/land/tiles.png\"");
    }

    @Test
    void aBundleHasTheImageIfItHasTheMap() throws Exception {
        bake();
        assertThat(bundled(Map.of())).contains("from-sprites/land/tiles.png");
        assertThat(bundled(Map.of("excludes", "levels/**"))).doesNotContain("from-sprites/land/tiles.png");
    }

    @Test
    void theSpritesAreWatched() throws Exception {
        AssetsRequest request = AssetsRequest.read(project.folders(), Map.of(), "", List.of(), id -> false);
        Path art = project.base.resolve("art");

        assertThat(request.watched()).contains(project.base.resolve("src/main/sprites"));
        assertThat(request.withSprites(List.of(art)).watched())
                .contains(art)
                .doesNotContain(project.base.resolve("src/main/sprites"));
    }
}
