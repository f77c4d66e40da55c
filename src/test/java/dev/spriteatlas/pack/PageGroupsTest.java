package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TestProject;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The settings that hold for the pages of one group, and libGDX's pairs of filters. */
class PageGroupsTest extends InProject {
    private final Image margined = Art.placed(Art.opaqueNoise(5, 7, 1), 3, 3, 12, 14);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trim                                 | filter=mipmap
            trim scales=1,2                      | filter=linear padding=3
            trim scales=1,2 filter=mipmap        | filter=nearest
            padding=1 bleed=false extrude=0      | filter=mipmap
            edgePadding=false algorithm=tight    | filter=mipmap maxWidth=32 maxHeight=16
            formats=libgdx powerOfTwo=false      | padding=5 maxWidth=30
            trim scales=1,2                      | filter=MipMapNearestNearest/Nearest
            """)
    void aGroupHasThePagesOfAnAtlasWithItsSettings(String ofJob, String ofGroup) throws Exception {
        TestProject alone = new TestProject(elsewhere).set(ofJob).set(ofGroup);
        for (TestProject each : List.of(project, alone)) {
            each.add("ui/a.png", margined).add("ui/b.png", Art.noise(9, 6, 2)).add("ui/c.png", Art.noise(18, 3, 3));
        }
        project.set(ofJob).add("plain.png", margined).bake();
        List<String> plain =
                pages(new TestProject(elsewhere.resolve("plain")).set(ofJob).add("plain.png", margined));

        project.add("ui/atlas.properties", "pageGroup=ui\n" + ofGroup.replace(' ', '\n'));

        assertThat(pages(project))
                .hasSize(plain.size() + pages(alone).size())
                .containsAll(plain)
                .containsAll(pages(alone));
        Art.assertSame(project.baked().pixels("ui/c"), alone.baked().pixels("ui/c"), "c");
    }

    /** The size, hash and filter of each page of each variant. */
    private static List<String> pages(TestProject project) throws Exception {
        project.bake();
        List<String> pages = new ArrayList<>();
        for (String file : project.outputs().keySet()) {
            if (file.endsWith(".manifest")) {
                project.output(file)
                        .lines()
                        .filter(line -> line.startsWith("page\t"))
                        .forEach(line -> pages.add(file + line.substring(line.indexOf("\tw="))));
            }
        }
        return pages;
    }

    @Test
    void settingsHoldWhereverTheGroupIsNamedAndNowhereElse() throws Exception {
        project.addAll("a.png", "b.png", "ui/c.png", "ui/own/d.png", "far/e.png")
                .set("formats=libgdx");
        project.add(
                        "atlas.properties",
                        "a.png/filter=linear\nA.png/pageGroup=soft\na.png/copy.twin=flip x\ntwin.png/pageGroup=none")
                .add("ui/atlas.properties", "pageGroup=soft\nfilter=Linear/Linear\nown/pageGroup=other")
                .add("far/atlas.properties", "pageGroup=soft")
                .bake();

        assertThat(filtersInLibGdx("atlas.atlas"))
                .isEqualTo(Map.of(
                        "a",
                        "Linear/Linear",
                        "twin",
                        "Nearest/Nearest",
                        "b",
                        "Nearest/Nearest",
                        "ui/c",
                        "Linear/Linear",
                        "ui/own/d",
                        "Nearest/Nearest",
                        "far/e",
                        "Linear/Linear"));
    }

    @Test
    void libGdxGetsEveryPairAsItWasTyped() throws Exception {
        Map<String, String> pairs = new HashMap<>();
        for (TextureFilter min : TextureFilter.values()) {
            for (TextureFilter mag : TextureFilter.values()) {
                String name = min + "-" + mag;
                pairs.put(name + "/a", min + "/" + mag);
                project.addAll(name + "/a.png")
                        .add(name + "/atlas.properties", "pageGroup=" + name + "\nfilter=" + min + "/" + mag);
            }
        }

        project.set("formats=libgdx").bake();

        assertThat(filtersInLibGdx("atlas.atlas")).isEqualTo(pairs);
    }

    private Map<String, String> filtersInLibGdx(String name) {
        FileHandle file = new FileHandle(project.classes().resolve(name).toFile());
        Map<String, String> filters = new HashMap<>();
        new TextureAtlasData(file, file.parent(), false)
                .getRegions()
                .forEach(region -> filters.put(region.name, region.page.minFilter + "/" + region.page.magFilter));
        return filters;
    }

    @ParameterizedTest
    @CsvSource({
        "MipMapNearestNearest/Nearest, nearest, 4",
        "linear / nearest, nearest, 1",
        "Nearest/Linear, linear, 1",
        "MipMapLinearNearest/Linear, mipmap, 4",
        "MipMap/MipMap, nearest, 4"
    })
    void otherEnginesGetTheNearestMeaningOfAPair(String pair, String word, int padding) throws Exception {
        Folders.write(
                project.base.resolve("t.txt.mustache"),
                "{{filter}}:{{#pages}} {{filter}}{{/pages}}".getBytes(StandardCharsets.UTF_8));
        project.addAll("a.png", "g/b.png").add("g/atlas.properties", "pageGroup=g\nfilter=" + pair);

        SpriteRegion region = project.set("filter=linear formats=css templates=t.txt.mustache")
                .baked()
                .atlas
                .region("g/b");

        assertThat(region.page().filter()).isEqualTo(word);
        assertThat(region.x()).isEqualTo(padding);
        assertThat(project.output("atlas.manifest")).containsIgnoringCase("\tminMag=" + pair.replace(" ", ""));
        assertThat(project.output("atlas.txt")).isEqualTo("linear: linear " + word);
        assertThat(project.output("atlas.css").lines().filter(line -> line.contains("pixelated")))
                .hasSize(word.equals("nearest") ? 1 : 0)
                .allMatch(line -> line.contains("\"g/b\""));
    }

    @Test
    @Tag("slow")
    void onlyTheTexturesOfAGroupWithMipmapsHaveLevels() throws Exception {
        project.add("a.png", Art.noise(8, 8, 1)).add("g/b.png", Art.noise(8, 8, 2));
        project.set("formats=libgdx gpuFormats=bc3 gpuContainer=ktx")
                .add("g/atlas.properties", "pageGroup=g\npadding=4")
                .bake();

        project.add("g/atlas.properties", "pageGroup=g\nfilter=MipMapNearestLinear/Linear")
                .bake();

        assertThat(project.output("atlas.manifest"))
                .contains("page=0\tformat=bc3\tlevels=1", "page=1\tformat=bc3\tlevels=5");
        assertThat(filtersInLibGdx("atlas.bc3.atlas"))
                .isEqualTo(Map.of("a", "Nearest/Nearest", "g/b", "Nearest/Linear"));
    }

    @Test
    void thePreviewCountsMipmapsForEachPage() throws Exception {
        project.addAll("a.png", "g/b.png")
                .add("g/atlas.properties", "pageGroup=g\nfilter=mipmap")
                .set("preview")
                .bake();

        assertThat(Files.readString(project.base.resolve("target/atlas/atlas.html")))
                .containsSubsequence("\"mipmaps\":false", "\"mipmaps\":true");
    }

    @Test
    void aKeptLayoutFollowsEachGroupsPaddingAndSize() throws Exception {
        project.set("maxWidth=16 maxHeight=16").add("a.png", Art.noise(8, 8, 1)).add("g/b.png", Art.noise(40, 9, 2));
        project.add("g/atlas.properties", "pageGroup=g\nfilter=mipmap\nmaxWidth=64\nmaxHeight=64")
                .bake();
        keepTheLayout();

        project.add("g/0.png", Art.noise(41, 17, 3));

        assertThat(project.warnings()).isEmpty();
        Baked baked = project.baked();
        assertThat(List.of(place(baked, "a"), place(baked, "g/b"), place(baked, "g/0")))
                .containsExactly("0:1,1", "1:4,4", "1:4,24");
    }

    @Test
    void anEmptiedPageTakesTheSizeThatItsNextGroupAllows() throws Exception {
        project.add("a.png", Art.noise(60, 60, 1)).bake();
        keepTheLayout();
        Files.delete(project.sprite("a.png"));
        project.add("g/a.png", Art.noise(8, 8, 2)).add("g/atlas.properties", "pageGroup=g\nmaxWidth=16\npadding=3");

        Baked baked = project.baked();

        assertThat(place(baked, "g/a")).isEqualTo("0:3,3");
        assertThat(baked.page(0).width()).isEqualTo(16);
    }

    private void keepTheLayout() throws Exception {
        Files.copy(project.classes().resolve("atlas.manifest"), project.base.resolve("old.manifest"));
        project.set("keepLayout=old.manifest");
    }

    private static String place(Baked baked, String name) {
        SpriteRegion region = baked.atlas.region(name);
        return region.page().index() + ":" + region.x() + "," + region.y();
    }

    @Test
    void anExtrusionMayFillItsGroupsPadding() throws Exception {
        Baked baked = project.add("a.png", Art.solid(2, 2, Art.RED))
                .add("atlas.properties", "extrude=3\n*.png/pageGroup=g\n*.png/padding=3")
                .baked();

        assertThat(baked.slot("a", 3).pixels()).containsOnly(Art.RED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trim        | pageGroup=g;filter=mipmap  | ui/atlas.properties:2 | filter is mipmap, but the page group "g" has filter=linear (src/main/sprites/atlas.properties:2)
            trim        | pageGroup=h;b.png/padding=2 | ui/atlas.properties:2 | padding holds for whole pages; add a line such as b.png/pageGroup=NAME beside it, or set <padding>
            trim        | pageGroup=none;maxWidth=64 | ui/atlas.properties:2 | maxWidth holds for whole pages
            trim        | pageGroup=h;filter=Linear/Soft | ui/atlas.properties:2 | filter is "Linear/Soft"; expected nearest, linear, mipmap, or a pair
            minWidth=64 | pageGroup=h;maxWidth=32    | ui/atlas.properties:2 | with maxWidth=32, <minWidth> is 64, but the largest page
            padding=4   | pageGroup=h;padding=1;extrude=2 | ui/atlas.properties:3 | expected at most the padding, which is 1
            extrude=1   | pageGroup=h;padding=0      | <extrude>             | in the page group "h"
            trim        | pageGroup=h;maxWidth=2     | ui/b.png              | too large for a 2x4096 page of the page group "h"
            """)
    void aMistakeIsNamedWithItsPlace(String ofJob, String lines, String place, String reason) throws Exception {
        project.addAll("a.png", "ui/b.png").add("atlas.properties", "a.png/pageGroup=g\na.png/filter=linear");

        assertThat(project.set(ofJob)
                        .add("ui/atlas.properties", lines.replace(';', '\n'))
                        .failure())
                .contains(place, reason);
    }
}
