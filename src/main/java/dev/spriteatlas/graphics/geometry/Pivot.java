package dev.spriteatlas.graphics.geometry;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** A point as exact decimals of at most six places, so that it prints alike on every JDK. */
public record Pivot(BigDecimal x, BigDecimal y) {
    public static final int PLACES = 6;

    public static Pivot at(long x, long y) {
        return new Pivot(BigDecimal.valueOf(x), BigDecimal.valueOf(y));
    }

    public Pivot plus(int right, int down) {
        return new Pivot(x.add(BigDecimal.valueOf(right)), y.add(BigDecimal.valueOf(down)));
    }

    /** Takes this as fractions of a size, and gives pixels. */
    public Pivot times(int width, int height) {
        return new Pivot(
                x.multiply(BigDecimal.valueOf(width)).setScale(PLACES, RoundingMode.HALF_EVEN),
                y.multiply(BigDecimal.valueOf(height)).setScale(PLACES, RoundingMode.HALF_EVEN));
    }

    /** Takes this as pixels, and gives fractions of a size. */
    public Pivot dividedBy(int width, int height) {
        return new Pivot(
                x.divide(BigDecimal.valueOf(width), PLACES, RoundingMode.HALF_EVEN),
                y.divide(BigDecimal.valueOf(height), PLACES, RoundingMode.HALF_EVEN));
    }

    public static String plain(BigDecimal coordinate) {
        return coordinate.stripTrailingZeros().toPlainString();
    }

    @Override
    public String toString() {
        return plain(x) + "," + plain(y);
    }
}
