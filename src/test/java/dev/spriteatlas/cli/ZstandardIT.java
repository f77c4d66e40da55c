package dev.spriteatlas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Maps;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZstandardIT {
    @TempDir
    private Path folder;

    @Test
    void theDecoderNeedsNothingThatNewJdksWarnOfOrDeny() throws Exception {
        String layer = "<layer width='3' height='2'><data encoding='base64' compression='zstd'>"
                + Maps.base64("zstd", 1, 2, 3, 4, 5, 6) + "</data></layer>";
        Folders.write(folder.resolve("in/tiles.png"), Art.png(Art.noise(12, 8, 1)));
        Folders.write(
                folder.resolve("in/a.tmx"),
                Maps.tmx("<tileset firstgid='1' " + Maps.TILESET + "</tileset>" + layer)
                        .getBytes(UTF_8));
        ProcessBuilder command = Cli.in(folder, "assets in out");
        // Without this module there is no Unsafe, on any JDK.
        command.command().add(1, "--limit-modules=java.se");

        try (Child bake = new Child(command)) {
            assertThat(bake.exitStatus()).as(bake.output()).isZero();
            assertThat(bake.output()).contains("2 assets").doesNotContain("WARNING");
        }
    }
}
