package dev.spriteatlas.pack.migrate;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData.Region;
import com.badlogic.gdx.tools.texturepacker.TexturePacker;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.GdxAtlas;
import dev.spriteatlas.testing.TestProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One sprite folder, as the real TexturePacker packs it and as a bake after {@code import} does. */
final class BothPackers {
    final GdxAtlas theirs;
    final GdxAtlas ours;
    final List<String> warnings;

    BothPackers(TestProject project, Path scratch) throws Exception {
        TexturePacker.Settings settings = new TexturePacker.Settings();
        settings.silent = true;
        settings.fast = true;
        TexturePacker.process(settings, project.sprites().toString(), scratch.toString(), "theirs");
        theirs = new GdxAtlas(scratch.resolve("theirs.atlas"));

        PackJsonImport.run(project.base, project.sprites(), project.log)
                .forEach((name, value) -> project.set(name + "=" + value));
        for (Path file : Folders.files(project.sprites())) {
            if (file.endsWith("pack.json")) {
                Files.delete(file);
            }
        }
        warnings = project.warnings();
        ours = new GdxAtlas(project.classes().resolve("atlas.atlas"));
    }

    void assertAlike(List<Region> regions) {
        assertThat(regions).isNotEmpty();
        for (Region expected : regions) {
            Region actual = counterpart(expected);
            assertThat(facts(actual)).as(expected.name).isEqualTo(facts(expected));
            // TexturePacker rounds the colours of faint pixels, in ways that do not show.
            Art.assertNear(ours.pixels(actual), theirs.pixels(expected), 0, expected.name);
        }
    }

    Region counterpart(Region theirRegion) {
        List<Region> found = ours.find(theirRegion.name).stream()
                .filter(region -> region.index == theirRegion.index)
                .toList();
        assertThat(found)
                .as("%s with the index %d", theirRegion.name, theirRegion.index)
                .hasSize(1);
        return found.get(0);
    }

    /** The regions of TexturePacker, in the sets that share a page there, or that share one here. */
    Set<Set<Region>> byPage(Function<Region, TextureAtlasData.Page> page) {
        return new HashSet<>(theirs.regions.stream()
                .collect(Collectors.groupingBy(page, Collectors.toSet()))
                .values());
    }

    private static String facts(Region region) {
        return "%dx%d at %s,%s in %dx%d, split %s, pad %s, filter %s/%s"
                .formatted(
                        region.width,
                        region.height,
                        region.offsetX,
                        region.offsetY,
                        region.originalWidth,
                        region.originalHeight,
                        Arrays.toString(region.findValue("split")),
                        Arrays.toString(region.findValue("pad")),
                        region.page.minFilter,
                        region.page.magFilter);
    }
}
