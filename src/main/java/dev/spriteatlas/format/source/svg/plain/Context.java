package dev.spriteatlas.format.source.svg.plain;

import dev.spriteatlas.format.source.svg.style.Style;
import org.jspecify.annotations.Nullable;

/**
 * What an element is drawn inside.
 *
 * @param style what it inherits
 * @param clipping whether it is part of a clip path, where only its outline counts
 * @param host the style that {@code context-fill} and {@code context-stroke} take their paint from
 */
record Context(Style style, boolean clipping, @Nullable Style host) {
    static Context of(Style style) {
        return new Context(style, false, null);
    }

    Context with(Style inner) {
        return new Context(inner, clipping, host);
    }
}
