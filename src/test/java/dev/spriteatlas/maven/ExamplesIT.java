package dev.spriteatlas.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.process.JavaCommand;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.VirtualScreen;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesIT {

    private static final int GRASS = Image.rgba(106, 190, 48, 255);
    private static final int MAGENTA = Image.rgba(250, 3, 201, 255);

    @TempDir
    private Path folder;

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "hello,target/atlas/atlas.html",
        "java2d-game,target/game.jar",
        "libgdx-game,desktop/target/desktop-1.jar"
    })
    void eachIsPackaged(String example, String product) throws Exception {
        Fixture game = Fixture.copyOf("examples/" + example, folder);

        assertThat(Child.run(Child.maven(game.base(), "package")))
                .contains("Baked target/classes/atlas.png: 10 sprites, 1 page");
        assertThat(game.path(product)).isNotEmptyFile();
    }

    @Tag("gl")
    @Test
    void aJarWithItsBundleInsideRunsFromAnyFolder() throws Exception {
        Fixture game = Fixture.copyOf("examples/java2d-game", folder);
        Child.run(Child.maven(game.base(), "package"));
        Path jar = Files.move(game.path("target/game.jar"), folder.resolve("shipped.jar"));
        Folders.delete(game.base());

        try (VirtualScreen screen = new VirtualScreen(folder);
                Child run = new Child(
                        screen.attach(new ProcessBuilder(JavaCommand.ownJava().toString(), "-jar", jar.toString())))) {
            run.await("the level's grass", () -> screen.count(GRASS) > 1000);
        }
    }

    @Tag("gl")
    @ParameterizedTest
    @CsvSource({"libgdx-game,core/", "java2d-game,''", "javafx-game,''"})
    void aRepaintedSpriteShowsInTheRunningGame(String example, String module) throws Exception {
        Fixture game = Fixture.copyOf("examples/" + example, folder);
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child run = new Child(screen.attach(Child.maven(game.base(), "atlas:run")))) {
            run.await("the first frame", () -> screen.count(GRASS) > 1000);
            Files.write(Path.of("target", example + ".png"), Art.png(screen.capture()));
            assertThat(screen.count(MAGENTA)).isZero();

            game.write(module + "src/main/sprites/world/ground.png", Art.solid(16, 16, MAGENTA));

            run.await("the new colour", () -> screen.count(MAGENTA) > 10_000);
            List<ProcessHandle> children = run.process.descendants().toList();
            run.process.destroy();
            run.exitStatus();
            assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        }
    }
}
