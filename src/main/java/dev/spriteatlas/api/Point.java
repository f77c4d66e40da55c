package dev.spriteatlas.api;

import java.math.BigDecimal;

/**
 * A position in pixels, measured right and down from the top left corner of a sprite or slice. The decimals are exact
 * and have no trailing zeros: {@link BigDecimal#toPlainString} gives {@code 2.5} and {@code 44}, never {@code 2.50} or
 * {@code 44.0}.
 */
public record Point(BigDecimal x, BigDecimal y) {}
