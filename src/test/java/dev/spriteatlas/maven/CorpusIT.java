package dev.spriteatlas.maven;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData.Region;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.GdxAtlas;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusIT {
    @TempDir
    private Path folder;

    @Test
    void everyAsepriteFrameMatchesTheEditorsRendering() throws Exception {
        Path corpus = Corpus.folder("aseprite");
        List<String[]> cases = Files.readAllLines(corpus.resolve("cases.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .toList();
        Fixture game = Fixture.copyOf("src/test/projects/corpus", folder);
        for (String[] each : cases) {
            game.write("art/" + each[0], Files.readAllBytes(corpus.resolve(each[0])));
        }

        Child.run(Child.maven(game.base(), "atlas:pack", "-Dart=art", "-Datlas.sequenceSeparators=none"));

        Baked baked = game.atlas("target/classes", "atlas");
        assertThat(cases).hasSize(176);
        for (String[] each : cases) {
            String name = each[0].substring(0, each[0].lastIndexOf('.'));
            String sprite = baked.atlas
                    .animation(name)
                    .frames()
                    .get(Integer.parseInt(each[1]))
                    .name();
            Art.assertLooksSame(baked.pixels(sprite), Art.read(corpus.resolve(each[2])), sprite);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ui-skins/kenney-pixel", "ui-skins/neon", "dawnlike"})
    void everyNameIndexSplitAndPadOfLibGdxsOwnPackerIsInOurExport(String set) throws Exception {
        Fixture game = Fixture.copyOf("src/test/projects/libgdx-packer", folder);
        if (set.equals("dawnlike")) {
            Child.run(new ProcessBuilder(
                            "tar",
                            "-xzf",
                            Corpus.folder(".").resolve("dawnlike.tar.gz").toString())
                    .directory(game.base().toFile()));
        } else {
            Files.deleteIfExists(
                    Folders.copy(Corpus.folder(set), game.path(set)).resolve("pack.json"));
        }

        Child.run(Child.maven(game.base(), "atlas:run", "-Dart=" + game.path(set)));

        List<Region> theirs = new GdxAtlas(game.path("target/peer/atlas.atlas")).regions;
        Set<String> ours = new GdxAtlas(game.path("target/classes/atlas.atlas"))
                .regions.stream().map(CorpusIT::describe).collect(Collectors.toSet());
        Set<String> ninePatches = theirs.stream()
                .filter(region -> region.findValue("split") != null)
                .map(region -> region.name)
                .collect(Collectors.toSet());
        assertThat(theirs).hasSizeGreaterThan(30);
        assertThat(theirs.stream()
                        .filter(region -> region.findValue("split") != null || !ninePatches.contains(region.name))
                        .map(CorpusIT::describe)
                        .filter(region -> !ours.contains(region)))
                .isEmpty();
    }

    private static String describe(Region region) {
        return region.name + " " + region.index + " " + Arrays.toString(region.findValue("split")) + " "
                + Arrays.toString(region.findValue("pad"));
    }
}
