package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TestProject;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DisturbedBakeTest extends InProject {
    @BeforeEach
    void bakeTwoPagesAndRepaintOne() throws Exception {
        project.addAll("a.png", "b.png").set("maxWidth=8 maxHeight=8").bake();
        project.add("b.png", Art.solid(4, 4, Art.RED));
    }

    @Test
    void aPageThatWasToBeKeptAndIsAlteredMeanwhileIsWrittenAgain() throws Exception {
        Interference.beforePublishing(
                project, () -> Files.writeString(project.classes().resolve("atlas.png"), "altered"));

        assertEqualsACleanBuild();
    }

    @Test
    void aCleanBeforeDrawingOnlyStartsTheBakeOver() throws Exception {
        Interference.beforeDrawing(project, () -> Folders.delete(project.base.resolve("target")));

        assertEqualsACleanBuild();
    }

    @Test
    void aBuildThatHasLostItsLockPublishesNothingOfAnotherBuildsStaging() throws Exception {
        // With a second thread, the bake would be saving its cache into the folder that is being deleted.
        Path state = project.set("threads=1").stateDirectory();

        Interference.beforePublishing(project, () -> {
            Folders.delete(project.base.resolve("target"));
            Files.createDirectories(state);
            Files.createFile(state.resolve("lock"));
            Staging others = new Staging(state);
            for (int i = 0; i < 9; i++) {
                Files.writeString(others.newFile(), "half a page");
            }
        });

        assertEqualsACleanBuild();
    }

    private void assertEqualsACleanBuild() throws Exception {
        TestProject clean = new TestProject(elsewhere).withSettingsOf(project).from(project.sprites());
        clean.bake();
        assertThat(project.outputs()).isEqualTo(clean.outputs()).hasSize(3);
        assertThat(project.bake().rebuilt()).isFalse();
    }
}
