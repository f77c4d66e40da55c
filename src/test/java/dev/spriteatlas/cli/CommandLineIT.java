package dev.spriteatlas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.OddFiles;
import dev.spriteatlas.testing.Wine;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The runnable jar, as a process. */
class CommandLineIT {
    private static final List<String> SETTINGS = List.of(
            "alsoRead=all",
            "algorithm=tight",
            "trim=true",
            "scales=1,0.5",
            "formats=libgdx,pixi,phaser,starling,css",
            "templates=atlas.lua.mustache");

    /** The bad transform and the bad colour get a warning, and the rest is drawn. */
    private static final byte[] FLAWED_SVG = """
            <svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'>
              <rect width='4' height='4' transform='spin(3)'/><rect width='2' height='2' fill='rgb(1,x'/>
            </svg>""".getBytes(UTF_8);

    @TempDir
    private Path folder;

    /** Every kind of source, so that each decoder must be in the jar, and two files that get a warning. */
    private Fixture game() throws Exception {
        Fixture game = Fixture.copyOf("src/test/projects/editable", folder);
        Folders.copy(Path.of("examples/hello/src/main/sprites"), game.path("src/main/sprites"));
        Files.copy(Path.of("examples/love/atlas.lua.mustache"), game.path("atlas.lua.mustache"));
        game.write("src/main/sprites/sign.tga", OddFiles.tga(Art.noise(8, 8, 4), 8));
        game.write(
                "src/main/sprites/box.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><rect width='4' height='4'/></svg>"
                        .getBytes(UTF_8));
        game.write("src/main/sprites/flawed.svg", FLAWED_SVG);
        game.write("src/main/sprites/layers.xcf", new byte[] {1});
        return game;
    }

    /** Returns the goal's part of the log, since Maven 4 has warnings of its own before that. */
    private static String bakeWithMaven(Fixture game) throws Exception {
        String log = Child.run(Child.maven(
                game.base(),
                Stream.concat(Stream.of("atlas:pack"), SETTINGS.stream().map(setting -> "-Datlas." + setting))
                        .toArray(String[]::new)));
        return log.substring(log.indexOf(":pack (default-cli)"));
    }

    private static List<String> linesAfter(String prefix, String output) {
        return output.lines()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .toList();
    }

    @Test
    void itGivesMavensBytesAndWarnings() throws Exception {
        Fixture game = game();
        String maven = bakeWithMaven(game);

        String output = Child.run(Cli.in(game.base(), "pack src/main/sprites out --" + String.join(" --", SETTINGS)));

        assertThat(Folders.hashes(game.path("out"))).hasSize(18).isEqualTo(Folders.hashes(game.path("target/classes")));
        assertThat(linesAfter("warning: ", output))
                .anyMatch(warning -> warning.contains("flawed.svg"))
                .anyMatch(warning -> warning.contains("--excludes"))
                .isEqualTo(linesAfter("[WARNING] ", maven.replaceAll("<(\\w+)>", "--$1")));
    }

    @Test
    void aFlawedSvgGetsOneWarningThatNamesItsFile() throws Exception {
        Folders.write(folder.resolve("art/flawed.svg"), FLAWED_SVG);

        String output = Child.run(Cli.in(folder, "pack art out --alsoRead=svg --quiet"));

        assertThat(output.lines())
                .singleElement()
                .asString()
                .startsWith("warning: ")
                .contains("art/flawed.svg", "may not be drawn as in a browser");
    }

    @Test
    void itDoesSoOnWindowsToo() throws Exception {
        Wine.assumePresent();
        Fixture game = game();
        bakeWithMaven(game);
        try {
            Child.run(Wine.cli(game.base(), "pack src\\main\\sprites out --" + String.join(" --", SETTINGS)));
        } finally {
            Wine.stopAll();
        }

        assertThat(Folders.hashes(game.path("out"))).isEqualTo(Folders.hashes(game.path("target/classes")));
    }

    /** The Kelvin sign is K in NFC, and the C locale turns its three bytes into question marks. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatTheLocaleGarblesLeadsToNoOtherFile() throws Exception {
        Path art = folder.resolve("art");
        for (String name : List.of("\u212A.bmp", "???.bmp")) {
            byte[] image = Art.encode(Art.noise(4, 4, name.length()), BufferedImage.TYPE_INT_RGB, "bmp");
            Folders.write(PathNames.resolve(art, name), image);
        }

        for (String locale : List.of("C", "C.UTF-8")) {
            ProcessBuilder pack = Cli.in(folder, "pack art " + locale);
            pack.environment().put("LC_ALL", locale);
            Child.run(pack);
        }

        assertThat(Folders.hashes(folder.resolve("C"))).isEqualTo(Folders.hashes(folder.resolve("C.UTF-8")));
    }

    @Test
    void theNativeEncodersAreInTheJar() throws Exception {
        Folders.write(folder.resolve("art/a.png"), Art.png(Art.noise(8, 8, 1)));

        Child.run(Cli.in(folder, "pack art out --pageFormat=webp --gpuFormats=astc"));
        Child.run(Cli.in(folder, "pack out again --alsoRead=webp --includes=*.webp"));

        assertThat(Folders.hashes(folder.resolve("out")))
                .containsOnlyKeys("atlas.manifest", "atlas.webp", "atlas.astc.ktx2");
    }

    @Test
    void watchFollowsSpritesAndTemplatesAndEndsWithItsInput() throws Exception {
        Fixture game = new Fixture(folder.toFile());
        game.write("art/a.png", Art.noise(8, 8, 1));
        game.write("a.txt.mustache", "{{#sprites}}{{name}}{{/sprites}}".getBytes(UTF_8));
        try (Child watch = new Child(
                Cli.in(folder, "watch art out --templates=a.txt.mustache --endWithInput --compression=small"))) {
            watch.awaitOutput("Watching");
            game.write("art/b.png", Art.noise(8, 8, 2));
            watch.await("both sprites", () -> game.text("out/atlas.txt").equals("ab"));
            game.write("a.txt.mustache", "{{name}}".getBytes(UTF_8));
            watch.await("the new template", () -> game.text("out/atlas.txt").equals("atlas"));

            watch.process.getOutputStream().close();

            assertThat(watch.exitStatus()).isZero();
            assertThat(watch.output()).contains("as a draft");
        }
    }

    @Test
    void thePluginsOwnJarHasNoneOfIt() throws IOException {
        try (ZipFile plugin = new ZipFile(Cli.JAR.toString().replace("-cli.jar", ".jar"))) {
            assertThat(plugin.stream().map(ZipEntry::getName))
                    .contains("dev/spriteatlas/api/Exporter.class")
                    .noneMatch(name -> name.contains("/cli/"));
            assertThat(plugin.getInputStream(plugin.getEntry("META-INF/maven/plugin.xml"))
                            .readAllBytes())
                    .asString(UTF_8)
                    .doesNotContain("picocli", "natives-");
        }
    }

    @Test
    void bothJarsHoldTheReaderOnlyAsSource() throws IOException {
        for (String file : List.of(Cli.JAR.toString(), Cli.JAR.toString().replace("-cli.jar", ".jar"))) {
            try (ZipFile jar = new ZipFile(file)) {
                assertThat(jar.stream().map(ZipEntry::getName))
                        .contains(
                                "dev/spriteatlas/format/java/runtime-source/core/dev/spriteatlas/runtime/SpriteAtlas.java")
                        .noneMatch(name -> name.startsWith("dev/spriteatlas/runtime/"));
            }
        }
    }
}
