package dev.spriteatlas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.runtime.AssetBundle;
import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CommandLineTest extends InProject {
    private String output = "";
    private String errors = "";

    private int run(String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), false);
        int status = Main.run(line.isEmpty() ? List.of() : List.of(line.split(" ")), project.base, terminal);
        output = out.toString(UTF_8);
        errors = err.toString(UTF_8);
        return status;
    }

    @BeforeEach
    void addArt() throws IOException {
        project.from(project.base.resolve("art")).addAll("a.png", "ui/b.png", "ui/c.png");
    }

    @Test
    void flagsListsAndRepeatsMeanWhatTheyDoInAPom() throws Exception {
        assertThat(
                        run(
                                "pack --trim art out --formats=pixi,css --formats=starling --padding 9 --padding=2 --includes=a.png,ui/b.png --grid=1x1 --cells=2x1"))
                .isZero();

        project.set("trim formats=pixi,css,starling padding=2 cells=2x1 excludes=ui/c.png")
                .bake();
        assertThat(Folders.hashes(project.base.resolve("out"))).isEqualTo(project.outputs());
        assertThat(output).contains("Baked out/atlas.png: 4 sprites");
        assertThat(errors).isEmpty();
    }

    @Test
    void stateStaysOutsideTheOutputAndQuietSaysNothing() {
        assertThat(run("pack art out --quiet")).isZero();
        assertThat(output).isEmpty();
        assertThat(run("pack art out")).isZero();

        assertThat(output).startsWith("Up to date");
        assertThat(project.base.resolve("out").toFile().list())
                .containsExactlyInAnyOrder("atlas.png", "atlas.manifest");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                        | 2 | No command is given
            pakc art out                              | 2 | "pakc" is not a command
            pack art                                  | 2 | pack takes SPRITES OUTPUT, and has "art"
            pack art out more                         | 2 | pack takes SPRITES OUTPUT
            pack art out --max-width=64               | 2 | --max-width is not an option of pack; the nearest one is --maxWidth.
            pack art out --qiuet                      | 2 | the nearest one is --quiet.
            pack art out --padding                    | 2 | --padding needs a value.
            pack art out --padding --trim             | 2 | --padding needs a value.
            pack art out --force=maybe                | 2 | --force is "maybe"; expected true or false.
            pack art out --endWithInput               | 2 | --endWithInput is not an option of pack
            pack art out --buildDirectory=            | 2 | --buildDirectory needs a folder.
            pack art -1x                              | 2 | -1x is not an option of pack
            pack art out -.5                          | 2 | and has "art" "out" "-.5"
            pack art out -- --trim                    | 2 | and has "art" "out" "--trim"
            bundle game.bundle                        | 2 | bundle takes FOLDER... FILE
            pack art out --trim=maybe                 | 1 | --trim   is "maybe"; expected true or false
            pack art out --rotate                     | 1 | only --algorithm=tight rotates sprites
            pack nowhere out                          | 1 | nowhere   does not exist
            pack art art/out                          | 1 | art/out   lies among the sources in art
            pack art build/gfx --buildDirectory=build | 1 | overlaps --buildDirectory
            bundle art art/game.bundle                | 1 | lies among the sources in art
            """)
    void aMistakeHasItsStatusAndWords(String line, int status, String words) {
        assertThat(run(line)).isEqualTo(status);
        assertThat(errors).contains(words).doesNotContain("POM", "<");
        assertThat(project.base.resolve("out")).doesNotExist();
    }

    @Test
    void aValueOrAnOperandMayStartWithAHyphen() throws IOException {
        assertThat(run("pack --pivot -1,0 -q=true --skip --skip=false art -- -out"))
                .isZero();

        assertThat(output).isEmpty();
        assertThat(project.base.resolve("-out/atlas.manifest")).content().contains("pivot=-");
    }

    @Test
    void aFileThatIsNotItsOwnStays() throws IOException {
        Path own = Folders.write(project.base.resolve("out/atlas.png"), "mine".getBytes(UTF_8));

        assertThat(run("pack art out --force")).isEqualTo(Main.BAD_INPUT);

        assertThat(errors).contains("out/atlas.png   was not written by this command");
        assertThat(own).hasContent("mine");
    }

    @Test
    void anExportThatWasEditedStaysWhenItsFormatIsDropped() throws IOException {
        run("pack art out --formats=css,pixi");
        Files.writeString(project.base.resolve("out/atlas.css"), "body {}");

        assertThat(run("pack art out")).isZero();

        assertThat(errors).contains("out/atlas.css is no longer written. It stays");
        assertThat(Folders.hashes(project.base.resolve("out")))
                .containsOnlyKeys("atlas.css", "atlas.manifest", "atlas.png");
    }

    @Test
    void twoCallsMayShareTheReaderButNotTheirConstants() {
        assertThat(run("pack art one --runtimePackage=game --javaClass=game.Art"))
                .isZero();
        assertThat(run("pack art/ui two --runtimePackage=game")).isZero();

        assertThat(run("pack art/ui two --javaClass=game.Art")).isEqualTo(Main.BAD_INPUT);
        assertThat(errors).contains("Art.java   was not written by this command");
    }

    @Test
    void aCallMayReplaceThePreviewAndClassThatItWroteForAnotherOutputFolder() {
        assertThat(run("pack art one --preview --javaClass=g.S")).isZero();
        assertThat(run("pack art two --preview --javaClass=g.S")).isZero();
        assertThat(run("pack art one --preview --javaClass=g.S")).isZero();
        assertThat(project.base.resolve("two/atlas.png")).exists();
    }

    @ParameterizedTest
    @CsvSource({"art/ui out --name=atlas@2x, art out --scales=2", "art out --scales=2, art/ui out --name=atlas@2x"})
    void anAtlasNamedLikeAVariantClashesWithThatVariant(String first, String second) throws IOException {
        assertThat(run("pack " + first)).isZero();
        Map<String, String> before = Folders.hashes(project.base.resolve("out"));

        assertThat(run("pack " + second)).isEqualTo(Main.BAD_INPUT);
        assertThat(errors).contains("out/atlas@2x.manifest", "was not written by this command");
        assertThat(Folders.hashes(project.base.resolve("out"))).isEqualTo(before);
    }

    @Test
    void aListMayHoldRegularExpressionsWithCommasOfTheirOwn() throws IOException {
        project.add("signing.key", "secret").add("a.pem", "secret");

        assertThat(run("bundle art game.bundle --excludes=%regex[.*\\.key],*.pem,%regex[ui/[bc]{1,2}\\.png]"))
                .isZero();
        try (AssetBundle bundle = AssetBundle.open(project.base.resolve("game.bundle"))) {
            assertThat(bundle.names()).containsExactly("a.png");
        }
    }

    @Test
    void twoAtlasesKeepEachOthersFiles() {
        assertThat(run("pack art out --name=one --preview --javaClass=game.One"))
                .isZero();
        assertThat(run("pack art out --name=two")).isZero();

        assertThat(run("pack art out --name=one --preview --javaClass=game.One"))
                .isZero();
        assertThat(output).startsWith("Up to date");
    }

    @Test
    void aBundleTakesFoldersAndAFile() throws IOException {
        run("pack art out");

        assertThat(run("bundle art out dist/game.bundle --excludes=ui/**")).isZero();

        try (AssetBundle bundle = AssetBundle.open(project.base.resolve("dist/game.bundle"))) {
            assertThat(bundle.names()).containsExactly("a.png", "atlas.manifest", "atlas.png");
            assertThat(SpriteAtlas.fromBundle(bundle, "atlas").regions()).hasSize(3);
        }
    }

    @ParameterizedTest
    @EnumSource(Command.class)
    void theHelpHasEveryOptionOfTheTable(Command command) {
        assertThat(run(Names.of(command) + " --help")).isZero();

        assertThat(command.options())
                .filteredOn(option -> option != command.input() && option != command.output())
                .allSatisfy(option -> assertThat(output).contains("--" + option.name() + "="));
    }

    @Test
    void helpBeforeACommandGivesThatCommandsHelp() {
        run("pack --help");
        String ofPack = output;

        assertThat(run("help pack")).isZero();
        assertThat(output)
                .isEqualTo(ofPack)
                .contains("--maxWidth=VALUE", "The largest page width, in pixels. Default: 4096");
        assertThat(output.lines()).allMatch(line -> line.length() <= 110);
    }

    @Test
    void progressIsOneLineThatAMessageErases() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(bytes, true, UTF_8);
        new ConsoleLog(new Terminal(out, out, false), false).progress("unseen");
        ConsoleLog log = new ConsoleLog(new Terminal(out, out, true), false);

        log.progress("1 of 2");
        log.info("Done");

        assertThat(bytes.toString(UTF_8).strip()).isEqualTo("1 of 2\r      \rDone");
    }

    @Test
    void aFilesNameIsNeverReworded() throws IOException {
        project.add("the POMEGRANATE each execution.png", "no image");

        assertThat(run("pack art out")).isEqualTo(Main.BAD_INPUT);
        assertThat(errors).contains("art/the POMEGRANATE each execution.png", "leave it out with --excludes.");
    }

    @Test
    void aCachedWarningIsWordedByWhoeverRepeatsIt() throws IOException {
        project.add("cover.xcf", "layers");
        run("pack art out");

        assertThat(run("pack art out")).isZero();
        assertThat(output).startsWith("Up to date");
        assertThat(errors).contains("silence this with --excludes.");
    }

    @Test
    void noTextOfTheSharedCodeIsWordedForMaven() throws IOException {
        String options = PackOptions.TABLE.options().stream().map(Option::name).collect(Collectors.joining("|"));
        Pattern forMaven = Pattern.compile("\"[^\"\n]*(POM|MAVEN|mvn|<(" + options + ")>(?![.-]\\w))[^\"\n]*\"");
        Map<Boolean, List<Path>> byFace = Folders.files(Path.of("src/main/java")).stream()
                .collect(Collectors.partitioningBy(source -> source.getParent().endsWith("maven")));

        assertThat(byFace.get(true))
                .anySatisfy(source -> assertThat(source).content().containsPattern(forMaven));
        assertThat(byFace.get(false))
                .allSatisfy(source -> assertThat(source).content().doesNotContainPattern(forMaven));
    }

    @Test
    void unpackTakesOnlyTheOptionsOfReadingAndKeepsNoCache() {
        assertThat(run("unpack art/a.png out --cells=2x1")).isZero();
        assertThat(output).contains("Unpacked 2 sprites into out");
        assertThat(project.base.resolve(".atlas")).doesNotExist();
        assertThat(run("unpack art out --padding=2")).isEqualTo(2);
        assertThat(errors).contains("--padding is not an option of unpack");
    }

    @Test
    void importPrintsTheOptionsWithWhichToPack() throws IOException {
        project.add("pack.json", "{ pot: false, filterMag: Linear }");

        assertThat(run("import art")).isZero();

        String options = output.lines().reduce("", (earlier, later) -> later).strip();
        assertThat(options).contains("--formats=libgdx", "--powerOfTwo=false", "--filter=Nearest/Linear");
        assertThat(project.base.resolve(".atlas")).doesNotExist();
        Files.delete(project.sprite("pack.json"));
        assertThat(run("pack art out " + options)).isZero();
        assertThat(errors).isEmpty();
        assertThat(run("import art")).isEqualTo(1);
        assertThat(run("import art out")).isEqualTo(2);
        assertThat(run("import")).isEqualTo(2);
    }
}
