package dev.spriteatlas.graphics.image;

import java.util.Arrays;

/** Fills large arrays by copying. {@link Arrays#fill} is a plain loop, and slow until the JIT gets round to it. */
public final class Fill {
    private Fill() {}

    public static void with(int[] values, int value) {
        if (values.length > 0) {
            values[0] = value;
        }
        for (int done = 1; done < values.length; done *= 2) {
            System.arraycopy(values, 0, values, done, Math.min(done, values.length - done));
        }
    }
}
