package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class SpriteAnimationTest {
    private static final String THREE_FRAMES = """
            atlas\t1
            page\tp.png\tw=8\th=8\tnew=field
            novelty\tskipped
            sprite\ta\tpage=0\tx=0\ty=0\tw=1\th=1
            sprite\tb\tpage=0\tx=1\ty=0\tw=1\th=1
            sprite\tc\tpage=0\tx=2\ty=0\tw=1\th=1
            animation\tx%s
            frame\ta\tms=1
            frame\tb\tms=2
            frame\tc\tms=1
            """;

    @ParameterizedTest
    @CsvFileSource(resources = "timeline.csv", delimiter = '|')
    void framesFollowDirectionAndRepeat(String fields, String eachMillisecond, long duration, boolean ends) {
        SpriteAnimation animation = Manifests.parse(
                        THREE_FRAMES.formatted("\t" + fields.replace(' ', '\t')).getBytes(UTF_8))
                .animations
                .get("x");

        assertThat(IntStream.range(0, 12)
                        .mapToObj(time -> animation.frameAt(time).name()))
                .containsExactly(eachMillisecond.split(""));
        assertThat(animation.durationMillis()).isEqualTo(duration);
        assertThat(animation.isFinished(duration - 1)).isFalse();
        assertThat(animation.isFinished(duration)).isEqualTo(ends);
    }
}
