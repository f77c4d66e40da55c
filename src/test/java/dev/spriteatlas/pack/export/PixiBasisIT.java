package dev.spriteatlas.pack.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Browser;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("browser")
class PixiBasisIT extends InProject {
    private static final int SUPERCOMPRESSION_OFFSET = 44;
    private static final byte ZSTANDARD = 2;

    /** Orange, and fading towards its rim, so that alpha that is multiplied twice or not at all shows. */
    private static Image disc() {
        Image disc = new Image(50, 50);
        Arrays.setAll(disc.pixels(), i -> {
            int alpha = (int) Math.min(255, 16 * (25 - Math.hypot(i % 50 - 24.5, i / 50 - 24.5)));
            return alpha <= 0 ? 0 : Image.rgba(240, 100 + i / 50, 40, alpha);
        });
        return disc;
    }

    @Test
    void pixiDrawsBasisPagesAsItDrawsThePngsAndTakesThoseWithoutItsKtxLoader() throws Exception {
        project.add("disc.png", disc())
                .addAll("apart/a.png")
                .add("atlas.properties", "apart/**/pageGroup=apart")
                .set("name=gfx/ui formats=pixi gpuFormats=basis gpuContainer=ktx filter=mipmap scales=1,2 hashNames")
                .bake();

        List<Path> textures = Folders.files(project.classes()).stream()
                .filter(file -> file.toString().endsWith(".basis.ktx2"))
                .toList();
        assertThat(textures)
                .hasSize(4)
                .allSatisfy(file -> assertThat(Files.readAllBytes(file)[SUPERCOMPRESSION_OFFSET])
                        .isEqualTo(ZSTANDARD));
        JsonObject seen = Browser.probe("pixi-basis", project.base, "gfx/ui", "gfx/ui@2x");

        assertThat(seen.get("errors")).hasToString("[]");
        for (String variant : List.of("gfx/ui", "gfx/ui@2x")) {
            JsonObject png = seen.getAsJsonObject(variant).getAsJsonObject("without");
            JsonObject basis = seen.getAsJsonObject(variant).getAsJsonObject("with");
            assertThat(png.get("pages")).hasToString("[\"png\",\"png\"]");
            assertThat(basis.get("pages")).hasToString("[\"ktx2\",\"ktx2\"]");
            assertThat(seen.getAsJsonObject(variant).get("glError").getAsInt())
                    .as(variant)
                    .isZero();
            assertThat(basis.get("levels").getAsInt()).isGreaterThan(5);
            Image drawn = Browser.picture(basis.get("whole"));
            assertThat(Image.blue(drawn.get(25, 25))).as(variant).isBetween(30, 50);
            Art.assertNear(drawn, Browser.picture(png.get("whole")), 16, variant);
            assertThat(Image.blue(Browser.picture(basis.get("small")).get(6, 6)))
                    .as(variant)
                    .isBetween(30, 50);
        }
    }
}
