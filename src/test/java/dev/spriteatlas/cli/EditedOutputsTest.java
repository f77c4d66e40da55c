package dev.spriteatlas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Outputs outside the build directory, as the command line and Gradle have them. */
class EditedOutputsTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream said = new ByteArrayOutputStream();

    @BeforeEach
    void addSources() throws IOException {
        Folders.write(folder.resolve("art/a.png"), Art.png(Art.noise(4, 4, 1)));
        write("in/level.txt", "one\ntwo\n");
    }

    private void write(String path, String text) throws IOException {
        Folders.write(folder.resolve(path), text.getBytes(UTF_8));
    }

    private int run(Path workingDirectory, String command) {
        said.reset();
        PrintStream out = new PrintStream(said, true, UTF_8);
        return Main.run(List.of(command.split(" ")), workingDirectory, new Terminal(out, out, false));
    }

    private void succeeds(String command) {
        assertThat(run(folder, command)).as(() -> said.toString(UTF_8)).isZero();
        assertThat(said.toString(UTF_8)).doesNotContain("warning");
    }

    private String failure(String command) {
        assertThat(run(folder, command)).as(() -> said.toString(UTF_8)).isEqualTo(Main.BAD_INPUT);
        return said.toString(UTF_8);
    }

    private void loseState(boolean really) throws IOException {
        if (really) {
            Folders.delete(folder.resolve(".atlas"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "pack art out --formats=css, out/atlas.css, art, false",
        "pack art out --formats=css, out/atlas.css, art, true",
        "pack art out, out/atlas.png, art, true",
        "pack art out, out/atlas.manifest, art, true",
        "assets in out, out/level.txt, in/level.txt, false",
        "assets in out, out/level.txt, in/level.txt, true"
    })
    void anEditStopsTheBuildUntilItIsForced(String command, String output, String source, boolean freshClone)
            throws Exception {
        succeeds(command);
        Map<String, String> clean = Folders.hashes(folder.resolve("out"));
        Files.writeString(folder.resolve(output), "mine\n", StandardOpenOption.APPEND);
        Map<String, String> edited = Folders.hashes(folder.resolve("out"));
        loseState(freshClone);

        assertThat(failure(command))
                .contains(output + "   would be replaced by what is baked from " + source + "\n", "--force");
        assertThat(Folders.hashes(folder.resolve("out"))).isEqualTo(edited);

        succeeds(command + " --force");
        assertThat(Folders.hashes(folder.resolve("out"))).isEqualTo(clean);
    }

    @Test
    void forceDoesNotReplaceAFileThatNoBuildWrote() throws Exception {
        write("out/level.txt", "mine");

        assertThat(failure("assets in out --force")).contains("out/level.txt   was not written by this");
    }

    @Test
    void otherLineEndsAreNoEdit() throws Exception {
        write("in/dos.txt", "x".repeat((1 << 16) - 1) + "\r\nend\r\n");
        write("in/long.txt", "x".repeat((1 << 16) - 1) + "\nend\n");
        succeeds("assets in out");
        succeeds("pack art out --formats=css");
        for (Path file : Folders.files(folder.resolve("out"))) {
            if (!file.toString().endsWith(".png")) {
                String text = Files.readString(file);
                Files.writeString(file, text.contains("\r") ? text.replace("\r", "") : text.replace("\n", "\r\n"));
            }
        }
        loseState(true);
        write("in/level.txt", "three\n");

        succeeds("assets in out");
        succeeds("pack art out --formats=css --padding=2");
        assertThat(folder.resolve("out/level.txt")).hasContent("three");
    }

    @Test
    void assetsKnowsItsFilesWithoutItsStateAndFromAnotherFolder() throws Exception {
        write("in/old.txt", "old");
        succeeds("assets in out");
        Files.delete(folder.resolve("in/old.txt"));
        write("in/level.txt", "three");

        assertThat(run(folder.resolve("art"), "assets ../in ../out")).isZero();
        assertThat(folder.resolve("out/level.txt")).hasContent("three");
        assertThat(folder.resolve("out/old.txt")).doesNotExist();

        write("in/level.txt", "four");
        succeeds("assets in out");
        assertThat(folder.resolve("out/level.txt")).hasContent("four");
    }

    @Test
    void thePagesOfAKilledBuildAreTakenOverWithoutItsState() throws Exception {
        succeeds("pack art out --hashNames");
        Map<String, String> clean = Folders.hashes(folder.resolve("out"));
        Files.delete(folder.resolve("out/atlas.manifest"));
        loseState(true);

        succeeds("pack art out --hashNames");
        assertThat(Folders.hashes(folder.resolve("out"))).isEqualTo(clean);
    }

    @Test
    void theExportOfAFontThatIsGoneIsRemovedWithoutTheState() throws Exception {
        write("art/atlas.properties", "a.png/grid=4x4\na.png/glyphs=\"x\"\n");
        succeeds("pack art out --formats=libgdx");
        assertThat(folder.resolve("out/a.fnt")).exists();
        loseState(true);
        write("art/atlas.properties", "");

        succeeds("pack art out --formats=libgdx");
        assertThat(folder.resolve("out/a.fnt")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFileMayBecomeAFolderAndAFileAgain(boolean freshClone) throws Exception {
        write("in/credits", "all");
        succeeds("assets in out");
        Map<String, String> asFile = Folders.hashes(folder.resolve("out"));

        Files.delete(folder.resolve("in/credits"));
        write("in/credits/art/2d.txt", "some");
        loseState(freshClone);
        succeeds("assets in out");
        assertThat(folder.resolve("out/credits/art/2d.txt")).hasContent("some");

        Folders.delete(folder.resolve("in/credits"));
        write("in/credits", "all");
        loseState(freshClone);
        write("out/credits/mine.txt", "mine");
        assertThat(failure("assets in out --force")).contains("out/credits   is a folder");
        Files.delete(folder.resolve("out/credits/mine.txt"));
        succeeds("assets in out");
        assertThat(Folders.hashes(folder.resolve("out"))).isEqualTo(asFile);
    }

    @Test
    void aFileThatMovesToAnotherCommandsSourcesStays() throws Exception {
        write("more/other.txt", "other");
        succeeds("assets in out");
        Files.move(folder.resolve("in/level.txt"), folder.resolve("more/level.txt"));

        succeeds("assets more out");
        succeeds("assets in out");
        assertThat(folder.resolve("out/level.txt")).exists();
    }

    @Test
    void aCommandKeepsItsFilesWhenItGainsOrLosesASourceFolder() throws Exception {
        write("more/other.txt", "other");
        succeeds("assets in out");
        Map<String, String> alone = Folders.hashes(folder.resolve("out"));

        write("in/level.txt", "three");
        succeeds("assets in more out");
        write("in/level.txt", "one\ntwo\n");
        succeeds("assets in out");

        assertThat(Folders.hashes(folder.resolve("out"))).isEqualTo(alone);
    }

    @Test
    void aCommandKeepsItsFilesWhenItsSourceFolderIsRenamed() throws Exception {
        succeeds("assets in out");
        Files.move(folder.resolve("in"), folder.resolve("levels"));
        write("levels/level.txt", "three");

        succeeds("assets levels out");
        assertThat(folder.resolve("out/level.txt")).hasContent("three");
        assertThat(Folders.hashes(folder.resolve("out")).keySet())
                .filteredOn(name -> name.startsWith("."))
                .hasSize(1);
    }

    @Test
    void aKeyThatAnUnknownBuildLeftAmongTheOutputsIsNamed() throws Exception {
        write("in/release.jks", "key");
        write("out/release.jks", "key");

        assertThat(failure("assets in out --failOnWarning")).contains("release.jks has the name of a private file");
    }
}
