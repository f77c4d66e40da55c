package dev.spriteatlas.assets;

import static dev.spriteatlas.testing.SoundTools.encode;
import static dev.spriteatlas.testing.SoundTools.ffmpeg;
import static dev.spriteatlas.testing.SoundTools.sox;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.SoundTools;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares baked sounds with what ffmpeg and SoX decode. */
class DecodedSoundsTest extends InAssets {
    /** The most by which a sample may differ, of 32768. */
    private static final int ROUNDING = 1;

    private static final int MP3_ROUNDING = 2;

    @BeforeEach
    void decodeAll() {
        settings.put("soundFormat", "wav");
    }

    /** As plain Java reads them. */
    private short[] baked(String name) throws Exception {
        try (AudioInputStream in =
                AudioSystem.getAudioInputStream(project.classes().resolve(name).toFile())) {
            assertThat(in.getFormat().toString()).contains("PCM_SIGNED", "16 bit");
            return SoundTools.samples(in.readAllBytes());
        }
    }

    private short[] byFfmpeg(Path sound) throws Exception {
        Path raw = project.base.resolve("reference.raw");
        ffmpeg("-i", sound, "-f s16le", raw);
        return SoundTools.samples(Files.readAllBytes(raw));
    }

    private short[] bySox(Path sound) throws Exception {
        Path raw = project.base.resolve("reference.raw");
        sox(sound, "-b 16 -e signed -L", raw);
        return SoundTools.samples(Files.readAllBytes(raw));
    }

