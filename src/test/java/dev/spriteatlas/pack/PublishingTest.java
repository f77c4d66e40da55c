package dev.spriteatlas.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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

        project.set("maxWidth=64 formats=none").bake();

        assertThat(project.outputs()).containsOnlyKeys("status.manifest", "status.png", "status0.png", "status-9.png");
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
}
