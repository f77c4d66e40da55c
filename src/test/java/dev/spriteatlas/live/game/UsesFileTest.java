package dev.spriteatlas.live.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.job.GameFiles;
import dev.spriteatlas.testing.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsesFileTest {
    @TempDir
    private Path folder;

    private boolean isStale(Path file, boolean readerOnly, String... uses) throws IOException {
        Game game = new Game(Path.of("java"), "Main", List.of(folder.resolve("classes")), List.of(), List.of(), folder);
        List<Path> changed = List.of(Folders.write(file, new byte[0]));
        return new UsesFile(Files.write(folder.resolve("uses"), List.of(uses)), game)
                .staleAmong(changed, new GameFiles(folder.resolve("classes/data"), changed, readerOnly))
                .contains(file);
    }

    @Test
    void anAssetIsFollowedUnderAnyNameThatOpensIt() throws IOException {
        Path coin = folder.resolve("classes/data/sfx/coin.wav");
        for (String name : List.of("sfx/coin.wav", "data/sfx/coin.wav", "classes/data/sfx/coin.wav")) {
            assertThat(isStale(coin, false, "follows " + name)).as(name).isFalse();
        }
        assertThat(isStale(coin, false, "follows coin.wav")).isTrue();
    }

    @Test
    void aBundleIsStaleOnlyIfTheGameHasOpenedItAndDoesNotReloadIt() throws IOException {
        Path bundle = folder.resolve("game.bundle");
        assertThat(isStale(bundle, true)).isFalse();
        assertThat(isStale(bundle, true, "reads " + bundle)).isTrue();
        assertThat(isStale(bundle, true, "reads " + bundle, "follows " + bundle))
                .isFalse();
    }
}
