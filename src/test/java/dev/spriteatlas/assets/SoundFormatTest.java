package dev.spriteatlas.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.testing.Maps;
import dev.spriteatlas.testing.SoundTools;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

/** Files are written as text here, with a character for each byte. */
class SoundFormatTest extends InAssets {
    private static final String LOOPS = chunk("smpl", "a loop") + chunk("cue ", "odd");
    private static final String EIGHT_BITS = wav(format(1, 8) + chunk("data", "\0\200\377"));
    private static final String SIXTEEN_BITS = wav(format(1, 16) + chunk("data", "\0\200\0\0\0\177"));

    private static String number(int value, int bytes) {
        return new String(
                ByteBuffer.allocate(4)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(value)
                        .array(),
                0,
                bytes,
                ISO_8859_1);
    }

    private static String chunk(String id, String content) {
        return id + number(content.length(), 4) + content + "\0".repeat(content.length() % 2);
    }

    private static String format(int codec, int bits) {
        return chunk(
                "fmt ",
                number(codec, 2)
                        + number(1, 2)
                        + number(8000, 4)
                        + number(1000 * bits, 4)
                        + number(bits / 8, 2)
                        + number(bits, 2));
    }

    private static String wav(String chunks) {
        return chunk("RIFF", "WAVE" + chunks);
    }

    private void addSound(String name, String bytes) throws IOException {
        add(name, bytes.getBytes(ISO_8859_1));
    }

    private String baked(String name) throws IOException {
        return Files.readString(project.classes().resolve(name), ISO_8859_1);
    }

    private List<String> hints() throws Exception {
        project.log.lines.clear();
        assertThat(warnings()).isEmpty();
        return project.log.lines.stream()
                .filter(line -> line.matches(".*(Plain Java|ADPCM).*"))
                .toList();
    }

    private void dependOn(String entry) throws IOException {
        Path jar = project.base.resolve("library.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry(entry));
        }
        project.dependencies = new Dependencies(entry, () -> List.of(jar));
    }

    @Test
    void aRewrittenWavKeepsItsLoopPointsWhereverTheyStand() throws Exception {
        String samples = chunk("data", "\0\200\377");
        addSound("after.wav", wav(format(1, 8) + chunk("fact", "\3\0\0\0") + samples + LOOPS));
        addSound("before.wav", wav(LOOPS + format(1, 8) + samples));
        addSound("unpadded.wav", wav(format(1, 8) + samples.substring(0, 11) + LOOPS));
        assertThat(warnings()).isEmpty();
        assertThat(List.of(baked("after.wav"), baked("before.wav"), baked("unpadded.wav")))
                .containsOnly(wav(format(1, 16) + chunk("data", "\0\200\0\0\0\177") + LOOPS));
    }

    @Test
    void aPlainWavIsCopied() throws Exception {
        String plain = wav(chunk("JUNK", "....") + LOOPS + format(1, 16) + chunk("data", "abcd"));
        addSound("a.wav", plain);
        for (String format : List.of("playable", "wav")) {
            settings.put("soundFormat", format);
            bake();
            assertThat(baked("a.wav")).isEqualTo(plain);
        }
    }

    @Test
    void aWavThatCannotBeRewrittenIsCopiedAndFailsNoBuild() throws Exception {
        String adpcm = wav(format(2, 4) + chunk("data", "abcd"));
        addSound("a.wav", adpcm);
        settings.put("failOnWarning", "true");
        assertThat(hints()).singleElement().asString().contains("a.wav");
        assertThat(baked("a.wav")).isEqualTo(adpcm);
    }

    @Test
    void samplesThatTheHeaderDoesNotCountAreNotLost() throws Exception {
        String unfinished = wav(format(1, 8) + chunk("data", "")) + "\200".repeat(100);
        addSound("a.wav", unfinished);
        assertThat(warnings()).singleElement().asString().contains("a.wav", "does not count");
        assertThat(baked("a.wav")).isEqualTo(unfinished);
    }

    @Test
    void aLineWinsOverThePom() throws Exception {
        addSound("a.wav", EIGHT_BITS);
        addSound("b.wav", EIGHT_BITS);
        settings.put("soundFormat", "same");
        add("atlas.properties", "a.wav/soundFormat=playable");
        assertThat(warnings()).isEmpty();
        assertThat(List.of(baked("a.wav"), baked("b.wav"))).containsExactly(SIXTEEN_BITS, EIGHT_BITS);
        add("atlas.properties", "b.wav/soundFormat=playable");
        bake();
        assertThat(List.of(baked("a.wav"), baked("b.wav"))).containsExactly(EIGHT_BITS, SIXTEEN_BITS);
    }

    @Test
    void theLineIsRefusedAmongSprites() throws Exception {
        project.addAll("a.png").add("atlas.properties", "soundFormat=wav");
        assertThatThrownBy(project::bake).hasMessageContaining("applies only to assets");
    }

    @Test
    void mapsAndConstantsFollowADecodedSoundsName() throws Exception {
        SoundTools.encode(asset("theme.ogg"), 0.1, "-ac 1");
        add(
                "levels/a.tmx",
                Maps.tmx("<properties><property name='music' type='file' value='../theme.ogg'/></properties>"));
        add("b.ldtk", "{\"levels\":[{\"fieldInstances\":[{\"__value\":[\"theme.ogg\"],\"params\":[\"theme.ogg\"]}]}]}");
        settings.put("assetsClass", "game.Assets");
        for (String format : List.of("playable", "wav", "same")) {
            add("atlas.properties", "soundFormat=" + format);
            assertThat(warnings()).isEmpty();
            String name = format.equals("wav") ? "theme.wav" : "theme.ogg";
            String other = format.equals("wav") ? "theme.ogg" : "theme.wav";
            assertThat(project.outputs().keySet()).contains(name).doesNotContain(other);
            assertThat(List.of(
                            baked("levels/a.tmx"),
                            baked("levels/a.tmx.baked"),
                            baked("b.ldtk"),
                            Files.readString(project.folders().javaSource("game.Assets"))))
                    .allSatisfy(text -> assertThat(text).contains(name).doesNotContain(other));
        }
    }

    @Test
    void twoSoundsOfOneNameClash() throws Exception {
        settings.put("soundFormat", "wav");
        SoundTools.encode(asset("a.ogg"), 0.1, "-ac 1");
        addSound("a.wav", SIXTEEN_BITS);
        assertThat(failure()).contains("comes from both a.ogg and a.wav");
        Files.move(asset("a.wav"), asset("A.WAV"));
        assertThat(failure()).contains("a.wav", "A.WAV");
    }

    @Test
    void oneHintNamesTheSoundsThatNoDependencyDecodes() throws Exception {
        addSound("a.ogg", "OggS" + "\0".repeat(99));
        addSound("b.mp3", "\377\373\220" + "\0".repeat(99));
        settings.put("failOnWarning", "true");
        assertThat(hints()).isEmpty();
        settings.put("runtimeAdapters", "java2d");
        assertThat(hints()).singleElement().asString().contains("a.ogg", "b.mp3", "soundFormat", "dependency");
        dependOn("META-INF/services/javax.sound.sampled.spi.AudioFileReader");
        assertThat(hints()).isEmpty();
        dependOn("com/jcraft/jorbis/Info.class");
        assertThat(hints()).singleElement().asString().contains("b.mp3").doesNotContain("a.ogg");
        dependOn("javafx/scene/media/AudioClip.class");
        assertThat(hints()).singleElement().asString().contains("a.ogg").doesNotContain("b.mp3");
        settings.put("soundFormat", "same");
        assertThat(hints()).isEmpty();
    }
}
