package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Lettered;
import dev.spriteatlas.testing.LiveCodeGame;
import dev.spriteatlas.testing.LiveGame;
import dev.spriteatlas.testing.OddFiles;
import dev.spriteatlas.testing.Wine;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goals on a Windows JDK, under Wine. */
class WindowsIT {
    @TempDir
    private Path folder;

    @BeforeAll
    static void needsWine() {
        Wine.assumePresent();
    }

    @AfterEach
    void stopWine() throws Exception {
        Wine.stopAll();
    }

    @Test
    void theGoldenFixtureHasTheSameBytes() throws Exception {
        Fixture onLinux = new Fixture(new File("target/it/gives-equal-bytes-everywhere"));
        Fixture game = Fixture.copyOf("gives-equal-bytes-everywhere", folder);
        Folders.copy(onLinux.path("plain"), game.path("plain"));

        assertThat(Child.run(Wine.maven(game.base(), "-V", "atlas:pack", "-Dart=plain")))
                .contains("family: \"windows\"");

        assertThat(Folders.hashes(game.path("target/plain")))
                .isNotEmpty()
                .isEqualTo(Folders.hashes(onLinux.path("target/plain")));
        assertThat(Child.run(Wine.maven(game.base(), "atlas:pack", "-Dart=plain")))
                .doesNotContain("Baked");
    }

    @Test
    void aRewriteThatKeepsTheSizeAndTheTimesIsBaked() throws Exception {
        Path sprite = Folders.write(folder.resolve("art/tree.bmp"), OddFiles.bmp(Art.solid(4, 4, Art.GREEN)));
        FileTime saved = FileTime.from(Instant.now().minusSeconds(60));
        Files.setLastModifiedTime(sprite, saved);
        Child.run(Wine.cli(folder, "pack art out"));

        // Only a build that reads the file could tell.
        Files.write(sprite, OddFiles.bmp(Art.solid(4, 4, Art.RED)));
        Files.setLastModifiedTime(sprite, saved);
        Child.run(Wine.cli(folder, "pack art out"));
        assertThat(new Fixture(folder.toFile())
                        .atlas("out", "atlas")
                        .pixels("tree")
                        .get(0, 0))
                .isEqualTo(Art.RED);
    }

    @Test
    void aFontHasTheSameBytesInEveryStyle() throws Exception {
        for (String style : List.of("smooth", "crisp", "sdf")) {
            Folders.write(folder.resolve("art/" + style + ".ttf"), Lettered.dejaVuSans());
        }
        Folders.write(
                folder.resolve("art/atlas.properties"),
                "crisp.ttf/fontStyle=crisp\nsdf.ttf/fontStyle=sdf".getBytes(UTF_8));

        Child.run(Cli.in(folder, "pack art linux --fontSizes=13,32"));
        Child.run(Wine.cli(folder, "pack art windows --fontSizes=13,32"));

        assertThat(Folders.hashes(folder.resolve("windows")))
                .isNotEmpty()
                .isEqualTo(Folders.hashes(folder.resolve("linux")));
    }

    @Test
    void watchFollowsSavesAndRenamedFolders() throws Exception {
        Fixture game = Fixture.copyOf("src/test/projects/editable", folder);
        game.write("src/main/sprites/tree.png", Art.solid(4, 4, Art.GREEN));
        try (Child watch = new Child(Wine.maven(game.base(), "atlas:watch"))) {
            watch.awaitOutput("Watching the sources");

            game.write("src/main/sprites/tree.png", Art.solid(4, 4, Art.RED));
            watch.await(
                    "a red tree",
                    () -> game.atlas("target/classes", "atlas").pixels("tree").get(0, 0) == Art.RED);
            game.write("src/main/sprites/new/rock.png", Art.noise(3, 3, 1));
            awaitSprites(game, watch, "new/rock", "tree");
            Files.move(game.path("src/main/sprites/new"), game.path("src/main/sprites/old"));
            awaitSprites(game, watch, "old/rock", "tree");
            game.write("src/main/sprites/old/moss.png", Art.noise(3, 3, 2));
            awaitSprites(game, watch, "old/moss", "old/rock", "tree");

            assertThat(watch.output()).doesNotContain("ERROR", "No file events");
        }
    }

    private static void awaitSprites(Fixture game, Child watch, String... names) throws Exception {
        watch.await(
                String.join(", ", names),
                () -> SpriteAtlas.fromFolder(game.path("target/classes"), "atlas")
                        .regions()
                        .keySet()
                        .equals(Set.of(names)));
    }

    @Test
    void aGameWithALongClassPathReloadsFromItsFolderAndItsOpenBundleAndEndsWithTheBuild() throws Exception {
        Fixture game = LiveGame.in(folder);
        LiveGame.lengthenClassPath(game);
        // Fills the repository, since Wine runs offline.
        Child.run(Child.maven(game.base(), "compile"));
        Folders.delete(game.path("target"));

        try (Child run = new Child(Wine.maven(game.base(), "atlas:run"))) {
            LiveGame.assertFollowsSaves(game, run);
            LiveGame.assertClassPathWasLong(run);
            assertThat(run.output()).doesNotContain("ERROR");

            run.process.destroyForcibly();
            run.awaitLateOutput("game over");
        }
    }

    @Test
    void savedCodeIsSwappedOrRestartsTheGame() throws Exception {
        Fixture game = LiveCodeGame.in(folder);
        // Fills the repository, since Wine runs offline.
        Child.run(Child.maven(game.base(), "compile"));

        try (Child run = new Child(Wine.maven(game.base(), "atlas:run"))) {
            LiveCodeGame.assertSwapsAndRestarts(game, run);
        }
    }
}
