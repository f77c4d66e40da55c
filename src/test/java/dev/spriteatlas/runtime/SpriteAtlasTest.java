package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteAtlasTest extends InProject {

    @Test
    void stillsAndAnimationsStandInForEachOther() throws Exception {
        SpriteAtlas atlas =
                project.addAll("tree.png", "walk_4.png", "walk_5.png").baked().atlas;

        assertThat(atlas.region("walk").name()).isEqualTo("walk_4");
        assertThat(atlas.animation("tree").frameAt(12_345).name()).isEqualTo("tree");
    }

    @Test
    void anUnknownNameSuggestsNearOnes() throws Exception {
        SpriteAtlas atlas =
                project.addAll("ui/button.png", "hero.png", "background.png").baked().atlas;

        assertThatThrownBy(() -> atlas.region("heor"))
                .isInstanceOf(AssetException.class)
                .hasMessage("There is no sprite or animation \"heor\". Did you mean \"hero\"?");
        assertThatThrownBy(() -> atlas.region("Button")).hasMessageContaining("\"ui/button\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "atlas\\t1|atlas\t2|version 2",
                "x=1|x=2|damaged",
                "hash.*\\n||truncated",
                "atlas\\t1|hello|not an atlas manifest"
            })
    void aNewerOrDamagedManifestIsRefused(String pattern, String replacement, String message) throws Exception {
        project.addAll("a.png").bake();
        byte[] edited = project.output("atlas.manifest")
                .replaceFirst(pattern, replacement == null ? "" : replacement)
                .getBytes(UTF_8);

        assertThatThrownBy(() -> new ManifestParser(edited, "atlas.manifest", Origin.of(path -> edited)))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(message);
    }

    @Test
    void reloadWaitsUntilManifestAndPagesAgree() throws Exception {
        project.add("a.png", Art.solid(2, 2, Art.RED)).bake();
        Folders.copy(project.classes(), elsewhere);
        SpriteAtlas old = SpriteAtlas.fromFolder(elsewhere, "atlas");
        assertThat(old.reload()).isEmpty();
        project.add("a.png", Art.solid(2, 2, Art.BLUE)).bake();

        replace("atlas.manifest");
        assertThat(old.reload()).as("with the old page").isEmpty();
        replace("atlas.png");
        SpriteAtlas newer = old.reload().orElseThrow();

        assertThat(Art.read(newer.pages().get(0).bytes()).get(1, 1)).isEqualTo(Art.BLUE);
        assertThat(Art.read(old.pages().get(0).bytes()).get(1, 1)).isEqualTo(Art.RED);
        assertThat(newer.reload()).isEmpty();
        Folders.delete(elsewhere);
        assertThat(newer.reload()).as("after mvn clean").isEmpty();
    }

    private void replace(String file) throws IOException {
        Files.move(project.classes().resolve(file), elsewhere.resolve(file), StandardCopyOption.REPLACE_EXISTING);
    }

    @Test
    void theClassPathIsLiveInAFolderAndNotInAJarAndMayNotHoldTwo() throws Exception {
        project.addAll("a.png").set("name=gfx/ui").bake();
        Path jar = elsewhere.resolve("game.jar");
        java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cf",
                        jar.toString(),
                        "-C",
                        project.classes().toString(),
                        ".");
        try (URLClassLoader folder = loader(project.classes());
                URLClassLoader packaged = loader(jar);
                URLClassLoader both = loader(jar, project.classes())) {
            SpriteAtlas live = SpriteAtlas.fromClassPath(folder, "gfx/ui");
            SpriteAtlas fixed = SpriteAtlas.fromClassPath(packaged, "gfx/ui");
            project.addAll("b.png").bake();

            assertThat(live.reload().orElseThrow().regions()).containsKey("b");
            assertThat(fixed.reload()).isEmpty();
            assertThat(fixed.pages().get(0).bytes())
                    .isEqualTo(live.pages().get(0).bytes());
            assertThatThrownBy(() -> SpriteAtlas.fromClassPath(both, "gfx/ui"))
                    .hasMessageContainingAll("more than once", "game.jar");
            assertThatThrownBy(() -> SpriteAtlas.fromClassPath(both, "ui"))
                    .hasMessage("ui.manifest is not on the class path. In a named module, use fromModule.");
        }
    }

    @Test
    void theFolderInAtlasDirStandsInForTheClassPath() throws Exception {
        project.addAll("a.png").bake();
        System.setProperty("atlas.dir", project.classes().toString());
        try (URLClassLoader empty = loader()) {
            SpriteAtlas live = SpriteAtlas.fromClassPath(empty, "atlas");
            project.addAll("b.png").bake();

            assertThat(live.reload().orElseThrow().regions()).containsKey("b");
        } finally {
            System.clearProperty("atlas.dir");
        }
    }

    private static URLClassLoader loader(Path... entries) throws IOException {
        URL[] urls = new URL[entries.length];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = entries[i].toUri().toURL();
        }
        return new URLClassLoader(urls, null);
    }
}
