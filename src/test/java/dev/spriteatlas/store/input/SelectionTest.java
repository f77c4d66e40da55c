package dev.spriteatlas.store.input;

import static dev.spriteatlas.options.PackOptions.EXCLUDES;
import static dev.spriteatlas.options.PackOptions.INCLUDES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.format.manifest.ManifestReader;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SelectionTest extends InProject {
    @BeforeEach
    void addArt() throws IOException {
        project.addAll("hero.png", "wip/boss.png", "wip/old/troll.png", "ui/ok.png", "ui/drafts/no.png");
    }

    private List<String> sprites() throws Exception {
        project.bake();
        return ManifestReader.names(project.output("atlas.manifest").getBytes(UTF_8));
    }

    @Test
    void aTemporaryFileIsIncludedOnlyWhenAskedForByItsExtension() {
        assertThat(new Selection(List.of("*.part"), List.of()).accepts("fire.part"))
                .isTrue();
        assertThat(new Selection(List.of("fx/*.part", "**"), List.of()).accepts("download.part"))
                .isFalse();
        assertThat(Selection.ALL.accepts("fire.part")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"wip", "wip/", "/wip", "./wip", "./wip/**", ".\\wip\\", "**/wip", "wi*"})
    void aFoldersNameExcludesAllThatIsInIt(String pattern) throws Exception {
        project.set(EXCLUDES, pattern);

        assertThat(sprites()).containsExactly("hero", "ui/drafts/no", "ui/ok");
        assertThat(project.warnings()).isEmpty();
    }

    @Test
    void aFoldersNameIncludesAllThatIsInItAndAStarOnlyOneLevel() throws Exception {
        project.set(INCLUDES, "./wip\nui/*");

        assertThat(sprites()).containsExactly("ui/ok", "wip/boss", "wip/old/troll");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        WIP/**                  | it would match wip/boss.png in another letter case
        src/main/sprites/wip/** | as wip/** it would match wip/boss.png
        sprites/wip             | as wip it would match wip/boss.png
        drafts                  | as **/drafts it would match ui/drafts/no.png
        Troll.png               | as **/Troll.png it would match wip/old/troll.png in another letter case
        wip/t*.png              | as wip/**/t*.png it would match wip/old/troll.png
        %regex[WIP/.*]          | it would match wip/boss.png in another letter case
        """)
    void aPatternThatNearlyMatchesIsAnError(String pattern, String detail) {
        assertThat(project.set(EXCLUDES, pattern).failure()).contains("<excludes> " + pattern + "   " + detail + "\n");
        assertThat(project.set(EXCLUDES, "")
                        .set(INCLUDES, "hero.png\n" + pattern)
                        .failure())
                .contains("<includes> " + pattern + "   " + detail + "\n");
    }

    @Test
    void aPatternThatNearlyMatchesOnlyWhatAnotherOneSettlesIsNoError() throws Exception {
        project.set(EXCLUDES, "wip\nWIP\n**/*.xcf\nold/*.png");

        assertThat(project.warnings()).isEmpty();
    }

    @Test
    void anIncludeThatMatchesNothingGetsAWarningInEveryBuild() throws Exception {
        project.set(INCLUDES, "ui\nfx/**");
        String warning = "<includes> has \"fx/**\", which matches no file in src/main/sprites.";

        assertThat(project.warnings()).containsExactly(warning);
        assertThat(project.warnings()).containsExactly(warning);
    }

    @Test
    void aNewFileThatAnExcludeNearlyMatchesFailsABuildThatPassed() throws Exception {
        project.set(EXCLUDES, "secret/**").bake();

        assertThat(project.addAll("Secret/ending.png").failure()).contains("it would match Secret/ending.png");
    }
}
