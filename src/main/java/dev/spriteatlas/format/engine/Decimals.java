package dev.spriteatlas.format.engine;

import dev.spriteatlas.graphics.geometry.Pivot;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers that print alike on every JDK. */
final class Decimals {
    private Decimals() {}

    /** To six places, without zeros at its end. */
    static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
        return new BigDecimal(Pivot.plain(dividend.divide(divisor, Pivot.PLACES, RoundingMode.HALF_EVEN)));
    }

    /** A length in a variant's pixels, at scale 1. */
    static BigDecimal logical(int pixels, BigDecimal scale) {
        return quotient(BigDecimal.valueOf(pixels), scale);
    }
}
