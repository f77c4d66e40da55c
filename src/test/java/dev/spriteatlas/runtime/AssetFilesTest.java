package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class AssetFilesTest extends InProject {
    private final List<String> seen = new ArrayList<>();

    @AfterEach
    void clearProperties() {
        System.clearProperty("atlas.dir");
        System.clearProperty("atlas.live");
    }

    private static Set<String> nextChange(AssetFiles files) throws InterruptedException {
        Set<String> changed = files.update();
        for (; changed.isEmpty(); changed = files.update()) {
            Thread.sleep(10);
        }
        return changed;
    }

    private void save(String file, String text) throws IOException {
        Folders.write(project.base.resolve(file), text.getBytes(UTF_8));
    }

    private void bundle() throws Exception {
        project.bundle(Map.of("outputFile", "target/game.bundle"));
    }

    @Test
    @Timeout(60)
    void aFollowerGetsTheFileNowAndAfterEachSave() throws Exception {
        System.setProperty("atlas.dir", project.base.toString());
        save("level.txt", "\uFEFFone\r\n");
        save("other.txt", "same");
        AssetFiles files = AssetFiles.fromClassPath();
        files.followText("level.txt", seen::add);
        files.bytes("other.txt");

        save("level.txt", "number two");

        assertThat(nextChange(files)).containsExactly("level.txt");
        assertThat(seen).containsExactly("one\n", "number two");
        assertThatThrownBy(() -> files.bytes("none.txt"))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("none.txt");
    }

    @Test
    @Timeout(60)
    void aLiveGameOutlivesALevelThatItCannotParse() throws Exception {
        System.setProperty("atlas.live", "true");
        save("level.txt", "1");
        AssetFiles files = AssetFiles.fromSource(path -> Files.readAllBytes(project.base.resolve(path)));
        files.followText("level.txt", text -> seen.add("level " + Integer.parseInt(text)));

        save("level.txt", "x");
        nextChange(files);
        save("level.txt", "2");
        nextChange(files);

        assertThat(seen).containsExactly("level 1", "level 2");
    }

    @Test
    @Timeout(60)
    void theFilesAndTheAtlasOfABundleFollowIt() throws Exception {
        System.setProperty("atlas.dir", project.base.resolve("target").toString());
        save("src/main/assets/level.txt", "one");
        project.addAll("a.png").bake();
        bundle();
        AssetFiles files = AssetFiles.fromBundle("game.bundle");
        SpriteAtlas atlas = files.atlas("atlas");
        files.followText("level.txt", seen::add);

        save("src/main/assets/level.txt", "two");
        project.add("a.png", Art.noise(9, 9, 1)).bake();
        bundle();

        assertThat(atlas.reload().orElseThrow().region("a").width()).isEqualTo(9);
        assertThat(nextChange(files)).containsExactly("level.txt");
        assertThat(seen).containsExactly("one", "two");
    }

    @Test
    void twoHoldersOfABundleEachGetTheNewOneAndCloseItForThemselves() throws Exception {
        save("src/main/assets/level.txt", "one");
        project.addAll("a.png").bake();
        bundle();
        try (AssetBundle shared = AssetBundle.open(project.base.resolve("target/game.bundle"))) {
            save("src/main/assets/level.txt", "number two");
            bundle();

            AssetBundle first = shared.reload().orElseThrow();
            AssetBundle second = shared.reload().orElseThrow();
            first.close();

            assertThat(second.changedAssets()).containsExactly("level.txt");
            assertThat(second.bytes("level.txt")).asString(UTF_8).isEqualTo("number two");
            second.close();
            assertThatThrownBy(() -> second.bytes("level.txt")).hasMessageContaining("closed");
        }
    }

    @Test
    void anAtlasLoadsThroughASourceOfTheGamesOwn() throws Exception {
        project.addAll("a.png").set("name=gfx/ui scales=1,2").bake();

        SpriteAtlas atlas = SpriteAtlas.fromSource(
                path -> Files.readAllBytes(project.classes().resolve(path)), "gfx/ui");

        assertThat(atlas.variant(2).pages().get(0).bytes())
                .isEqualTo(Files.readAllBytes(project.classes().resolve("gfx/ui@2x.png")));
        assertThat(atlas.reload()).isEmpty();
    }
}
