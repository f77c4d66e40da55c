package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class SpritePiecesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "nine-patch.csv", delimiter = '|')
    void bordersKeepTheirSizeAndTheMiddleStretches(
            int before, int after, int length, int drawn, String from, String to) {
        String manifest = "atlas\t1\npage\tp.png\tw=64\th=64\nsprite\tp\tpage=0\tx=0\ty=0\tw=%s\th=1\tsplit=%s,%s,0,0\n"
                .formatted(length, before, after);
        SpriteRegion patch = Manifests.parse((manifest + "animation\tx\nframe\tp\tms=1\n").getBytes(UTF_8))
                .animations
                .get("x")
                .frameAt(0);

        int[] edges = new SpritePieces<>(patch, (x, y, width, height) -> width).columns;

        assertThat(IntStream.of(edges).mapToObj(String::valueOf)).containsExactly(from.split(" "));
        assertThat(IntStream.range(0, 4).mapToObj(edge -> SpritePieces.stretched(edges, edge, drawn, 1)))
                .containsExactlyElementsOf(
                        Stream.of(to.split(" ")).map(Float::valueOf).toList());
    }
}