    private static void assertAgree(short[] ours, short[] theirs, int tolerance) {
        assertThat(ours.length)
                .as("the number of samples")
                .isEqualTo(theirs.length)
                .isPositive();
        assertThat(IntStream.range(0, ours.length)
                        .map(i -> Math.abs(ours[i] - theirs[i]))
                        .max()
                        .orElseThrow())
                .as("the largest difference")
                .isLessThanOrEqualTo(tolerance);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    wav  | 0 | -c:a pcm_u8 -ac 1
                    wav  | 1 | -c:a pcm_s24le
                    wav  | 1 | -c:a pcm_s32le
                    wav  | 0 | -c:a pcm_f32le -af volume=3
                    wav  | 0 | -c:a pcm_f64le
                    wav  | 0 | -c:a pcm_s16le -ac 6
                    wav  | 1 | -c:a pcm_s24le -rf64 always
                    wav  | 1 | -c:a pcm_s24le -seekable 0
                    wav  | 0 | -c:a pcm_alaw
                    wav  | 0 | -c:a pcm_mulaw
                    flac | 0 | -sample_fmt s16
                    flac | 0 | -sample_fmt s16 -ac 6 -compression_level 12
                    flac | 1 | -sample_fmt s32
                    flac | 1 | -sample_fmt s32 -ar 96000 -ac 1
                    mp3  | 2 | -b:a 128k
                    mp3  | 2 | -b:a 320k -ar 48000 -write_id3v1 1 -metadata title=Cave
                    mp3  | 2 | -q:a 2
                    mp3  | 2 | -ac 1
                    mp3  | 2 | -ac 1 -ar 22050
                    mp3  | 2 | -ar 24000 -q:a 5
                    mp3  | 2 | -ar 11025
                    mp3  | 2 | -ar 8000
                    mp3  | 2 | -af volume=3
                    mp3  | 2 | -write_xing 0 -id3v2_version 0
                    """)
    void samplesAgreeWithFfmpeg(String extension, int tolerance, String options) throws Exception {
        Path sound = asset("a." + extension);
        encode(sound, 1.2345, options);
        assertThat(warnings()).isEmpty();
        assertAgree(baked("a.wav"), byFfmpeg(sound), tolerance);
    }

    /** SoX has the reference decoder. ffmpeg does not always cut a Vorbis stream where its last page says. */
    @ParameterizedTest
    @CsvSource({"1.2345, -q:a 3", "2.5, -q:a 10 -af volume=3", "0.01, -q:a 3", "1, -ac 1 -ar 8000", "1, -q:a -1"})
    void vorbisAgreesWithSox(double seconds, String options) throws Exception {
        encode(asset("a.ogg"), seconds, options);
        bake();
        assertAgree(baked("a.wav"), bySox(asset("a.ogg")), ROUNDING);
    }

    @ParameterizedTest
    @CsvSource({"a.wav, -b 8", "a.wav, -b 24", "a.wav, -e float", "a.flac, -b 8", "a.flac, -b 24", "a.ogg, -C 5"})
    void whatSoxEncodesAgreesWithSox(String name, String options) throws Exception {
        sox("-R -n -r 32000 -c 2", options, asset(name), "synth 0.777 whitenoise sine 440 vol 0.8");
        bake();
        assertAgree(baked("a.wav"), bySox(asset(name)), ROUNDING);
    }

    @Test
    void surroundVorbisGetsTheChannelOrderOfAWav() throws Exception {
        encode(
                asset("a.ogg"),
                1,
                "-af pan=7.1|c0=c0|c1=c1|c2=0.5*c0|c3=0.2*c1|c4=-0.7*c0|c5=-0.4*c1|c6=-1*c0|c7=-1*c1");
        bake();
        int compared = 8 * 40000;
        assertThat(baked("a.wav").length).isEqualTo(8 * 44100);
        assertAgree(
                Arrays.copyOf(baked("a.wav"), compared), Arrays.copyOf(byFfmpeg(asset("a.ogg")), compared), ROUNDING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ogg", "mp3", "flac"})
    void aLoopKeepsItsLengthToTheSample(String extension) throws Exception {
        List<Integer> lengths = List.of(441, 1152 * 20, 1152 * 20 + 600, 60001);
        for (int frames : lengths) {
            encode(asset(frames + "." + extension), 2, "-af atrim=end_sample=" + frames);
        }
        bake();
        for (int frames : lengths) {
            assertThat(baked(frames + ".wav").length).isEqualTo(2 * frames);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ogg", "mp3"})
    void joinedFilesKeepBothParts(String extension) throws Exception {
        Path second = project.base.resolve("second." + extension);
        encode(asset("a." + extension), 1, "-q:a 4");
        encode(second, 0.5, "-q:a 2");
        Files.write(asset("a." + extension), Files.readAllBytes(second), StandardOpenOption.APPEND);
        bake();
        assertThat(baked("a.wav").length / 2).isBetween(66150, 66150 + 4 * 1152);
    }

    @ParameterizedTest
    @CsvSource({"ogg, LOOPLENGTH=2000", "flac, LoopEnd=3000"})
    void loopCommentsBecomeALoopOfTheWav(String extension, String end) throws Exception {
        encode(asset("a." + extension), 0.2, "-metadata LOOPSTART=1000 -metadata " + end);
        bake();
        byte[] wav = Files.readAllBytes(project.classes().resolve("a.wav"));
        int smpl = new String(wav, ISO_8859_1).lastIndexOf("smpl") + 8;
        ByteBuffer fields = ByteBuffer.wrap(wav).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(List.of(fields.getInt(smpl + 28), fields.getInt(smpl + 44), fields.getInt(smpl + 48)))
                .containsExactly(1, 1000, 2999);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ogg", "mp3", "flac", "wav"})
    void aDamagedSoundIsAnErrorWithItsName(String extension) throws Exception {
        Path whole = project.base.resolve("whole." + extension);
        encode(whole, 3, "-ac 2");
        byte[] bytes = Files.readAllBytes(whole);
        add("cut." + extension, Arrays.copyOf(bytes, bytes.length * 2 / 3));
        add("head." + extension, Arrays.copyOf(bytes, 100));
        add("empty." + extension, "");
        Arrays.fill(bytes, extension.equals("wav") ? 20 : bytes.length / 2, bytes.length * 2 / 3, (byte) 0);
        add("hole." + extension, bytes);
        assertThat(failure()).contains("4 assets cannot be read", "cut." + extension, "hole." + extension);
    }

    @Test
    void noPartOfAnMp3IsDroppedOrMisreadInSilence() throws Exception {
        Path part = project.base.resolve("part.mp3");
        for (String change : List.of("-ac 1", "-ar 32000")) {
            Path joined = asset("joined" + change.replace(" ", "") + ".mp3");
            encode(joined, 1, "-ac 2");
            encode(part, 1, change);
            Files.write(joined, Files.readAllBytes(part), StandardOpenOption.APPEND);
        }
        encode(part, 3, "-ar 22050 -write_xing 0 -id3v2_version 0");
        byte[] bytes = Files.readAllBytes(part);
        add("padded.mp3", Arrays.copyOf(bytes, bytes.length + 5000));
        byte[] intensity = bytes.clone();
        intensity[3] = 0x50;
        add("intensity.mp3", intensity);
        Arrays.fill(bytes, bytes.length / 2, bytes.length * 2 / 3, (byte) 0);
        add("hole.mp3", bytes);
        assertThat(failure())
                .contains("4 assets cannot be read")
                .containsPattern("joined-ac1.mp3 .*changes midway")
                .containsPattern("joined-ar32000.mp3 .*changes midway")
                .containsPattern("intensity.mp3 .*intensity stereo.*soundFormat=same")
                .containsPattern("hole.mp3 +it is damaged after");
    }

    @Test
    void whatNothingDecodesIsRefusedWithAWayOut() throws Exception {
        encode(asset("c.ogg"), 0.2, "-ac 6");
        encode(asset("a.ogg"), 0.2, "-c:a libopus -ar 48000");
        encode(asset("b.wav"), 0.2, "-c:a adpcm_ms");
        assertThat(failure())
                .containsPattern("a.ogg +it is in the format Opus.*soundFormat=same")
                .containsPattern("b.wav .*ADPCM")
                .containsPattern("c.ogg .*surround");
        add("atlas.properties", "soundFormat=same");
        assertThat(warnings()).isEmpty();
    }

    @Test
    void aRealPacksSoundsAgreeInEveryFormat() throws Exception {
        List<Path> sounds;
        try (Stream<Path> files =
                Files.list(Corpus.folder("prehistoric-platformer").resolve("sound"))) {
            sounds = files.filter(file -> file.toString().endsWith(".wav")).toList();
        }
        assertThat(sounds).isNotEmpty();
        for (Path sound : sounds) {
            Path name = sound.getFileName();
            add(name.toString(), Files.readAllBytes(sound));
            ffmpeg("-i", sound, asset(name + "1.ogg"), asset(name + "2.mp3"), asset(name + "3.flac"));
        }
        assertThat(warnings()).isEmpty();
        for (Path sound : sounds) {
            String name = sound.getFileName().toString();
            assertThat(project.classes().resolve(name)).hasSameBinaryContentAs(sound);
            assertAgree(baked(name), bySox(sound), 0);
            assertAgree(baked(name + "1.wav"), bySox(asset(name + "1.ogg")), ROUNDING);
            assertAgree(baked(name + "2.wav"), byFfmpeg(asset(name + "2.mp3")), MP3_ROUNDING);
            assertAgree(baked(name + "3.wav"), bySox(sound), 0);
        }
    }
}
