package dev.spriteatlas.graphics.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistanceFieldTest {
    private static final int WIDTH = 44;
    private static final int HEIGHT = 40;
    private static final int SAMPLES = 16;

    @ParameterizedTest
    @ValueSource(ints = {2, 6, 32})
    void aRingsFieldIsItsDistance(int spread) {
        assertField((x, y) -> 4.2 - Math.abs(Math.hypot(x - 21.3, y - 19.6) - 13), spread, 0.25);
    }

    @Test
    void aBoxOfWholePixelsHasItsEdgeBetweenThem() {
        assertField(
                (x, y) -> {
                    double across = Math.min(x, WIDTH - x);
                    double down = Math.min(y, HEIGHT - y);
                    return across < 0 && down < 0 ? -Math.hypot(across, down) : Math.min(across, down);
                },
                5,
                0.25);
    }

    @Test
    void noPixelsGiveAnEmptyField() {
        assertThat(DistanceField.of(new byte[2], 2, 1, 3)).hasSize(8 * 7).containsOnly(0);
    }

    /** The shape gives the distance from its edge, which is positive inside. The tolerance is in pixels. */
    private static void assertField(DoubleBinaryOperator shape, int spread, double tolerance) {
        byte[] alphas = new byte[WIDTH * HEIGHT];
        for (int i = 0; i < alphas.length; i++) {
            alphas[i] = coverage(shape, i % WIDTH, i / WIDTH);
        }
        byte[] field = DistanceField.of(alphas, WIDTH, HEIGHT, spread);
        int width = WIDTH + 2 * spread;
        assertThat(field).hasSize(width * (HEIGHT + 2 * spread));
        for (int i = 0; i < field.length; i++) {
            int x = i % width - spread;
            int y = i / width - spread;
            double expected = Math.max(-spread, Math.min(spread, shape.applyAsDouble(x + 0.5, y + 0.5)));
            assertThat(((field[i] & 255) - 127.5) * spread / 128)
                    .as("at %d,%d", x, y)
                    .isCloseTo(expected, within(tolerance + spread / 256.0));
        }
    }

    private static byte coverage(DoubleBinaryOperator shape, int x, int y) {
        long inside = IntStream.range(0, SAMPLES * SAMPLES)
                .filter(i -> shape.applyAsDouble(x + middle(i % SAMPLES), y + middle(i / SAMPLES)) > 0)
                .count();
        return (byte) Math.round(255.0 * inside / (SAMPLES * SAMPLES));
    }

    private static double middle(int sample) {
        return (sample + 0.5) / SAMPLES;
    }
}
