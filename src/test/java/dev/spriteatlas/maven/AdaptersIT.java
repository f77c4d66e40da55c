package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Lettered;
import dev.spriteatlas.testing.Levels;
import dev.spriteatlas.testing.PosedScene;
import dev.spriteatlas.testing.VirtualScreen;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each drawing class, in its real library, against a picture put together from the sources. */
@Tag("gl")
class AdaptersIT {
    private static final int GROUND = Image.rgba(40, 70, 90, 255);

    private static Fixture game;
    private static Image expected;
    private static Lettered lettered;
    private static String output;

    private final SoftAssertions softly = new SoftAssertions();

    @BeforeAll
    static void runTheGame(@TempDir Path folder) throws Exception {
        game = Fixture.copyOf("src/test/projects/adapters", folder);
        expected = addSources();
        lettered = new Lettered(game);
        addMultiChannelField();
        addMaps();
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            output = Child.run(screen.attach(Child.maven(game.base(), "atlas:run")));
        }
    }

    /** Its m is a bar of 2x4 in a box of 4x4. */
    private static void addMultiChannelField() throws IOException {
        Image page = Art.solid(4, 4, Art.RED);
        page.paste(Art.solid(2, 4, Image.rgba(0, 255, 255, 255)), 1, 0);
        game.write("src/main/fonts/channels/m.png", page);
        game.write("src/main/fonts/channels.fnt", """
            common lineHeight=4
            distanceField fieldType=msdf distanceRange=4
            page id=0 file=channels/m.png
            char id=109 x=0 y=0 width=4 height=4 xadvance=4
            """.getBytes(UTF_8));
    }

    private static void addMaps() throws IOException {
        Levels.addCave(game);
        String parallax =
                "<imagelayer parallaxx='0.5' parallaxy='0.5' repeatx='1'><image source='tall.png'/></imagelayer>";
        Levels.addBusy(
                game.path("src/main/assets/orthogonal.tmx"),
                "orientation='orthogonal' tilewidth='4' tileheight='4'",
                parallax);
        Levels.addBusy(
                game.path("src/main/assets/isometric.tmx"),
                "orientation='isometric' tilewidth='8' tileheight='4'",
                parallax);
    }

    private static Image drawn(String name) throws IOException {
        return Art.read(game.path("target/" + name + ".png"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"java2d", "libgdx", "javafx"})
    void eachDrawsTextAsTheManifestSetsIt(String adapter) throws Exception {
        lettered.assertSentence(drawn("sentence1." + adapter), 1, "sentence1." + adapter);
        lettered.assertSentence(drawn("sentence2." + adapter), 2, "sentence2." + adapter);
        lettered.assertWord(drawn("field." + adapter), 1, "field." + adapter);
        Image bar = Art.solid(512, 192, Art.BLACK);
        bar.paste(Art.solid(2, 4, Image.rgba(255, 255, 255, 255)), 9, 8);
        Art.assertNear(drawn("channels." + adapter), bar, 8, "the multi-channel field");
    }

    @ParameterizedTest
    @CsvSource({"BitmapFont, 1", "BitmapFont, 2", "Skin, 1", "Skin, 2"})
    void libGdxsOwnFontDrawsTheSameText(String way, int scale) throws Exception {
        String name = "sentence" + scale + "." + way;
        lettered.assertSentenceAnywhere(drawn(name), scale, name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"java2d", "libgdx", "javafx", "BitmapFont"})
    void eachDrawsThreeScriptsAndASpriteWithOneFont(String drawer) throws Exception {
        lettered.assertMixed(drawn("mixed." + drawer), "mixed." + drawer);
    }

    @Test
    void libGdxDrawsADistanceFieldSharplyAtFourTimesItsSize() throws Exception {
        lettered.assertWord(drawn("field.DistanceFieldFont"), 4, "field.DistanceFieldFont");
    }

    /** MapDrawingTest compares Java2D's drawing with Tiled's. */
    @ParameterizedTest
    @CsvSource({"orthogonal, javafx", "orthogonal, libgdx", "isometric, javafx", "isometric, libgdx"})
    void eachDrawsAMapAsJava2dDoes(String map, String adapter) throws Exception {
        Image inJava2d = drawn(map + ".tmx.java2d");
        assertThat(IntStream.of(inJava2d.pixels()).distinct()).hasSizeGreaterThan(100);
        Art.assertNear(drawn(map + ".tmx." + adapter), inJava2d, 3, map + " in " + adapter);
    }

    @Test
    void libGdxGetsTheFilterOfEachPageGroup() {
        assertThat(output)
                .contains(
                        "pole has Nearest/Nearest, mipmaps false",
                        "far/star has MipMapLinearNearest/Nearest, mipmaps true");
    }

    @Test
    void withLinearFilteringLibGdxDrawsSeamsInTheSourceMapAlone() {
        assertThat(output)
                .contains("The baked map has seams at 0 of 100", "MapDrawer has seams at 0 of 100")
                .containsPattern("The source map has seams at (9.|100) of 100");
    }

    @Test
    void eachDrawsTheSourcesInEveryPoseAndTilesWithoutGaps() throws Exception {
        assertThat(game.text("target/classes/cw.manifest")).contains("rotate=cw");
        assertThat(game.text("target/classes/ccw.manifest")).contains("rotate=ccw");
        for (String atlas : List.of("cw", "cw@2x", "ccw")) {
            for (String adapter : List.of("java2d", "libgdx", "javafx")) {
                String picture = atlas + "." + adapter + ".png";
                Art.assertLooksSame(Art.read(game.path("target/" + picture)), expected, picture);
            }
        }
        PosedScene poses = poses();
        for (String atlas : List.of("cw", "cw@2x", "ccw")) {
            for (String adapter : List.of("java2d", "window", "libgdx", "javafx")) {
                String picture = atlas + ".poses." + adapter + ".png";
                Files.copy(
                        game.path("target/" + picture),
                        Path.of("target", picture),
                        StandardCopyOption.REPLACE_EXISTING);
                softly.assertThat(poses.differencesFrom(Art.read(game.path("target/" + picture))))
                        .as(picture)
                        .isEmpty();
            }
        }
        softly.assertThat(output)
                .contains("window has gaps at 0 of", "javafx has gaps at 0 of", "libgdx has gaps at 0 of");
        softly.assertAll();
        Art.assertLooksSame(
                Art.read(game.path("target/region.png")), Art.placed(source("pole"), 2, 2, 128, 128), "the region");
        assertThat(output).contains("The held region is 32 wide, flipped true false");
        assertThat(output.lines().filter(line -> line.contains("Drawing a placeholder")))
                .hasSize(9);
    }

    private static Image source(String name) throws IOException {
        return Art.read(game.path("src/main/sprites/" + name + ".png"));
    }

    private static Point2D point(double x, double y) {
        return new Point2D.Double(x, y);
    }

    private static PosedScene poses() throws IOException {
        PosedScene scene = new PosedScene(128, GROUND);
        Image pole = source("pole");
        scene.draw(source("walk_1"), point(3, 14), point(20, 30), 30, 2, 2, PosedScene.Colours.PLAIN);
        scene.draw(source("walk_0"), point(3, 14), point(60, 20), 90, -1, 1, new PosedScene.Colours(0x80FF40, 0, 0, 1));
        scene.draw(pole, point(5, 35), point(105, 37), -20, 1, 1, new PosedScene.Colours(0xFFFFFF, 0xFF0000, 0.6, 1));
        scene.draw(pole, point(5, 35), point(20, 85), 0, 2, -1, new PosedScene.Colours(0xC0C0FF, 0xFFFFFF, 0.2, 0.4));
        scene.draw(
                source("glass"),
                point(0, 0),
                point(50, 80),
                0,
                3,
                3,
                new PosedScene.Colours(0xFFFFFF, 0x00FFFF, 0.6, 1));
        return scene;
    }

    private static Image addSources() throws IOException {
        Image pole = Art.placed(Art.opaqueNoise(5, 66, 1), 2, 1, 10, 70);
        Image first = Art.placed(Art.opaqueNoise(7, 9, 2), 1, 3, 12, 14);
        Image second = Art.placed(Art.opaqueNoise(8, 6, 3), 4, 2, 12, 14);
        Image panel = Art.ninePatch("..#...", "...#..", "......", "......");
        game.write("src/main/sprites/pole.png", pole);
        game.write("src/main/sprites/ground.png", Art.solid(16, 16, GROUND));
        game.write("src/main/sprites/glass.png", Art.noise(8, 8, 4));
        game.write("src/main/sprites/walk_0.png", first);
        game.write("src/main/sprites/walk_1.png", second);
        game.write("src/main/sprites/panel.9.png", panel);
        game.write("src/main/sprites/far/star.png", Art.noise(8, 8, 5));
        game.write(
                "src/main/sprites/far/atlas.properties",
                "pageGroup=far\nfilter=MipMapLinearNearest/Nearest".getBytes(UTF_8));
        game.write("src/main/sprites/atlas.properties", "walk*/pivot=0.25,1\nresample=nearest".getBytes(UTF_8));

        Image scene = new Image(128, 128);
        scene.paste(pole, 2, 2);
        scene.paste(second, 40 - 3, 30 - 14);
        for (int i = 0; i < 12 * 14; i++) {
            scene.set(80 + 3 - 1 - i % 12, 30 - 14 + i / 12, first.get(i % 12, i / 12));
        }
        for (int i = 0; i < 40 * 20; i++) {
            scene.set(
                    30 + i % 40,
                    50 + i / 40,
                    panel.get(1 + unstretched(i % 40, 40, 2), 1 + unstretched(i / 40, 20, 3)));
        }
        scene.paste(Art.solid(16, 16, Image.rgba(255, 0, 255, 255)), 100, 100);
        return scene;
    }

    /** The panel is 6 pixels each way, of which one stretches. */
    private static int unstretched(int place, int length, int stretching) {
        return place < stretching ? place : Math.max(stretching, 6 - (length - place));
    }
}
