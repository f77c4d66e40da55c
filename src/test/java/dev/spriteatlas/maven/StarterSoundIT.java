package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.support.process.JavaCommand;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.RecordingMixer;
import dev.spriteatlas.testing.VirtualScreen;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the starters play, as a sound card that records would hear it. */
@Tag("gl")
class StarterSoundIT {
    private static final String COIN = "src/main/assets/coin.wav";
    private static final String MUSIC = "src/main/assets/music.ogg";
    private static final int MUSIC_RATE = 22_050;
    private static final int MUSIC_FRAMES = 211_680;
    private static final int HUM_RATE = 8000;
    private static final int HUM_LEVEL = 0x1010;

    @TempDir
    private Path folder;

    /** In this game, each file named {@code ring} counts as a coin. */
    private Fixture starter(String name) throws Exception {
        Fixture game = new Fixture(folder.resolve("game").toFile());
        Starter.named(name).writeTo(game.base());
        game.replace("src/main/java/game/World.java", "return found;", "return new java.io.File(\"ring\").delete();");
        return game;
    }

    @ParameterizedTest
    @ValueSource(strings = {"java2d", "javafx", "fxgl"})
    void musicLoopsWithNoGapAndASavedEffectOverlapsItself(String name) throws Exception {
        Fixture game = starter(name);
        String mixer = RecordingMixer.class.getName();
        for (String suffix : List.of(".class", "$1.class")) {
            String file = mixer.replace('.', '/') + suffix;
            game.write("src/main/resources/" + file, Files.readAllBytes(Path.of("target/test-classes", file)));
        }
        game.write("src/main/resources/META-INF/services/javax.sound.sampled.spi.MixerProvider", mixer.getBytes(UTF_8));
        Path lines = Files.createDirectory(folder.resolve("lines"));
        String options =
                "-Datlas.jvmArguments=-Drecordings=" + lines + ",-Djavax.sound.sampled.SourceDataLine=" + mixer;
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child run = new Child(screen.attach(Child.maven(game.base(), "atlas:run", options)))) {
            run.await("music", () -> !open(lines, MUSIC_RATE).isEmpty());
            Path music = open(lines, MUSIC_RATE).get(0);
            run.await("the music's second round", () -> Files.size(music) > 2 * (MUSIC_FRAMES + MUSIC_RATE));
            short[] played = samples(music);
            assertThat(audible(played)).isGreaterThan(MUSIC_FRAMES / 2);
            assertThat(Arrays.copyOfRange(played, MUSIC_FRAMES, MUSIC_FRAMES + MUSIC_RATE))
                    .isEqualTo(Arrays.copyOf(played, MUSIC_RATE));

            game.write(COIN, hum());
            run.await(
                    "two hums at once",
                    () -> ring(game) && open(lines, HUM_RATE).size() > 1);
            Path hum = open(lines, HUM_RATE).get(0);
            run.await("the hum's samples", () -> Files.size(hum) > 1);
            assertThat(samples(hum)).containsOnly((short) HUM_LEVEL);

            String refusal = name.equals("fxgl") ? "Cannot play assets/" : "Cannot play ";
            game.write(COIN, "no sound".getBytes(UTF_8));
            run.awaitOutput(refusal + "coin.wav");
            byte[] tune = Files.readAllBytes(game.path(MUSIC));
            game.write(MUSIC, Arrays.copyOf(tune, 4000));
            run.awaitOutput(refusal + "music.ogg");
            assertThat(music).exists();
            game.write(MUSIC, tune);
            run.await(
                    "the saved music alone",
                    () -> !Files.exists(music) && open(lines, MUSIC_RATE).size() == 1);
            assertThat(run.output()).doesNotContain("Restarting", "without sound");
        }
    }

    @Test
    void libGdxLoopsMusicAndOverlapsASavedEffect() throws Exception {
        Fixture game = starter("libgdx");
        Path mix = Folders.write(folder.resolve("mix.wav"), new byte[0]);
        String settings =
                "[general]\nchannels=mono\nsample-type=int16\nfrequency=" + MUSIC_RATE + "\n[wave]\nfile=" + mix;
        ProcessBuilder command = Child.maven(game.base(), "atlas:run");
        command.environment().put("ALSOFT_DRIVERS", "wave");
        command.environment()
                .put(
                        "ALSOFT_CONF",
                        Files.writeString(folder.resolve("alsoft.conf"), settings)
                                .toString());
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child run = new Child(screen.attach(command))) {
            run.await("music", () -> audible(samples(mix)) > MUSIC_RATE / 10);
            game.write(MUSIC, "no sound".getBytes(UTF_8));
            run.awaitOutput("could not take the new music.ogg");
            run.await("the music's second round", () -> audible(samples(mix)) > MUSIC_FRAMES + MUSIC_RATE / 10);
            game.write(COIN, hum());
            run.await("several hums at once", () -> ring(game) && lastLevel(samples(mix)) > 2 * HUM_LEVEL);
            assertThat(run.output()).doesNotContain("Restarting", "without sound");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"java2d", "libgdx"})
    void withNoSoundDeviceTheGameSaysSoOnceAndGoesOn(String name) throws Exception {
        Fixture game = starter(name);
        Child.run(Child.maven(game.base(), "package"));
        ProcessBuilder command = new ProcessBuilder(JavaCommand.ownJava().toString(), "-jar", "target/game.jar");
        command.environment().put("ALSOFT_DRIVERS", "none");
        command.environment()
                .put("ALSA_CONFIG_PATH", game.write("alsa.conf", new byte[0]).toString());
        try (VirtualScreen screen = new VirtualScreen(folder);
                Child run =
                        new Child(screen.attach(command.directory(game.base().toFile())))) {
            run.awaitOutput("Playing without sound");
            for (int coin = 0; coin < 5; coin++) {
                ring(game);
                run.await("a coin", () -> !Files.exists(game.path("ring")));
            }
            assertThat(run.output()).containsOnlyOnce("Playing without sound").doesNotContain("Cannot play");
        }
    }

    private static boolean ring(Fixture game) throws IOException {
        game.write("ring", new byte[0]);
        return true;
    }

    /** A minute of one level, which no other sound of the game has. */
    private static byte[] hum() throws IOException {
        byte[] samples = new byte[2 * 60 * HUM_RATE];
        Arrays.fill(samples, (byte) HUM_LEVEL);
        ByteArrayOutputStream wav = new ByteArrayOutputStream();
        AudioFormat format = new AudioFormat(HUM_RATE, 16, 1, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(samples), format, samples.length / 2),
                AudioFileFormat.Type.WAVE,
                wav);
        return wav.toByteArray();
    }

    private static List<Path> open(Path lines, int rate) {
        return Arrays.stream(lines.toFile().list())
                .filter(name -> name.startsWith(rate + "-"))
                .map(lines::resolve)
                .toList();
    }

    private static short[] samples(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        short[] samples = new short[bytes.length / 2];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
        return samples;
    }

    /** OpenAL dithers, so its silence is not quite zero. */
    private static long audible(short[] samples) {
        return IntStream.range(0, samples.length)
                .filter(i -> Math.abs(samples[i]) > 8)
                .count();
    }

    /** The mean of the last tenth of a second, in which the music cancels itself out. */
    private static double lastLevel(short[] samples) {
        return IntStream.range(samples.length - MUSIC_RATE / 10, samples.length)
                .map(i -> samples[i])
                .average()
                .orElseThrow();
    }
}
