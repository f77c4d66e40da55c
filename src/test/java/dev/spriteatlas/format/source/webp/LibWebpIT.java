package dev.spriteatlas.format.source.webp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that libwebp's own tools write must be read as its own dwebp reads them. Older versions hide faults that 1.6 shows. */
class LibWebpIT extends InProject {
    private static final int MOST_SPRITES = 150;

    private Path tools;

    @BeforeEach
    void needsLibwebp() {
        String folder = System.getProperty("libwebp", "");
        assumeTrue(!folder.isEmpty(), "Skipped: -Dlibwebp=FOLDER is not set; see CONTRIBUTING.md");
        tools = Path.of(folder, "bin");
    }

    private void run(String tool, String options, Path from, Path to) throws Exception {
        List<String> command = new ArrayList<>(List.of(tools.resolve(tool).toString(), "-quiet"));
        command.addAll(List.of(options.split(" ")));
        command.addAll(List.of(from.toString(), "-o", to.toString()));
        Child.run(new ProcessBuilder(command));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-lossless", "-z 9 -exact", "-q 75", "-q 30 -alpha_method 0 -sharp_yuv"})
    void realSpritesAreReadAsDwebpReadsThem(String options) throws Exception {
        List<Path> sources = Folders.files(Corpus.folder("prehistoric-platformer")).stream()
                .filter(file ->
                        file.toString().endsWith(".png") && file.toFile().length() < 20_000)
                .limit(MOST_SPRITES)
                .toList();
        assertThat(sources).hasSizeGreaterThan(50);
        Files.createDirectories(project.sprites());
        for (int i = 0; i < sources.size(); i++) {
            run("cwebp", options, sources.get(i), project.sprite(i + ".webp"));
            run("dwebp", "-mt", project.sprite(i + ".webp"), elsewhere.resolve(i + ".png"));
        }

        Baked baked = project.baked();

        for (int i = 0; i < sources.size(); i++) {
            Art.assertSame(
                    baked.pixels("" + i),
                    Art.read(elsewhere.resolve(i + ".png")),
                    sources.get(i).toString());
        }
    }
}
