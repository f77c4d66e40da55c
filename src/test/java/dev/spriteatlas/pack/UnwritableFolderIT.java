package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UnwritableFolderIT extends InProject {

    @Test
    void isAClearErrorThatLeavesTheLastOutputs() throws Exception {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "Skipped: it needs Linux's permissions");
        project.addAll("a.png").bake();
        Map<String, String> before = project.outputs();
        Files.setPosixFilePermissions(project.addAll("b.png").classes(), PosixFilePermissions.fromString("r-xr-xr-x"));
        List<String> command = new ArrayList<>(Child.bakeCommand(project.base, ""));
        if (Files.isWritable(project.classes())) {
            // Root writes anywhere, so the child gives that up.
            command.addAll(0, List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }

        try (Child bake = new Child(new ProcessBuilder(command))) {
            assertThat(bake.exitStatus()).isEqualTo(1);
            assertThat(bake.output()).contains("target/classes/atlas.png: permission denied");
        }
        assertThat(project.outputs()).isEqualTo(before);
    }
}
