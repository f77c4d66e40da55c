package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class KilledBakeIT extends InProject {
    private static final int KILLS = 100;

    /** Two atlases that differ in every file and in their number of pages. Many small files make publishing long enough to hit. */
    private static final List<String> SETTINGS = List.of(
            "maxWidth=16 maxHeight=16 formats=pixi padding=1", "maxWidth=16 maxHeight=32 formats=pixi padding=2");

    @Test
    void noFileIsEverPartialAndTheNextBuildGivesTheCleanBytes() throws Exception {
        for (int i = 0; i < 60; i++) {
            project.add(i + ".png", Art.noise(12, 12, i));
        }
        List<Map<String, String>> clean = new ArrayList<>();
        for (String settings : SETTINGS) {
            Folders.delete(project.base.resolve("target"));
            project.set(settings).bake();
            clean.add(project.outputs());
        }
        Random random = new Random(1);
        int mixed = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            killBake(SETTINGS.get(kill % 2), random);

            Map<String, String> left = project.outputs();
            // No game reads these, and the next build must remove them.
            left.keySet().removeIf(file -> file.endsWith(".atlas-waiting"));
            left.forEach((file, hash) -> assertThat(hash)
                    .as(file)
                    .isIn(clean.get(0).get(file), clean.get(1).get(file)));
            mixed += clean.contains(left) ? 0 : 1;
            // Half the time the user has gone back to the other settings meanwhile.
            int next = random.nextInt(2);
            project.set(SETTINGS.get(next)).bake();
            assertThat(project.outputs()).as("after kill %d", kill).isEqualTo(clean.get(next));
            project.set(SETTINGS.get(kill % 2)).bake();
        }
        assertThat(mixed).as("kills that fell between renames").isPositive();
    }

    /** The moment is a seeded delay after the start, after staging begins, or after the first rename. */
    private void killBake(String settings, Random random) throws Exception {
        Path firstPage = project.classes().resolve("atlas.png");
        byte[] before = Files.readAllBytes(firstPage);
        int stage = random.nextInt(3);
        try (Child bake = Child.bake(project.base, settings, "-XX:TieredStopAtLevel=1")) {
            bake.awaitOutput("started");
            while (bake.process.isAlive()
                    && !switch (stage) {
                        case 0 -> true;
                        case 1 ->
                            project.stateDirectory().resolve("staging").toFile().list().length > 0;
                        default -> !Arrays.equals(before, Files.readAllBytes(firstPage));
                    }) {
                Thread.sleep(1);
            }
            Thread.sleep(random.nextInt(stage == 2 ? 30 : 150));
            bake.process.destroyForcibly();
        }
    }

    @Test
    void bakesInSeveralJvmsAtOnceTakeTurns() throws Exception {
        for (int i = 0; i < 20; i++) {
            project.add(i + ".png", Art.noise(300, 300, i));
        }
        project.bake();
        Map<String, String> expected = project.outputs();
        Folders.delete(project.base.resolve("target"));

        try (Child first = Child.bake(project.base, "force");
                Child second = Child.bake(project.base, "force");
                Child third = Child.bake(project.base, "force")) {
            for (Child child : List.of(first, second, third)) {
                assertThat(child.exitStatus()).as(child.output()).isZero();
                assertThat(child.output()).contains("Baked");
            }
        }
        assertThat(project.outputs()).isEqualTo(expected);
    }
}
