package dev.spriteatlas.pack;

import static dev.spriteatlas.options.PackOptions.BLEED;
import static dev.spriteatlas.options.PackOptions.EXTRUDE;
import static dev.spriteatlas.options.PackOptions.PADDING;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.AnimatedFiles;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TrueType;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What follows from the few settings in which a user says what they want. */
class DefaultsTest extends InProject {
    private static final int WHITE = Image.rgba(255, 255, 255, 255);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        trim                                           | 1 | 0 | false
        formats=pixi                                   | 1 | 1 | false
        formats=libgdx padding=3                       | 3 | 3 | false
        formats=libgdx padding=0                       | 0 | 0 | false
        runtimePackage=game runtimeAdapters=java2d     | 1 | 1 | false
        filter=linear                                  | 1 | 1 | true
        filter=mipmap                                  | 4 | 4 | true
        filter=mipmap extrude=3                        | 4 | 3 | true
        filter=linear premultiplyAlpha                 | 1 | 1 | false
        filter=mipmap padding=1 extrude=0 bleed=false  | 1 | 0 | false
        """)
    void paddingExtrusionAndBleedFollowUnlessTheyAreSet(String settings, int padding, int extrude, boolean bleed)
            throws Exception {
        Options options = project.set(settings).request().options();

        assertThat(List.of(options.get(PADDING), options.get(EXTRUDE), options.get(BLEED)))
                .containsExactly(padding, extrude, bleed);
    }

    @Test
    void forMipmapsEverySpriteStartsOnAPixelOfTheSecondLevel() throws Exception {
        for (int side = 1; side < 9; side++) {
            project.add(side + ".png", Art.noise(side, side, 1));
        }

        assertThat(project.set("filter=mipmap").baked().atlas.regions().values())
                .allMatch(region -> region.x() % 4 == 0 && region.y() % 4 == 0);
        assertThat(project.set("maxWidth=2").failure()).contains("too large");
    }

    @Test
    void aLineTakesBackADerivedDefault() throws Exception {
        project.add("a.png", Art.solid(2, 2, WHITE)).set("formats=libgdx").bake();
        assertThat(Art.read(project.classes().resolve("atlas.png")).get(0, 0)).isEqualTo(WHITE);

        project.add("atlas.properties", "a.png/extrude=0").bake();
        assertThat(Art.read(project.classes().resolve("atlas.png")).get(0, 0)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"nearest, 3, 0, 4, 2", "linear, 2, 0, 6, 3", "mipmap, 2, 0, 6, 3"})
    void underAFilterTrimmingLeavesARimWhereTheSourceHasOne(String filter, int left, int top, int width, int height)
            throws Exception {
        project.add("a.png", Art.placed(Art.solid(4, 2, WHITE), 3, 0, 12, 9)).set("trim filter=" + filter);

        assertThat(project.baked().atlas.region("a"))
                .extracting(SpriteRegion::left, SpriteRegion::top, SpriteRegion::width, SpriteRegion::height)
                .containsExactly(left, top, width, height);
    }

    @ParameterizedTest
    @CsvSource({
        "a.png, 4, trim=false, false",
        "a@2x.png, 4, trim=false, false",
        "a@2x.png, 3, trim=false, true",
        "a.png, 0.5, trim=false, true",
        "a.png, 4, filter=linear, true",
        "a.png, 4, resample=smooth, true"
    })
    void pixelArtKeepsItsColoursWhenItIsEnlargedByAWholeNumber(
            String file, String scale, String settings, boolean mixes) throws Exception {
        project.add(file, Art.of(2, Art.RED, Art.BLUE, Art.BLUE, Art.RED))
                .set(settings + " scales=" + scale)
                .bake();

        Image scaled = new Baked(project.classes(), "atlas@" + scale + "x").pixels("a");
        assertThat(IntStream.of(scaled.pixels()).anyMatch(pixel -> pixel != Art.RED && pixel != Art.BLUE))
                .isEqualTo(mixes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "formats=pixi",
                "formats=libgdx,phaser",
                "formats=css",
                "runtimePackage=game runtimeAdapters=javafx"
            })
    void premultipliedPagesAreRefusedForEnginesThatMultiplyAgain(String settings) {
        assertThat(project.set("premultiplyAlpha " + settings).failure())
                .contains("<premultiplyAlpha>", "would multiply again");
    }

    @Test
    void aFontGetsWhatItHasOfWesternTextWithNoWarningForTheRest() throws Exception {
        TrueType font = TrueType.ascii();
        "\u00E9\u2019\u20AC\u0416".codePoints().forEach(character -> font.glyph(character, 0, 0, 600, 700, 700));
        project.add("ui.ttf", font.withGpos()).set("fontSizes=10");

        assertThat(project.warnings()).isEmpty();
        assertThat(project.output("atlas.manifest"))
                .contains("glyph\t65\t", "glyph\t233\t", "glyph\t8217\t", "glyph\t8364\t")
                .doesNotContain("glyph\t1046\t");

        assertThat(project.set("characters=latin1").warnings())
                .singleElement()
                .asString()
                .contains("ui.ttf lacks 94 characters");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        run-1, run-2, jump1, jump2, Walk (1), Walk (2) | Walk: Walk (1) Walk (2); jump: jump1 jump2; run: run-1 run-2
        a1, a01, a2                                     |
        tree2, lone_1                                   | lone: lone_1
        tree, tree1, tree2                              |
        a/tree, b/tree1, b/tree2                        | b/tree: b/tree1 b/tree2
        big-tree, bigTree1, bigTree2, bigtree1, bigtree2 | bigtree: bigtree1 bigtree2
        run_1, run-2, run-3                             | run: run_1
        Run_1, run-2, run-3                             | Run: Run_1
        """)
    void numberedFilesAreAnimationsUnlessThatWouldTakeAName(String files, String expected) throws Exception {
        for (String file : files.split(", ")) {
            project.addAll(file + ".png");
        }
        assertThat(project.warnings()).isEmpty();

        Baked baked = project.baked();
        StringJoiner animations = new StringJoiner("; ").setEmptyValue("null");
        for (String name : new TreeSet<>(baked.atlas.animations().keySet())) {
            animations.add(name + ": " + String.join(" ", baked.frames(name)));
        }
        assertThat(animations).hasToString(String.valueOf(expected));
    }

    @Test
    void numberedFilesGiveWayToAnAnimatedFileOfTheirName() throws Exception {
        project.addAll("hero_9.png").add("hero.gif", AnimatedFiles.gif(4, 1, 0, AnimatedFiles.everyDisposal()));

        assertThat(project.warnings())
                .singleElement()
                .asString()
                .contains("hero_9.png", "hero.gif has an animation of that name");
        assertThat(project.baked().frames("hero")).startsWith("hero_0").doesNotContain("hero_9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "background_2.png/pageGroup=night"})
    void numberedFilesThatNoPixiPageHoldsAreLeftOutOfThatExportAlone(String line) throws Exception {
        for (int i = 1; i <= 7; i++) {
            project.add("background_" + i + ".png", Art.noise(30, 17, i));
        }
        project.addAll("run1.png", "run2.png")
                .add("atlas.properties", line)
                .set("formats=pixi maxWidth=64 maxHeight=64");

        assertThat(project.warnings())
                .singleElement()
                .asString()
                .contains("PixiJS needs each on one page: background.");
        assertThat(project.baked().atlas.animations()).containsOnlyKeys("background", "run");
    }

    @Test
    void artForAScaleGetsOneHintInABuildWithoutScales() throws Exception {
        project.addAll("hero.png", "hero@2x.png", "tree@2x.png", "tree@4x.png")
                .set("failOnWarning")
                .bake();

        assertThat(project.log.lines).singleElement().asString().contains("hero@2x.png", "add <scales>1,2,4</scales>.");
    }

    @Test
    void numberedFilesCostNoPageOfABudgetAndNoPlaceOfARelease() throws Exception {
        for (int i = 0; i < 12; i++) {
            project.add("abcd".charAt(i / 3) + "" + i % 3 + ".png", Art.noise(30, 30, i));
        }
        project.set("formats=pixi maxWidth=64 maxHeight=64 maxPages=3");
        assertThat(project.baked().atlas.pages()).hasSize(3);

        Folders.write(
                project.base.resolve("release/atlas.manifest"),
                project.output("atlas.manifest").getBytes(UTF_8));
        assertThat(project.set("maxPages=9 keepLayout=release/atlas.manifest")
                        .bake()
                        .summary())
                .contains("0 sprites moved");
    }
}
