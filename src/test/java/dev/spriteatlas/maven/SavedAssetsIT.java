package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Under {@code atlas:run}, a saved asset shows in place if the game follows it, and otherwise by a restart. */
@Tag("slow")
class SavedAssetsIT {
    private static final String ASSETS = "src/main/assets/";
    private static final String MAP = ASSETS + "levels/meadow.tmx";
    private static final String TILES = ASSETS + "levels/tiles.png";

    @TempDir
    private Path folder;

    /** A starter with no window, whose game prints each new scene. */
    private Fixture game(String starter, String setUp, String scene) throws Exception {
        Starter.named(starter).writeTo(folder);
        Fixture game = new Fixture(folder.toFile());
        for (String source : game.files("src/main/java")) {
            Files.delete(game.path("src/main/java/" + source));
        }
        String main = """
                package game;
                import game.atlas.*;
                public class Main {
                    static String own(String name) throws Exception {
                        return new String(Main.class.getResourceAsStream("/" + name).readAllBytes());
                    }
                    public static void main(String[] arguments) throws Exception {
                        %s
                        for (String shown = ""; ; Thread.sleep(10)) {
                            %s
                            if (!scene.equals(shown)) System.out.println(shown = scene);
                        }
                    }
                }
                """.formatted(setUp, scene);
        game.write("src/main/java/game/Main.java", main.getBytes(UTF_8));
        return game;
    }

    /** In one step, so that it is baked once. */
    private static void save(Fixture game, String file, byte[] content) throws IOException {
        Files.move(game.write("draft", content), game.path(file), StandardCopyOption.ATOMIC_MOVE);
    }

    private static void renameStart(Fixture game, String map) throws IOException {
        save(game, map, game.text(map).replace("\"start\"", "\"moved\"").getBytes(UTF_8));
    }

    private static List<String> restarts(Child run) throws IOException {
        String prefix = "[INFO] Restarting the game, since ";
        return run.output()
                .lines()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .toList();
    }

    @Test
    void onlyWhatTheReaderDoesNotFollowRestartsTheGame() throws Exception {
        Fixture game = game("java2d", """
                AssetFiles files = AssetFiles.fromClassPath();
                String[] followed = {""};
                files.followText("a.txt", text -> followed[0] = text);
                String once = files.text("b.txt") + " " + own("more/a.txt");
                TileMap map = TileMap.fromClassPath("levels/meadow.tmx");
                TileMap fixed = TileMap.fromClassPath("levels/fixed.tmx");
                """, """
                files.update();
                map = map.reload().orElse(map);
                String scene = followed[0] + " " + once;
                for (TileMap each : new TileMap[] {map, fixed}) {
                    scene += " " + each.objects().stream().anyMatch(object -> object.name().equals("moved"));
                }
                """);
        for (String name : List.of("a.txt", "b.txt", "more/a.txt")) {
            game.write(ASSETS + name, "old".getBytes(UTF_8));
        }
        Files.copy(game.path(MAP), game.path(ASSETS + "levels/fixed.tmx"));
        Files.copy(game.path(MAP), game.path(ASSETS + "levels/unread.tmx"));
        try (Child run = new Child(Child.maven(game.base(), "atlas:run"))) {
            run.awaitOutput("old old old false false");
            save(game, ASSETS + "a.txt", "new".getBytes(UTF_8));
            run.awaitOutput("new old old false false");
            save(game, ASSETS + "added.txt", "new".getBytes(UTF_8));
            save(game, TILES, Art.png(Art.solid(96, 48, Art.RED)));
            renameStart(game, ASSETS + "levels/unread.tmx");
            renameStart(game, MAP);
            run.awaitOutput("new old old true false");
            save(game, ASSETS + "b.txt", "new".getBytes(UTF_8));
            run.awaitOutput("new new old true false");
            save(game, ASSETS + "more/a.txt", "new".getBytes(UTF_8));
            run.awaitOutput("new new new true false");
            renameStart(game, ASSETS + "levels/fixed.tmx");
            run.awaitOutput("new new new true true");
            assertThat(restarts(run))
                    .containsExactly(
                            "it does not reload b.txt.",
                            "it does not reload more/a.txt.",
                            "it does not reload levels/fixed.tmx.baked.");
        }
    }

    @Test
    void aGameThatReloadsItsBundleGoesOnAndOneThatOnlyOpensItRestarts() throws Exception {
        Fixture game = game("java2d", """
                AssetBundle bundle = AssetBundle.open(java.nio.file.Path.of("target/game.bundle"));
                String first = new String(bundle.bytes("a.txt"));
                """, """
                if (first.equals("two")) bundle = bundle.reload().orElse(bundle);
                String scene = "from " + first + " to " + new String(bundle.bytes("a.txt"));
                """);
        game.replace("pom.xml", "<goal>assets</goal>", "<goal>assets</goal><goal>bundle</goal>");
        game.write(ASSETS + "a.txt", "one".getBytes(UTF_8));
        try (Child run = new Child(Child.maven(game.base(), "atlas:run"))) {
            run.awaitOutput("from one to one");
            save(game, ASSETS + "a.txt", "two".getBytes(UTF_8));
            run.awaitOutput("from two to two");
            for (String text : List.of("three", "four")) {
                save(game, ASSETS + "a.txt", text.getBytes(UTF_8));
                run.awaitOutput("from two to " + text);
            }
            assertThat(restarts(run)).hasSize(1);
        }
    }

    @Test
    void aGameWithOnlyLiveAtlasRestartsForAMapOrATilesetButNotForASprite() throws Exception {
        Fixture game = game("libgdx", """
                String scene = "moved: " + own("levels/meadow.tmx").contains("moved") + ", wet: " + own("levels/tiles.tsx").contains("wet");
                """, "");
        game.replace("pom.xml", "<runtimeAdapters>libgdx", "<runtimeAdapters>libgdx-atlas");
        try (Child run = new Child(Child.maven(game.base(), "atlas:run"))) {
            run.awaitOutput("moved: false, wet: false");
            save(game, "src/main/sprites/dialog.png", Art.png(Art.solid(12, 12, Art.RED)));
            renameStart(game, MAP);
            run.awaitOutput("moved: true, wet: false");
            String tileset = ASSETS + "levels/tiles.tsx";
            save(game, tileset, game.text(tileset).replace("plank", "wet").getBytes(UTF_8));
            run.awaitOutput("moved: true, wet: true");
            save(game, TILES, Art.png(Art.solid(96, 48, Art.RED)));
            run.await("a third restart", () -> restarts(run).size() > 2);
            assertThat(restarts(run))
                    .containsExactly(
                            "it does not reload levels/meadow.tmx.",
                            "it does not reload levels/tiles.tsx.",
                            "it does not reload levels/tiles.png.");
        }
    }
}
