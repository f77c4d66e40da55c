package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.support.process.JavaCommand;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.VirtualScreen;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A libGDX game on real OpenGL. After each save, its whole window must equal a picture put together from the sources. */
@Tag("gl")
class LiveAtlasIT {
    private static final Box WINDOW = new Box(0, 0, 320, 96);

    /** In the order in which the game draws them. */
    private enum Column {
        SKIN_PATCH,
        NINE_PATCH,
        SKIN_ICON,
        POLE_SPRITE,
        LEFT_SPRITE,
        RIGHT_SPRITE,
        FIRST_FRAME,
        SECOND_FRAME,
        POLE_REGION,
        EXTRA_REGION
    }

    private final Image[] columns = new Image[Column.values().length];
    private Fixture game;
    private VirtualScreen screen;

    @BeforeEach
    void copyTheGame(@TempDir Path folder) throws Exception {
        game = Fixture.copyOf("src/test/projects/live-atlas", folder);
        screen = new VirtualScreen(folder);
        Arrays.fill(columns, new Image(1, 1));
        paintEverything(0);
    }

    @AfterEach
    void closeTheScreen() {
        screen.close();
    }

    @Test
    void underRunRepaintsAndNewSpritesShowInPlaceAndAResizeRestarts() throws Exception {
        try (Child run = new Child(screen.attach(Child.maven(game.base(), "atlas:run")))) {
            awaitPicture(run, "the first frame");
            SpriteAtlas atlas = game.atlas("target/classes", "atlas").atlas;
            assertThat(atlas.region("pole").rotation()).isEqualTo(SpriteRegion.Rotation.CCW);
            assertThat(List.of(atlas.region("left").x(), atlas.region("left").y()))
                    .containsExactly(
                            atlas.region("right").x(), atlas.region("right").y());

            repaintAllButTheTwins(10);
            awaitPicture(run, "the repaint");
            save("extra", Art.opaqueNoise(30, 40, 20), Column.EXTRA_REGION);
            awaitPicture(run, "the new sprite");
            repaintAllButTheTwins(30);
            save("extra", Art.opaqueNoise(30, 40, 21), Column.EXTRA_REGION);
            awaitPicture(run, "the repaint of a grown page");
            assertThat(run.output()).containsOnlyOnce("The game starts");

            save("pole", Art.placed(Art.opaqueNoise(9, 80, 40), 1, 2, 12, 90), Column.POLE_SPRITE, Column.POLE_REGION);
            awaitPicture(run, "the resize");
            assertThat(run.output().lines().filter("The game starts"::equals)).hasSize(2);
            assertThat(run.output()).containsOnlyOnce("pole changed");
        }
    }

    /** With no padding, a pixel that is painted too far lands in another sprite. */
    @Test
    void withoutRunCopiesKeepTheirOldArtAndOneLineSaysSo() throws Exception {
        Child.run(Child.maven(game.base(), "package", "-Datlas.padding=0"));
        try (Child watch = new Child(Child.maven(game.base(), "atlas:watch", "-Datlas.padding=0"));
                Child live = start("target/classes", "-Datlas.live=true", "-Dcheck.flip=true")) {
            awaitPicture(live, "the first frame");
            repaintAllButTheTwins(10);
            awaitPicture(live, "the repaint");

            save("pole", Art.placed(Art.opaqueNoise(9, 80, 40), 1, 2, 12, 90), Column.POLE_REGION);
            awaitPicture(live, "the resize");
            // It takes the place that the pole has left.
            save("extra", Art.opaqueNoise(30, 5, 20), Column.EXTRA_REGION);
            awaitPicture(live, "the new sprite");

            // The twins share their pixels, so neither's Sprite may show a change to the other.
            save("left", Art.opaqueNoise(8, 8, 50));
            live.awaitOutput("left changed");
            save("right", Art.opaqueNoise(8, 8, 51));
            live.awaitOutput("right changed");
            Files.delete(game.path("src/main/sprites/icon.png"));
            live.awaitOutput("icon changed");

            Files.delete(game.path("src/main/sprites/extra.png"));
            live.awaitOutput("extra changed");

            // The deleted extra stays as it was, and the icon comes back into the Skin.
            save("icon", Art.placed(Art.opaqueNoise(6, 7, 52), 3, 1, 16, 16), Column.SKIN_ICON);
            paintPanelAndFrames(60);
            awaitPicture(live, "the last repaint");

            // A texture has one filter, so the old one cannot show a sprite that has joined another page group.
            game.write(
                    "src/main/sprites/atlas.properties",
                    "panel.9.png/pageGroup=soft\npanel.9.png/filter=Linear/Nearest".getBytes(UTF_8));
            live.awaitOutput("panel changed");
            assertThat(live.output().lines().filter(line -> line.startsWith("[LiveAtlas]")))
                    .map(line -> line.substring(0, line.indexOf(" changed")))
                    .containsExactly(
                            "[LiveAtlas] pole",
                            "[LiveAtlas] left",
                            "[LiveAtlas] right",
                            "[LiveAtlas] icon",
                            "[LiveAtlas] extra",
                            "[LiveAtlas] panel");
            assertThat(watch.output()).doesNotContain("ERROR");
        }
    }

