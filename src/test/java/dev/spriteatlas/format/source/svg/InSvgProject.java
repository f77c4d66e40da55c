package dev.spriteatlas.format.source.svg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.OddFiles;
import java.io.IOException;
import java.util.Arrays;

/** A project whose one source is {@code a.svg}. */
abstract class InSvgProject extends InProject {

    /** The content starts in line 2. */
    void add(String rootAttributes, String content) throws IOException {
        project.add("a.svg", OddFiles.svg(rootAttributes, content));
    }

    /** The sprite, which must come with no warning. */
    Image sprite() throws Exception {
        assertThat(project.warnings()).isEmpty();
        return project.baked().pixels("a");
    }

    /** Draws a picture that is one pixel high, and compares it with pixels such as "ff000080 0". */
    void assertRow(String content, String expected) throws Exception {
        int[] pixels = Arrays.stream(expected.split(" +"))
                .mapToInt(hex -> Integer.parseUnsignedInt(hex, 16))
                .map(rgba -> Image.rgba(rgba >>> 24, (rgba >> 16) & 0xff, (rgba >> 8) & 0xff, rgba & 0xff))
                .toArray();
        add("width='" + pixels.length + "' height='1'", content);
        Art.assertNear(sprite(), Art.of(pixels.length, pixels), 2, content);
    }
}
