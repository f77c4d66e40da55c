package dev.spriteatlas.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import dev.spriteatlas.testing.SoundTools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongSoundsIT {
    private static final int SECONDS = 150;

    @Test
    void soundsThatAreLargerThanTheHeapAreConverted(@TempDir Path folder) throws Exception {
        Path in = Files.createDirectory(folder.resolve("in"));
        SoundTools.encode(in.resolve("a.wav"), SECONDS, "-c:a pcm_s24le");
        SoundTools.ffmpeg("-i", in.resolve("a.wav"), in.resolve("b.ogg"), in.resolve("c.mp3"), in.resolve("d.flac"));
        ProcessBuilder command = Cli.in(folder, "assets in out --soundFormat=wav");
        command.command().add(1, "-Xmx20m");
        Child.run(command);
        assertThat(List.of("a.wav", "b.wav", "c.wav", "d.wav"))
                .allSatisfy(name -> assertThat(Files.size(folder.resolve("out").resolve(name)))
                        .isCloseTo(4L * 44100 * SECONDS, within(100L)));
    }
}
