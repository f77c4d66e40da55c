package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.support.process.JavaCommand;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Maps;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The generated classes on platforms that have only part of the JDK. */
class PlatformsIT {
    @TempDir
    private Path folder;

    private Fixture project(String name) throws IOException {
        Fixture game = Fixture.copyOf("src/test/projects/" + name, folder);
        game.write("src/main/sprites/tree.png", Art.opaqueNoise(6, 9, 1));
        return game;
    }

    /** A grid font, whose glyphs are 4x6 and advance 5. */
    private static void addFont(Fixture game) throws IOException {
        game.write("src/main/sprites/digits.png", Art.opaqueNoise(8, 6, 4));
        game.write(
                "src/main/sprites/atlas.properties", "digits.png/cells=2x1\ndigits.png/glyphs=\"01\"".getBytes(UTF_8));
    }

    private static void addMap(Fixture game) throws IOException {
        game.write("src/main/assets/tiles.png", Art.opaqueNoise(12, 8, 5));
        String objects = "<objectgroup><object name='key' gid='2' x='20' y='30'><properties>"
                + "<property name='worth' value='2.5'/></properties></object></objectgroup>";
        game.write(
                "src/main/assets/cave.tmx",
                Maps.tmx("<tileset firstgid='1' " + Maps.TILESET + "</tileset>"
                                + Maps.layer("ground", 0, 0, 0, 0, 0, 6 | Maps.ACROSS) + objects)
                        .getBytes(UTF_8));
    }

    @Test
    @Tag("browser")
    void teaVmCompilesTheReaderAndNodeRunsIt() throws Exception {
        Fixture game = project("teavm");
        addFont(game);
        addMap(game);
        game.write("src/main/sprites/walk_0.png", Art.opaqueNoise(4, 4, 2));
        game.write("src/main/sprites/walk_1.png", Art.opaqueNoise(4, 4, 3));
        game.write("src/main/sprites/panel.9.png", Art.ninePatch("..#...", "..#...", "......", "......"));
        game.write("src/main/resources/level.txt", "\uFEFF\u00E9".getBytes(UTF_8));
        Child.run(Child.maven(game.base(), "process-classes"));

        String printed = Child.run(
                new ProcessBuilder("node", "run.js").directory(game.base().toFile()));

        SpriteAtlas atlas = game.atlas("target/classes", "atlas").atlas;
        assertThat(printed.lines())
                .containsSubsequence(
                        "hash " + atlas.hash() + ", newer false",
                        "scales 2, width 12",
                        "page of " + atlas.pages().get(0).bytes().length + " bytes, normal map false",
                        "frame walk_1 of 200 ms, finished false, data false []",
                        "level 233",
                        "changed [], hash " + atlas.hash(),
                        "painted 22,38 to 10,20 in ff8000",
                        "painted 2,2 to 37,17 in ffffff",
                        "hit true false",
                        "painted 50,60 to 54,66 in ff80",
                        "painted 55,66 to 59,72 in ff80",
                        "text of 10x12, fonts [digits], advance 5",
                        "painted 12,4 to 8,8 in ffffff",
                        "painted 20,26 to 24,30 in ffffff",
                        "map of 12, tile 6, worth 2.5, top 26, newer false")
                .anyMatch(line -> line.matches(".*\\btre\\b.*\\btree\\b.*"));
    }

    @Test
    @Tag("slow")
    void theReaderAndTheLibGdxClassesKeepToAndroidApi26() throws Exception {
        Fixture game = project("android");
        addFont(game);
        addMap(game);

        String output = Child.run(Child.maven(game.base(), "process-classes"));

        assertThat(output).contains("Checking unresolved references to com.toasttab.android:gummy-bears-api-26");
        assertThat(game.files("target/classes/check/atlas"))
                .contains(
                        "AssetBundle.class",
                        "GdxSprites.class",
                        "LiveAtlas.class",
                        "MapDrawer.class",
                        "TileMap.class",
                        "SpriteFont.class",
                        "SpriteText.class");
    }

    @Test
    @Tag("slow")
    void liveAtlasCompilesWithGwtAndAgainstTheJdkOfRoboVm() throws Exception {
        Fixture game = project("gwt");
        Child.run(Child.maven(game.base(), "package"));
        Child.run(new ProcessBuilder(
                        JavaCommand.ownJava().toString(),
                        "com.sun.tools.javac.Main",
                        "--source=8",
                        "--target=8",
                        "--boot-class-path=target/robovm/robovm-rt.jar",
                        "--class-path=target/dependency/gdx-1.12.1.jar",
                        "--source-path=target/generated-sources/atlas",
                        "target/generated-sources/atlas/check/atlas/LiveAtlas.java")
                .directory(game.base().toFile()));
        assertThat(game.files("target/generated-sources/atlas/check/atlas")).contains("LiveRegions.class");
        String classPath = String.join(
                File.pathSeparator, "src/main/java", "target/generated-sources/atlas", "target/dependency/*");

        Child.run(new ProcessBuilder(
                        JavaCommand.ownJava().toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classPath,
                        "com.google.gwt.dev.Compiler",
                        "-logLevel",
                        "ERROR",
                        "-strict",
                        "-draftCompile",
                        "-style",
                        "PRETTY",
                        "Game")
                .directory(game.base().toFile()));

        assertThat(game.files("war/game"))
                .filteredOn(file -> file.endsWith(".cache.js"))
                .singleElement()
                .satisfies(file -> assertThat(game.text("war/game/" + file)).contains("function LiveAtlas"));
    }
}
