package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TestProject;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Under {@code watch}, slow encoders hurry, and nothing of that ships. */
class DraftTest extends InProject {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "compression=small",
                "compression=small pageFormat=png8",
                "pageFormat=webp quality=80",
                "pageFormat=webp compression=small",
                "gpuFormats=bc3",
                "gpuFormats=astc"
            })
    void theNextBuildGivesTheBytesOfACleanOne(String settings) throws Exception {
        project.set(settings);
        for (int i = 0; i < 12; i++) {
            project.add("s" + i + ".png", Art.placed(Art.noise(9 + i % 3, 10, i % 5), i % 4, 1, 16, 16));
        }
        TestProject clean = new TestProject(elsewhere).withSettingsOf(project).from(project.sprites());
        clean.bake();

        assertThat(project.set("draft").bake().summary()).contains("as a draft");
        assertThat(project.outputs()).isNotEqualTo(clean.outputs());
        assertThat(project.bake().rebuilt()).isFalse();

        assertThat(project.set("draft=false").bake().summary()).contains("the last bake was a draft");
        assertThat(project.outputs()).isEqualTo(clean.outputs());
    }

    @Test
    void aWatcherLeavesFinishedPagesAlone() throws Exception {
        project.add("a.png", Art.noise(30, 30, 1)).add("b.png", Art.noise(30, 30, 2));
        project.set("compression=small maxWidth=32 maxHeight=32").bake();
        String finished = project.outputs().get("atlas.png");

        assertThat(project.set("draft").bake().rebuilt()).isFalse();
        assertThat(project.add("b.png", Art.noise(30, 30, 3)).bake().summary())
                .contains("encoded 1 of 2 bands as a draft");

        assertThat(project.outputs()).containsEntry("atlas.png", finished);
    }

    @Test
    void theDefaultEncoderHasNoDraft() throws Exception {
        project.addAll("a.png").set("draft").bake();

        assertThat(project.set("draft=false").bake().rebuilt()).isFalse();
    }

    @Test
    void onlyAWatchersBundleTakesADraft() throws Exception {
        project.addAll("a.png").set("compression=small draft").bake();
        project.bundle(Map.of());

        project.set("draft=false");
        assertThatThrownBy(() -> project.bundle(Map.of()))
                .hasMessageContainingAll("1 atlas is a draft", "target/classes/atlas.manifest");

        project.bake();
        assertThat(project.bundle(Map.of()).rebuilt()).isTrue();
    }
}
