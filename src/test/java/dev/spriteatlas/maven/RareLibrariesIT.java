package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.BareRepository;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Maps;
import dev.spriteatlas.testing.OddFiles;
import dev.spriteatlas.testing.SoundTools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class RareLibrariesIT {
    private static final List<String> GROUPS = List.of(
            "com/github/weisj",
            "org/htmlunit",
            "com/twelvemonkeys",
            "com/github/luben/zstd-jni",
            "org/jcraft/jorbis",
            "org/jflac",
            "com/badlogicgames/jlayer");

    @TempDir
    private Path folder;

    private BareRepository repository;

    private Fixture game;

    @Test
    void aDecoderIsResolvedWhenAFileFirstNeedsIt() throws Exception {
        repository = BareRepository.in(folder.resolve("repository"));
        game = Fixture.copyOf("src/test/projects/editable", folder.resolve("projects"));
        game.replace("pom.xml", "<goal>pack</goal>", "<goal>pack</goal><goal>assets</goal>");
        game.write("src/main/sprites/plain.png", Art.noise(4, 4, 1));
        game.write("src/main/assets/tiles.png", Art.noise(12, 8, 1));
        writeMap("zlib");
        for (String name : List.of("a.ogg", "b.mp3", "c.flac")) {
            SoundTools.encode(game.base().resolve("src/main/assets").resolve(name), 0.1, "-ac 2");
        }
        Child.run(maven("-q", "process-resources"));
        assertThat(GROUPS)
                .allSatisfy(
                        group -> assertThat(repository.folder().resolve(group)).doesNotExist());

        Image red = Art.solid(2, 2, Art.RED);
        game.write(
                "src/main/sprites/svg.svg",
                OddFiles.svg("width='2' height='2'", "<style>rect{fill:red}</style><rect width='2' height='2'/>"));
        writeMap("zstd");
        try (Child offline = new Child(maven("--offline", "atlas:pack"))) {
            assertThat(offline.exitStatus()).isOne();
            assertThat(offline.output()).contains("svg.svg: a library", "Build once with a connection.", "offline");
        }
        try (Child offline = new Child(maven("--offline", "atlas:watch"))) {
            offline.awaitOutput("zstd-jni");
            writeMap("gzip");
            offline.awaitOutput("map.tmx changed");
        }

        game.write("src/main/assets/atlas.properties", "soundFormat=wav".getBytes(UTF_8));
        game.write("src/main/sprites/webp.webp", OddFiles.webp());
        game.write("src/main/sprites/tga.tga", OddFiles.tga(red, 8));
        game.write("src/main/sprites/psd.psd", OddFiles.psd(red, true));
        writeMap("zstd");
        Child.run(maven("-q", "process-resources"));
        Baked baked = game.atlas("target/classes", "atlas");
        for (String name : List.of("svg", "tga", "psd")) {
            Art.assertSame(baked.pixels(name), red, name);
        }
        assertThat(List.of("a.wav", "b.wav", "c.wav"))
                .allSatisfy(
                        name -> assertThat(game.base().resolve("target/classes").resolve(name))
                                .hasSize(44 + 4 * 4410));
        Art.assertLooksSame(baked.pixels("webp"), OddFiles.FOUR_PIXELS, "webp");
        assertThat(GROUPS)
                .allSatisfy(
                        group -> assertThat(repository.folder().resolve(group)).isDirectory());
    }

    private void writeMap(String compression) throws IOException {
        String layer = "<layer width='3' height='2'><data encoding='base64' compression='" + compression + "'>"
                + Maps.base64(compression, 1, 2, 3, 4, 5, 6) + "</data></layer>";
        game.write(
                "src/main/assets/map.tmx",
                Maps.tmx("<tileset firstgid='1' " + Maps.TILESET + "</tileset>" + layer)
                        .getBytes(UTF_8));
    }

    private ProcessBuilder maven(String first, String second) throws IOException {
        return repository.maven(game.base(), first, second);
    }
}
