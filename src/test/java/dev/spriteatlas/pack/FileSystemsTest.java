package dev.spriteatlas.pack;

import static dev.spriteatlas.options.PackOptions.OUTPUT_DIRECTORY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.spriteatlas.pack.unpack.Unpacker;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.OddFiles;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The path rules of Windows and macOS, and a disk that fills up, on Jimfs. */
class FileSystemsTest extends InProject {

    static Stream<Configuration> systems() {
        return Stream.of(
                Configuration.windows(),
                Configuration.osX(),
                Configuration.osX().toBuilder()
                        .setNameDisplayNormalization(com.google.common.jimfs.PathNormalization.NFD)
                        .build());
    }

    @ParameterizedTest
    @MethodSource("systems")
    void bytesAreThoseOfThisMachine(Configuration system) throws Exception {
        try (FileSystem files = Jimfs.newFileSystem(system)) {
            TestProject foreign = new TestProject(files.getPath("game").toAbsolutePath());
            for (TestProject each : List.of(project, foreign)) {
                each.addAll("Ui/caf\u00E9_1.png", "Ui/cafe\u0301_2.png", "Ui/Deep/x.PNG", "wip/y.png")
                        .add("atlas.properties", "Ui\\Deep\\*.png/pivot=1,1");
                each.set("name=gfx/\u00FC excludes=wip\\** formats=libgdx javaClass=game.Art")
                        .bake();
            }

            assertThat(foreign.outputs()).isEqualTo(project.outputs()).hasSize(3);
            assertThat(foreign.output("gfx/\u00FC.manifest"))
                    .contains("animation\tUi/caf\u00E9\n", "pivot=4,4")
                    .doesNotContain("wip");
            assertThat(foreign.bake().rebuilt()).isFalse();
            assertThat(foreign.add("Ui/Deep/x.PNG", "x").failure()).contains("src/main/sprites/Ui/Deep/x.PNG");
        }
    }

    @ParameterizedTest
    @MethodSource("systems")
    void changingOnlyTheCaseOfANameLosesNoOutput(Configuration system) throws Exception {
        try (FileSystem files = Jimfs.newFileSystem(system)) {
            TestProject foreign = new TestProject(files.getPath("game").toAbsolutePath()).addAll("a.png");
            foreign.set("javaClass=game.Art").bake();

            foreign.set("javaClass=game.ART").bake();

            assertThat(Files.readString(foreign.base.resolve("target/generated-sources/atlas/game/ART.java")))
                    .contains("class ART");
        }
    }

    @Test
    void anOutputOnAnotherFileSystemArrivesWholeAndLeavesNothingBehind() throws Exception {
        Path memory = Path.of("/dev/shm");
        assumeTrue(
                Files.isWritable(memory) && !Files.getFileStore(memory).equals(Files.getFileStore(project.base)),
                "Skipped: no second file system");
        Path output = Files.createTempDirectory(memory, "atlas");
        try {
            project.addAll("a.png").set(OUTPUT_DIRECTORY, output.toString()).bake();

            assertThat(project.addAll("b.png").baked().atlas.regions()).containsOnlyKeys("a", "b");
            assertThat(project.outputs()).containsOnlyKeys("atlas.manifest", "atlas.png");
        } finally {
            Folders.delete(output);
        }
    }

    @Test
    void aFullDiskLeavesTheLastOutputsAndTheNextBuildRecovers() throws Exception {
        try (FileSystem files = Jimfs.newFileSystem(Configuration.unix().toBuilder()
                .setBlockSize(512)
                .setMaxSize(200_000)
                .build())) {
            TestProject small = new TestProject(files.getPath("/game")).addAll("a.png");
            small.bake();
            Map<String, String> before = small.outputs();
            small.add("big.png", Art.noise(120, 120, 1));
            Path ballast = Files.write(files.getPath("/ballast"), new byte[100_000]);

            assertThatThrownBy(small::bake)
                    .isInstanceOf(IOException.class)
                    .hasMessageContainingAll("/game/target/atlas/", "out of disk space");
            assertThat(small.outputs()).isEqualTo(before);
            assertThat(Folders.files(small.stateDirectory().resolve("staging"))).isEmpty();

            Files.delete(ballast);
            assertThat(small.baked().atlas.regions()).containsKey("big");
        }
    }

    @Test
    void withoutChangeTimesOnlyAWatcherTrustsAStamp() throws Exception {
        try (FileSystem files = Jimfs.newFileSystem(Configuration.windows())) {
            TestProject windows = new TestProject(files.getPath("game").toAbsolutePath());
            windows.clock = Clock.offset(Clock.systemUTC(), Duration.ofMinutes(1));
            windows.add("a.bmp", OddFiles.bmp(Art.solid(4, 4, Art.GREEN))).bake();
            FileTime saved = Files.getLastModifiedTime(windows.sprite("a.bmp"));
            Files.write(windows.sprite("a.bmp"), OddFiles.bmp(Art.solid(4, 4, Art.RED)));
            Files.setLastModifiedTime(windows.sprite("a.bmp"), saved);

            assertThat(windows.set("draft").bake().rebuilt()).isFalse();
            assertThat(windows.set("draft=false").bake().summary()).contains("a.bmp changed");
        }
    }

    @Test
    void aFullDiskIsReportedWithTheFileThatUnpackWasWriting() throws Exception {
        try (FileSystem files = Jimfs.newFileSystem(Configuration.unix().toBuilder()
                .setBlockSize(512)
                .setMaxSize(80_000)
                .build())) {
            TestProject small = new TestProject(files.getPath("/game")).add("big.png", Art.noise(120, 120, 1));
            Unpacker unpacker =
                    new Unpacker(small.request().project(), Map.of("outputDirectory", "loose"), small.host());

            assertThatThrownBy(unpacker::run).hasMessageContainingAll("/game/loose/big.png", "out of disk space");
        }
    }
}
