package dev.spriteatlas.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.VirtualScreen;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mesa decodes each texture through real OpenGL. */
@Tag("gl")
class GpuTexturesIT {
    @TempDir
    private Path folder;

    @Test
    void everyFormatLooksLikeItsPageAndLibGdxDrawsFromKtxPalettesAndVariants() throws Exception {
        Map<String, Double> decibels = measure("src/main/sprites");

        assertThat(decibels)
                .hasSize(14)
                .allSatisfy((what, psnr) -> assertThat(psnr).as(what).isGreaterThan(what.endsWith("etc2") ? 30 : 35));
    }

    @Test
    void densePagesOfRealArtKeepTheirQuality() throws Exception {
        Map<String, Double> decibels =
                measure(Corpus.spriteSet("supertux-creatures").toString());

        System.out.println("PSNR in dB: " + decibels);
        assertThat(decibels.get("ktx2 bc7")).isGreaterThan(39.4);
        assertThat(decibels.get("ktx2 astc")).isGreaterThan(41);
    }

    private Map<String, Double> measure(String art) throws Exception {
        Fixture game = Fixture.copyOf("src/test/projects/gpu-check", folder);
        Image sky = new Image(62, 62);
        Arrays.setAll(sky.pixels(), i -> Image.rgba(4 * (i % 62), 4 * (i / 62), 200, 255 - i % 62));
        game.write("src/main/sprites/sky.png", sky);
        try (VirtualScreen screen = new VirtualScreen(folder)) {
            // By itself, run would encode drafts.
            Matcher line = Pattern.compile("PSNR (\\S+ \\S+) (\\S+)")
                    .matcher(Child.run(screen.attach(
                            Child.maven(game.base(), "generate-resources", "atlas:run", "-Dart=" + art))));
            return new TreeMap<>(line.results()
                    .collect(Collectors.toMap(match -> match.group(1), match -> Double.valueOf(match.group(2)))));
        }
    }
}
