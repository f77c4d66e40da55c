package dev.spriteatlas.format.source.svg.draw;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a layer is recorded for. */
public sealed interface Role {
    /** An element whose content is painted as one, and then filtered, clipped, masked, faded and blended. */
    record Group(
            float opacity,
            String blendMode,
            boolean isolated,
            @Nullable Filter filter) implements Role {
        public static final Group PLAIN = new Group(1, "normal", false, null);
    }

    /** Shapes that are painted without antialiasing. */
    record Crisp() implements Role {}

    /** The content of a marker, which is no part of any bounding box. */
    record Marker() implements Role {}

    /** Clips the layer around it. */
    record Clip(Map<String, String> attributes) implements Role {}

    /** Masks the layer around it. */
    record Mask(Map<String, String> attributes, boolean byLuminance) implements Role {}

    /** One tile of a pattern. The number tells apart tiles with equal attributes. */
    record Tile(int number, Map<String, String> attributes) implements Role {}
}
