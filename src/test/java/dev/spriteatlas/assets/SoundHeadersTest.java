package dev.spriteatlas.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class SoundHeadersTest extends InAssets {
    private static final String TAG = "ID3\3\0\0\0\0\0\2ab";
    private static final String TAG_WITH_FOOTER = "ID3\4\0\20\0\0\0\2ab3DI\4\0\20\0\0\0\2";
    private static final String FRAME = "\377\373\220\0";

    private void addSound(String name, String start) throws IOException {
        add(name, (start + "\0".repeat(400)).getBytes(ISO_8859_1));
    }

    @Test
    void anMp3MayFollowAnyTags() throws Exception {
        addSound("bare.mp3", FRAME);
        addSound("footer.mp3", TAG_WITH_FOOTER + FRAME);
        addSound("two.mp3", TAG + TAG_WITH_FOOTER + "\0\0" + FRAME);
        addSound("low-rate.mp3", "\377\343\30\304");
        assertThat(warnings()).isEmpty();
    }

    @Test
    void aacAndTextAreNoMp3() throws Exception {
        addSound("aac.mp3", TAG + "\377\361\120\200");
        add("text.mp3", "\uFEFFThe file was not found.".getBytes(UTF_16LE));
        assertThat(warnings())
                .satisfiesExactly(
                        aac -> assertThat(aac).contains("aac.mp3", "in the format AAC"),
                        text -> assertThat(text).contains("text.mp3", "does not start like"));
    }

    @Test
    void opusGetsAWarningOnlyInAGameOfLibGdx() throws Exception {
        addSound("a.ogg", "OggS" + "\0".repeat(22) + "\1\23OpusHead");
        assertThat(warnings()).isEmpty();
        settings.put("formats", "libgdx");
        assertThat(warnings()).singleElement().asString().contains("Opus");
    }
}
