package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TestProject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class IncrementalTest extends InProject {

    @BeforeEach
    void bakeFourBands() throws Exception {
        for (int i = 0; i < 4; i++) {
            project.add(i + ".png", Art.noise(62, 62, i));
        }
        assertThat(project.set("width=64 maxHeight=128").bake().summary())
                .matches(
                        "Baked target/classes/atlas.png: 4 sprites, 2 pages \\(2 of 64x128\\), 100.0% occupied, hash \\w{8}, \\d+ ms \\(first build; measured 4 files, encoded 4 of 4 bands\\)");
    }

    @Test
    void nothingChangedMeansNothingWritten() throws Exception {
        // Once the stamps have settled, and been stored.
        letStampsSettle();
        project.bake();
        Map<Path, String> before = versions();
        assertThat(project.bake())
                .satisfies(outcome -> assertThat(outcome.rebuilt()).isFalse())
                .extracting(Outcome::summary)
                .asString()
                .startsWith("Up to date");
        assertThat(versions()).isEqualTo(before).hasSizeGreaterThan(5);
    }

    @Test
    void filesThatAreNotPackedAreWarnedOfAsTheyAreNow() throws Exception {
        project.add("title.ttf", "a font");
        assertThat(TestProject.worded(settledBake().warnings()))
                .singleElement()
                .asString()
                .contains("title.ttf");
        assertThat(TestProject.worded(settledBake().warnings()))
                .singleElement()
                .asString()
                .contains("title.ttf");

        Files.move(project.sprite("title.ttf"), project.sprite("menu.ttf"));

        assertThat(TestProject.worded(settledBake().warnings()))
                .singleElement()
                .asString()
                .contains("menu.ttf");
        assertThat(project.bake().rebuilt()).isFalse();
    }

    @Test
    void aFileThatWasPassedOverIsPackedOnceItHoldsAnImage() throws Exception {
        project.add("late.dat", "no image yet");
        settledBake();

        project.add("late.dat", Art.noise(4, 4, 1));

        assertThat(settledBake().summary()).contains("5 sprites", "late.dat changed");
    }

    @Test
    void aProblemIsNamedAgainAlthoughNothingWasTouched() throws Exception {
        project.set("templates=missing.txt.mustache");
        letStampsSettle();

        assertThat(project.failure()).contains("there is no such file").isEqualTo(project.failure());
    }

    @Test
    void aBakeWithNothingToDoNamesAllItsProblemsTogether() throws Exception {
        Folders.write(elsewhere.resolve("atlas.png"), new byte[1]);

        // It is no input, so the atlas stays up to date.
        Files.createSymbolicLink(project.sprite("gone.png"), elsewhere.resolve("gone.png"));

        assertThat(project.withResources(elsewhere).failure())
                .contains("broken or looping link", "would be overwritten by the resource");
    }

    @Test
    void aClashComesWithTheWarningsOfUntouchedFiles() throws Exception {
        project.add("title.ttf", "a font");
        List<String> warnings = TestProject.worded(settledBake().warnings());
        Folders.write(elsewhere.resolve("atlas.png"), new byte[1]);

        BadInputException failure =
                catchThrowableOfType(BadInputException.class, project.withResources(elsewhere)::bake);

        assertThat(TestProject.worded(failure.warnings())).isNotEmpty().isEqualTo(warnings);
    }

    @Test
    void untouchedSpritesHideNoOtherChange() throws Exception {
        settledBake();

        Files.delete(project.classes().resolve("atlas-2.png"));
        assertThat(project.bake().summary()).contains("atlas-2.png missing or altered");
        assertThat(project.set("filter=linear").bake().summary()).contains("the settings changed");
        assertThat(project.set("version=2").bake().summary()).contains("the plugin's version changed");
    }

    private void letStampsSettle() {
        project.clock = Clock.offset(project.clock, Duration.ofMinutes(1));
    }

    @Test
    void aFileThatIsNotPackedCausesNoWorkUnlessWhatWasReadOfItChanges() throws Exception {
        project.add("cover.xcf", "gimp xcf" + " ".repeat(200) + "old")
                .add("atlas.properties", "draft.png/exclude=true")
                .addAll("draft.png")
                .bake();
        project.add("cover.xcf", "gimp xcf" + " ".repeat(200) + "newer").add("draft.png", Art.noise(9, 9, 1));

        assertThat(project.bake().rebuilt()).isFalse();
    }

    /** A bake that can trust the stamps of all files. */
    private Outcome settledBake() throws Exception {
        letStampsSettle();
        return project.bake();
    }

    private Map<Path, String> versions() throws IOException {
        Map<Path, String> versions = new HashMap<>();
        for (Path file : Folders.files(project.base.resolve("target"))) {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            versions.put(file, attributes.lastModifiedTime() + " " + attributes.fileKey());
        }
        return versions;
    }

    @Test
    void aSourceDirectoryThatMovesDownGivesTheShorterNames() throws Exception {
        TestProject ui = new TestProject(elsewhere).addAll("ui/ok.png");
        ui.bake();

        assertThat(ui.set("sourceDirectory=src/main/sprites/ui").baked().atlas.regions())
                .containsOnlyKeys("ok");
    }

    @Test
    void anotherJdkMattersOnlyToAnAtlasWithAJpeg() throws Exception {
        TestProject photos = new TestProject(elsewhere)
                .add("a.jpg", Art.encode(Art.solid(8, 8, Art.RED), BufferedImage.TYPE_INT_RGB, "jpeg"));
        photos.bake();
        String version = System.setProperty("java.runtime.version", "99");
        try {
            assertThat(photos.bake().summary()).contains("the JDK changed; measured 1 file");
            assertThat(project.bake().rebuilt()).isFalse();
        } finally {
            System.setProperty("java.runtime.version", version);
        }
    }

    @Test
    void oneEditEncodesOneBandAndLeavesOtherPagesAlone() throws Exception {
        Path otherPage = Files.setLastModifiedTime(project.classes().resolve("atlas.png"), FileTime.fromMillis(5000));

        assertThat(project.add("3.png", Art.noise(62, 62, 9)).bake().summary())
                .endsWith("(src/main/sprites/3.png changed; measured 1 file, encoded 1 of 4 bands)");
        assertThat(Files.getLastModifiedTime(otherPage).toMillis()).isEqualTo(5000);
    }

    @Test
    void anEditThatKeepsSizeAndModificationTimeIsNoticed() throws Exception {
        Path file = project.add("x.bmp", Art.encode(Art.solid(4, 4, Art.RED), BufferedImage.TYPE_INT_RGB, "bmp"))
                .sprite("x.bmp");
        // Until then the stamp is too recent to be trusted, and would not be put to the test.
        letStampsSettle();
        project.bake();
        FileTime modified = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(
                Files.write(file, Art.encode(Art.solid(4, 4, Art.BLUE), BufferedImage.TYPE_INT_RGB, "bmp")), modified);
        letStampsSettle();

        assertThat(project.baked().pixels("x").pixels()).containsOnly(Art.BLUE);
    }

    @Test
    void aFreshCheckoutElsewhereCausesNoWork() throws Exception {
        for (Path file : Folders.files(project.base)) {
            Folders.write(elsewhere.resolve(project.base.relativize(file)), Files.readAllBytes(file));
        }

        assertThat(new TestProject(elsewhere).withSettingsOf(project).bake().rebuilt())
                .isFalse();
    }

    @Test
    void aRenameReusesMeasurementsAndBands() throws Exception {
        Files.move(
                project.sprite("0.png"),
                Files.createDirectories(project.sprite("z")).resolve("0.png"));

        assertThat(project.bake().summary())
                .endsWith(
                        "(src/main/sprites/z/0.png added, src/main/sprites/0.png removed; measured 0 files, encoded 0 of 4 bands)");
    }

    @Test
    void editingOneFrameOfAnAsepriteFileEncodesOnlyThatFrame() throws Exception {
        project.add(
                        "z.ase",
                        AsepriteWriter.animation(Art.noise(62, 62, 5), Art.noise(62, 62, 6))
                                .toBytes())
                .bake();

        assertThat(project.add(
                                "z.ase",
                                AsepriteWriter.animation(Art.noise(62, 62, 5), Art.noise(62, 62, 7))
                                        .toBytes())
                        .bake()
                        .summary())
                .endsWith("encoded 1 of 6 bands)");
    }

    @Test
    void otherReasonsAreNamed() throws Exception {
        assertThat(project.add("atlas.properties", "trim=true").bake().summary())
                .contains("atlas.properties added");
        assertThat(project.add("atlas.properties", "trim=false").bake().summary())
                .contains("atlas.properties changed");
        assertThat(project.set("version=2").bake().summary())
                .contains("the plugin's version changed; measured 4 files, encoded 4 of");
        Files.writeString(project.classes().resolve("atlas-2.png"), "altered");
        assertThat(project.bake().summary())
                .contains("target/classes/atlas-2.png missing or altered; measured 0 files, encoded 2 of");
        Files.writeString(project.stateDirectory().resolve("last-build"), "damaged");
        Files.writeString(project.stateDirectory().resolve("reusable-work"), "damaged");
        assertThat(project.bake().summary()).contains("the cache was damaged; measured 4 files");
        assertThat(project.set("force").bake().summary()).contains("forced; measured 4 files, encoded 4 of");
    }
}
