package dev.spriteatlas.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.store.publish.Journal;
import dev.spriteatlas.store.publish.Journals;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Publisher;
import dev.spriteatlas.store.publish.StagedFile;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublishingTest extends InProject {
    private static final byte[] USERS = "the user's".getBytes(UTF_8);

    @ParameterizedTest
    @ValueSource(strings = {"target/classes", "assets"})
    void aShrinkingAtlasRemovesItsOwnFilesAndNobodyElses(String output) throws Exception {
        project.addAll("a.png", "b.png", "c.png")
                .set("name=status maxWidth=8 maxHeight=8 formats=pixi outputDirectory=" + output)
                .bake();
        Folders.write(project.classes().resolve("status0.png"), USERS);
        Folders.write(project.classes().resolve("status-9.png"), USERS);
        Folders.delete(project.base.resolve("target/atlas"));

        assertThat(project.set("maxWidth=64 formats=none").warnings()).isEmpty();

        assertThat(project.outputs()).containsOnlyKeys("status.manifest", "status.png", "status0.png", "status-9.png");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anEditedPageOrExportStaysWithAWarningAlsoInAFreshClone(boolean freshClone) throws Exception {
        project.addAll("a.png", "b.png")
                .set("maxWidth=8 maxHeight=8 formats=css outputDirectory=assets")
                .bake();
        Folders.write(project.classes().resolve("atlas.css"), USERS);
        Folders.write(project.classes().resolve("atlas-2.png"), USERS);
        if (freshClone) {
            Folders.delete(project.base.resolve("target"));
        }

        assertThat(project.set("formats=none hashNames").warnings())
                .hasSize(2)
                .allMatch(warning -> warning.matches("assets/atlas(-2.png|.css) is no longer written. It stays.*"));
        assertThat(project.outputs()).doesNotContainKey("atlas.png").hasSize(5);
        assertThat(project.classes().resolve("atlas.css")).hasBinaryContent(USERS);
        assertThat(project.classes().resolve("atlas-2.png")).hasBinaryContent(USERS);
    }

    @Test
    void inAFreshCloneOldVariantsGoIfAManifestOfOursListsThemAndAreNamedOtherwise() throws Exception {
        project.addAll("a.png").set("scales=1,2,3 outputDirectory=assets").bake();
        Folders.delete(project.base.resolve("target"));
        assertThat(project.set("scales=2").warnings()).isEmpty();
        assertThat(project.outputs()).containsOnlyKeys("atlas@2x.manifest", "atlas@2x.png");

        Folders.delete(project.base.resolve("target"));
        assertThat(project.set("scales=none").warnings())
                .singleElement()
                .asString()
                .startsWith("assets/atlas@2x.manifest is a variant");
        assertThat(project.outputs()).hasSize(4);
    }

    @Test
    void whatAKilledBuildHadPublishedGoesAlthoughTheOldAtlasIsIntact() throws Exception {
        project.addAll("a.png").set("hashNames outputDirectory=assets").bake();
        Map<String, String> clean = project.outputs();
        // As a build with another padding leaves things when it is killed after its first rename.

        Path orphan = Folders.write(project.classes().resolve("atlas.0123456789ab.png"), USERS);
        Journals.add(project, orphan, Digest.of(USERS));

        assertThat(project.bake().summary()).contains("the last build did not finish");
        assertThat(project.outputs()).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"target", "target/classes", "target/classes/atlas.png", "target/classes/atlas@2x.png"})
    void noLinkAmongTheSpritesMayLeadToTheOutput(String linked) throws Exception {
        project.addAll("a.png").set("scales=1,2").bake();
        Files.createSymbolicLink(project.sprite("link.png"), project.base.resolve(linked));

        assertThat(project.failure()).contains("lies among the sources", "src/main/sprites/link.png");
        assertThat(project.set("excludes=link.png/").baked().atlas.regions()).containsOnlyKeys("a");
    }

    @Test
    void aMissingSourceFolderIsNamedAlthoughItMayBeEmpty() throws Exception {
        assertThat(project.set("failIfEmpty=false sourceDirectory=src/sprits").warnings())
                .singleElement()
                .asString()
                .contains("src/sprits does not exist");

        Files.createDirectories(project.sprites());
        assertThat(project.warnings()).isEmpty();
        Files.delete(project.sprites());
        assertThat(project.warnings()).hasSize(1);
    }

    @Test
    void theJournalKnowsOurFilesWhenTheManifestIsGone() throws Exception {
        project.addAll("a.png", "b.png")
                .set("maxWidth=8 maxHeight=8 outputDirectory=assets")
                .bake();
        Files.delete(project.classes().resolve("atlas.manifest"));

        project.set("maxWidth=64").bake();
        Folders.write(project.classes().resolve("atlas-2.png"), USERS);
        project.set("force").bake();

        assertThat(project.classes().resolve("atlas-2.png")).hasBinaryContent(USERS);
    }

    @Test
    void aStrangersFileIsReplacedOnlyInsideTheBuildDirectory() throws Exception {
        Folders.write(project.addAll("a.png").classes().resolve("atlas.png"), USERS);
        assertThat(project.baked().atlas.regions()).containsKey("a");

        Folders.write(project.set("outputDirectory=assets").classes().resolve("atlas.png"), USERS);

        assertThat(project.failure()).contains("assets/atlas.png   was not written by this execution");
        assertThat(project.outputs())
                .containsOnlyKeys("atlas.png")
                .containsValue(Digest.of(USERS).toString());
    }

    @Test
    void aManifestCannotHaveOtherFilesDeleted() throws Exception {
        project.addAll("a.png");
        Folders.write(project.classes().resolve("Game.class"), USERS);
        Folders.write(
                project.classes().resolve("atlas.manifest"),
                "atlas\t1\npage\t../../src/main/sprites/a.png\tw=1\npage\tGame.class\tw=1\n".getBytes(UTF_8));

        project.bake();

        assertThat(project.sprite("a.png")).exists();
        assertThat(project.outputs()).containsKey("Game.class");
    }

    @Test
    void aNameWithADotAndAFolderGivesTheSameUntouchedFilesTwice() throws Exception {
        project.add("x_0.png", Art.noise(3, 3, 1))
                .add("x_1.png", Art.noise(3, 3, 1))
                .set("name=gfx/ui.v2 formats=libgdx mergeDuplicates")
                .bake();
        Map<String, String> first = project.outputs();
        FileTime longAgo = FileTime.fromMillis(1_000_000);
        for (Path file : Folders.files(project.classes())) {
            Files.setLastModifiedTime(file, longAgo);
        }

        project.set("force").bake();

        assertThat(project.outputs())
                .isEqualTo(first)
                .containsOnlyKeys("gfx/ui.v2.atlas", "gfx/ui.v2.manifest", "gfx/ui.v2.png");
        assertThat(project.output("gfx/ui.v2.manifest")).contains("page\tui.v2.png\t");
        for (Path file : Folders.files(project.classes())) {
            assertThat(Files.getLastModifiedTime(file)).isEqualTo(longAgo);
        }
    }

    @Test
    void aResourceThatAppearsLaterIsAClashEvenWhenUpToDate() throws Exception {
        project.addAll("a.png").withResources(elsewhere).bake();
        Folders.write(elsewhere.resolve("atlas.png"), USERS);

        assertThat(project.failure()).contains("would be overwritten by the resource");
    }

    @Test
    void outputsMayNotLieAmongTheSources() throws Exception {
        project.addAll("a.png").set("outputDirectory=src/main/sprites/out");

        assertThat(project.failure()).contains("lies among the sources in src/main/sprites");
    }

    @Test
    void buildsAtOnceInOneJvmTakeTurns() throws Exception {
        project.add("a.png", Art.noise(200, 200, 1)).set("force").bake();
        Map<String, String> expected = project.outputs();
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try {
            for (Future<Outcome> outcome : pool.invokeAll(Collections.<Callable<Outcome>>nCopies(12, project::bake))) {
                assertThat(outcome.get().rebuilt()).isTrue();
            }
        } finally {
            pool.shutdown();
        }

        assertThat(project.outputs()).isEqualTo(expected);
    }

    @Test
    void anOutputFolderThatCannotBeMadeIsAClearError() throws Exception {
        Folders.write(project.addAll("a.png").classes(), USERS);

        assertThatThrownBy(project::bake)
                .isInstanceOfSatisfying(
                        IOException.class,
                        e -> assertThat(FileErrors.describe(e))
                                .endsWith("classes: a file stands where a folder should be"));
    }

    @Test
    void noOutputIsReplacedUntilEveryOneHasReachedTheOutputFolder() throws Exception {
        project.addAll("a.png").bake();
        Map<String, String> before = project.outputs();
        Output page = new Output(
                project.classes().resolve("atlas.png"), StagedFile.of(Folders.write(elsewhere.resolve("page"), USERS)));
        Output lost = new Output(
                project.classes().resolve("atlas-2.png"), new StagedFile(elsewhere.resolve("lost"), Digest.of("")));
        Journal journal = new Journal(project.request().project(), project.stateDirectory());
        Publisher publisher = new Publisher(journal, Interference.none(), List.of(), Map.of(), false);

        assertThatThrownBy(() -> publisher.publish(List.of(page, lost), Map::of))
                .isInstanceOf(IOException.class);
        assertThat(project.outputs()).isEqualTo(before);
        assertThat(journal.files()).doesNotContain(lost.target());
    }
}
