package dev.spriteatlas.maven;

import static dev.spriteatlas.testing.SoundTools.encode;
import static dev.spriteatlas.testing.SoundTools.sox;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.SoundTools;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioInputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The starters' decoder of OGG files, against the reference decoder in SoX. */
class StarterOggTest {
    @TempDir
    private static Path folder;

    @BeforeAll
    static void compile() {
        String source = "examples/starter-sound/src/main/java/game/OggSamples.java";
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), source))
                .isZero();
    }

    /** One page of silence holds seconds of sound, and a short effect has only one page. */
    @ParameterizedTest
    @ValueSource(strings = {"pad 3 0", "pad 0 3", "rate 96000", "channels 1 rate 37800", "trim 0 0.01"})
    void samplesAgreeWithSox(String effects) throws Exception {
        Path wav = folder.resolve("a.wav");
        Path ogg = folder.resolve("a.ogg");
        Path raw = folder.resolve("a.raw");
        encode(wav, 1, "-ac 2");
        sox(wav, ogg, effects);
        sox(ogg, "-b 16 -e signed -L", raw);
        short[] theirs = SoundTools.samples(Files.readAllBytes(raw));
        short[] ours = decode(ogg);
        assertThat(ours.length).isEqualTo(theirs.length).isPositive();
        assertThat(IntStream.range(0, ours.length)
                        .map(i -> Math.abs(ours[i] - theirs[i]))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(1);
    }

    private static short[] decode(Path ogg) throws Exception {
        try (URLClassLoader game = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Method open = game.loadClass("game.OggSamples").getDeclaredMethod("of", byte[].class);
            open.setAccessible(true);
            return SoundTools.samples(
                    ((AudioInputStream) open.invoke(null, (Object) Files.readAllBytes(ogg))).readAllBytes());
        }
    }
}
