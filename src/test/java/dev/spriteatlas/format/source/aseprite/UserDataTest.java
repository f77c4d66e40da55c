package dev.spriteatlas.format.source.aseprite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UserDataTest extends InProject {
    private static final String AWKWARD = "tab\there\nline \\n=1";

    @BeforeEach
    void addHero() throws IOException {
        Image dot = Art.noise(2, 2, 1);
        project.add(
                "hero.ase",
                new AsepriteWriter(4, 4)
                        .layer("body")
                        .userData("of a layer")
                        .layer("events", 0, 0, 0, 255)
                        .tags("idle", "walk")
                        .userData("")
                        .userData(AWKWARD)
                        .slice("feet", 0, 0, 0, 0, 2, 2)
                        .userData("hitbox")
                        .cel(0, 0, 0, dot)
                        .frame(100)
                        .cel(1, 0, 0, dot)
                        .userData("footstep")
                        .cel(0, 0, 0, dot)
                        .userData(AWKWARD)
                        .frame(100)
                        .linkedCel(1, 0, 0, 1)
                        .toBytes());
    }

    @Test
    void theTextOnCelsTagsAndSlicesReachesTheReaderAlsoFromTheCache() throws Exception {
        project.bake();
        SpriteAtlas atlas = project.addAll("other.png").baked().atlas;

        assertThat(atlas.region("hero_0").userData()).isEmpty();
        assertThat(atlas.region("hero_1").userData()).containsExactly(AWKWARD, "footstep");
        assertThat(atlas.animation("hero").frameAt(250).userData("events")).contains("footstep");
        assertThat(atlas.region("hero_2").userData("body")).isEmpty();
        assertThat(atlas.animation("hero/idle").userData()).isEmpty();
        assertThat(atlas.animation("hero/walk").userData()).contains(AWKWARD);
        assertThat(atlas.region("hero_1").slice("feet").orElseThrow().userData())
                .contains("hitbox");
    }

    @Test
    void anExplodedPartKeepsTheTextOfItsFrameAndItsSlice() throws Exception {
        assertThat(project.set("explode=slices")
                        .baked()
                        .atlas
                        .region("hero/feet_2")
                        .userData())
                .containsExactly("footstep", "hitbox");
        assertThat(project.set("explode=layers")
                        .baked()
                        .atlas
                        .region("hero/body_2")
                        .userData())
                .containsExactly("footstep");
    }
}
