package dev.spriteatlas.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.process.JavaCommand;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.BareRepository;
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
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesIT {
    private static final int GRASS = Image.rgba(106, 190, 48, 255);
    private static final int SKY = Image.rgba(155, 212, 245, 255);
    private static final int DIALOG = Image.rgba(58, 62, 96, 255);
    private static final int SHIRT = Image.rgba(70, 110, 210, 255);
    private static final int MAGENTA = Image.rgba(250, 3, 201, 255);

    @TempDir
    private Path folder;

    @Tag("slow")
    @Test
    void theFirstExampleIsPackaged() throws Exception {
        Fixture game = Fixture.copyOf("examples/hello", folder);
        assertThat(Child.run(Child.maven(game.base(), "package")))
                .contains("Baked target/classes/atlas.png: 10 sprites, 1 page");
        assertThat(game.path("target/atlas/atlas.html")).isNotEmptyFile();
    }

    private static boolean showsTheGame(VirtualScreen screen) throws Exception {
        return screen.count(GRASS) > 1000 && screen.count(DIALOG) > 10_000 && screen.count(SHIRT) > 100;
    }

    @Tag("gl")
    @ParameterizedTest
    @ValueSource(strings = {"java2d", "javafx", "fxgl", "libgdx"})
    void aStarterIsPlayedLiveAndItsJarRunsFromAnyFolder(String starter) throws Exception {
        BareRepository repository = BareRepository.in(folder.resolve("repository"));
        Fixture game =
                new Fixture(Files.createDirectory(folder.resolve("my game")).toFile());
        Child.run(repository.maven(
                game.base(),
                "dev.spriteatlas:atlas-maven-plugin:" + System.getProperty("it.pluginVersion") + ":init",
                (starter.equals("javafx") ? "-Dstarter=" : "-Datlas.starter=") + starter));
        assertThat(game.text("pom.xml")).contains("<runtimeAdapters>" + starter);
        assertThat(Child.run(repository.maven(game.base(), "package"))).doesNotContain("[WARNING]");
        Path jar = Files.move(game.path("target/game.jar"), folder.resolve("shipped.jar"));
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child run = new Child(screen.attach(repository.maven(game.base(), "atlas:run")))) {
            run.await("the first frame", () -> showsTheGame(screen));
            Files.write(Path.of("target", starter + "-game.png"), Art.png(screen.capture()));
            assertThat(screen.count(MAGENTA)).isZero();
            int[] pixels = screen.capture().pixels();
            assertThat(pixels[pixels.length - 1]).as("the bottom of the window").isNotEqualTo(SKY);
            game.write("src/main/sprites/dialog.png", Art.solid(12, 12, MAGENTA));
            run.await("the new dialog", () -> screen.count(MAGENTA) > 10_000);
            game.write("src/main/assets/levels/tiles.png", Art.solid(96, 48, MAGENTA));
            run.await("the new tiles", () -> screen.count(GRASS) == 0);
            List<ProcessHandle> children = run.process.descendants().toList();
            run.process.destroy();
            run.exitStatus();
            assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        }
        Folders.delete(game.base());
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child run = new Child(
                        screen.attach(new ProcessBuilder(JavaCommand.ownJava().toString(), "-jar", jar.toString())))) {
            run.await("the shipped game", () -> showsTheGame(screen));
        }
    }
}
