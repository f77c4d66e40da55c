package dev.spriteatlas.format.source.svg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Scores cases of resvg's test suite by the method in docs/svg.md. */
class SvgCorpusTest {
    private static final int SIDE = 50;
    private static final int CHANNELS = 4;
    private static final int LEVELS = 24;
    private static final int WRONG_PIXELS = SIDE * SIDE / 200;

    @Test
    void mostCasesAreRightAndFewAreWrongWithoutAWarning() throws IOException {
        Path corpus = Corpus.folder("svg");
        List<Path> files = Folders.files(corpus.resolve("in"));
        List<String> right = new ArrayList<>();
        List<String> silentlyWrong = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        for (Path file : files) {
            String name = corpus.resolve("in").relativize(file).toString();
            Image expected = Art.read(corpus.resolve("expected").resolve(name.replaceFirst("svg$", "png")));
            try {
                Artwork svg = new SvgType()
                        .open(Files.readAllBytes(file), Options.DEFAULTS, new Decoding(Long.MAX_VALUE, null));
                Image drawn = svg.decode(0).image();
                if (svg.warnings().isEmpty()) {
                    (agree(drawn, expected) ? right : silentlyWrong).add(name);
                }
            } catch (FormatException e) {
                refusals.add(e.getMessage());
            }
        }

        System.out.println("Of " + files.size() + " SVGs, " + right.size() + " are right with no warning, "
                + silentlyWrong.size() + " are wrong with none, and " + refusals.size() + " are refused");
        assertThat(files).hasSizeGreaterThan(400);
        assertThat(100.0 * right.size() / files.size()).as("percent right").isGreaterThanOrEqualTo(72);
        assertThat(silentlyWrong).hasSizeLessThanOrEqualTo(files.size() * 2 / 100);
        assertThat(refusals).noneMatch(reason -> reason.contains("cannot be drawn"));
    }

    private static boolean agree(Image one, Image other) {
        double[][] first = reduced(one);
        double[][] second = reduced(other);
        return IntStream.range(0, first.length)
                        .filter(pixel -> IntStream.range(0, CHANNELS)
                                .anyMatch(channel -> Math.abs(first[pixel][channel] - second[pixel][channel]) > LEVELS))
                        .count()
                <= WRONG_PIXELS;
    }

    /** Premultiplied. Each side of every picture in the corpus is a multiple of {@link #SIDE}. */
    private static double[][] reduced(Image image) {
        double[][] means = new double[SIDE * SIDE][CHANNELS];
        double share = (double) SIDE * SIDE / image.pixels().length;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                double[] mean = means[y * SIDE / image.height() * SIDE + x * SIDE / image.width()];
                int pixel = image.get(x, y);
                double alpha = Image.alpha(pixel) * share;
                mean[0] += Image.red(pixel) * alpha / 255;
                mean[1] += Image.green(pixel) * alpha / 255;
                mean[2] += Image.blue(pixel) * alpha / 255;
                mean[3] += alpha;
            }
        }
        return means;
    }
}
