package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.format.page.bc7.Bc7Encoder;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Mipmaps;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.InProject;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Bc7TextureTest extends InProject {
    @ParameterizedTest
    @CsvSource({"ktx, false, 35, 290", "ktx2, true, 35, 290", "ktx2, false, 130, 1", "ktx, true, 1, 1"})
    void everyLevelIsThatOfTheWholePageThoughMadeInBands(String container, boolean premultiplied, int width, int height)
            throws Exception {
        project.add("a.png", Art.noise(width, height, 1))
                .set("gpuFormats=bc7 filter=mipmap padding=1 powerOfTwo=false")
                .set("gpuContainer=" + container + " premultiplyAlpha=" + premultiplied)
                .bake();

        Image image = Art.read(project.classes().resolve("atlas.png"));
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(project.classes().resolve("atlas.bc7." + container)))
                .order(ByteOrder.LITTLE_ENDIAN);
        boolean version1 = container.equals("ktx");
        int levels = Mipmaps.levels(image.width(), image.height());
        assertThat(file.getInt(version1 ? 56 : 40)).isEqualTo(levels);
        file.position(64);
        for (int level = 0; level < levels; level++) {
            byte[] blocks = new byte[version1 ? file.getInt() : file.getInt(88 + 24 * level)];
            file.position(version1 ? file.position() : file.getInt(80 + 24 * level))
                    .get(blocks);
            assertThat(blocks).as("level " + level).isEqualTo(Bc7Encoder.encode(image, premultiplied));
            image = Mipmaps.halve(image, premultiplied);
        }
    }
}