    @Test
    void shippedInAJarItSurvivesALostContext() throws Exception {
        Child.run(Child.maven(game.base(), "package"));
        try (Child shipped = start("target/live-atlas-1.jar", "-Dcheck.loseContext=true")) {
            shipped.awaitOutput("The context was lost");
            awaitPicture(shipped, "the first frame");
            assertThat(shipped.output()).doesNotContain("LiveAtlas");
        }
    }

    private Child start(String classes, String... properties) throws IOException {
        String classPath = classes + File.pathSeparator + "target/dependency/*";
        ProcessBuilder java = new ProcessBuilder(JavaCommand.ownJava().toString(), "-cp", classPath, "check.Main");
        java.command().addAll(1, List.of(properties));
        return new Child(screen.attach(java.directory(game.base().toFile())));
    }

    private void paintEverything(int seed) throws IOException {
        repaintAllButTheTwins(seed);
        save("left", Art.opaqueNoise(8, 8, seed + 7), Column.LEFT_SPRITE);
        save("right", Art.opaqueNoise(8, 8, seed + 7), Column.RIGHT_SPRITE);
    }

    private void repaintAllButTheTwins(int seed) throws IOException {
        save(
                "pole",
                Art.placed(Art.opaqueNoise(5, 66, seed + 1), 2, 1, 10, 70),
                Column.POLE_SPRITE,
                Column.POLE_REGION);
        save("icon", Art.placed(Art.opaqueNoise(6, 7, seed + 2), 3, 1, 16, 16), Column.SKIN_ICON);
        paintPanelAndFrames(seed);
    }

    private void paintPanelAndFrames(int seed) throws IOException {
        save("walk_0", Art.placed(Art.opaqueNoise(7, 9, seed + 3), 1, 3, 12, 14), Column.FIRST_FRAME);
        save("walk_1", Art.placed(Art.opaqueNoise(8, 6, seed + 4), 4, 2, 12, 14), Column.SECOND_FRAME);
        Image panel = Art.ninePatch("..#...", "..#...", "......", "......");
        panel.paste(Art.opaqueNoise(6, 6, seed + 5), 1, 1);
        save("panel.9", panel);
        Image stretched = new Image(30, 20);
        Arrays.setAll(stretched.pixels(), i -> panel.get(1 + unstretched(i % 30, 30), 1 + unstretched(i / 30, 20)));
        columns[Column.SKIN_PATCH.ordinal()] = stretched;
        columns[Column.NINE_PATCH.ordinal()] = stretched;
    }

    /** The panel is 6 pixels each way, of which the third stretches. */
    private static int unstretched(int place, int length) {
        return place < 2 ? place : Math.max(2, 6 - (length - place));
    }

    private void save(String name, Image image, Column... shownIn) throws IOException {
        game.write("src/main/sprites/" + name + ".png", image);
        for (Column column : shownIn) {
            columns[column.ordinal()] = image;
        }
    }

    private void awaitPicture(Child child, String what) throws Exception {
        Image expected = new Image(WINDOW.width(), WINDOW.height());
        for (int i = 0; i < columns.length; i++) {
            expected.paste(columns[i], 32 * i, 0);
        }
        Arrays.setAll(expected.pixels(), i -> expected.pixels()[i] == 0 ? Art.BLUE : expected.pixels()[i]);
        try {
            child.await(what, () -> Arrays.equals(screen.capture().crop(WINDOW).pixels(), expected.pixels()));
        } catch (AssertionError inVain) {
            Files.write(Path.of("target", "live-atlas.png"), Art.png(screen.capture()));
            throw inVain;
        }
    }
}
