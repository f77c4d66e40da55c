package dev.spriteatlas.format.source.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Rotation;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Orientation;
import dev.spriteatlas.graphics.image.Transforms;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Descriptions;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The fields of descriptions that change pixels, order, size or timing. */
class SheetFieldsTest extends InProject {
    private final Image sheet = Art.noise(8, 4, 1);
    private final Image left = sheet.crop(new Box(0, 0, 4, 4));
    private final Image right = sheet.crop(new Box(4, 0, 4, 4));

    @BeforeEach
    void addImage() throws IOException {
        project.add("s.png", sheet).set("alsoRead=sheets");
    }

    private TestProject sparrow(String... attributes) throws IOException {
        String regions = Stream.of(attributes)
                .map(each -> "<SubTexture " + each + "/>\n")
                .collect(Collectors.joining());
        return project.add("s.xml", "<TextureAtlas imagePath='s.png'>\n" + regions + "</TextureAtlas>");
    }

    private static String plist(int format, String frame) {
        return "<plist><dict><key>frames</key><dict><key>a.png</key><dict>"
                + frame.replaceAll("(\\w+)=([^;]*);", "<key>$1</key><string>$2</string>")
                + "</dict></dict><key>metadata</key><dict><key>format</key><integer>" + format
                + "</integer></dict></dict></plist>";
    }

    private static String frame(String name, int x, String more) {
        return "\"" + name + "\": {\"frame\": {\"x\": " + x + ", \"y\": 0, \"w\": 2, \"h\": 4}" + more + "}";
    }

    static Stream<Arguments> polygons() {
        return Stream.of(
                Arguments.of("s.json", Descriptions.POLYGON),
                Arguments.of(
                        "s.plist", plist(3, "textureRect={{4,0},{4,4}}; verticesUV=4 0 4 4 8 4; triangles=0 1 2;")),
                Arguments.of(
                        "s.xml",
                        "<TextureAtlas><sprite n='a' x='4' y='0' w='4' h='4'>\n<verticesUV>4 0 4 4 8 4</verticesUV>\n<triangles>0 1 2</triangles></sprite></TextureAtlas>"));
    }

    @ParameterizedTest
    @MethodSource("polygons")
    void aPolygonHoldsOnlyThePixelsInsideItsTriangles(String file, String text) throws Exception {
        Image expected = new Image(4, 4);
        for (int y = 0; y < 4; y++) {
            expected.paste(right.crop(new Box(0, y, y + 1, 1)), 0, y);
        }

        Art.assertSame(project.add(file, text).baked().pixels("s/a"), expected, "a");
    }

    @ParameterizedTest
    @CsvSource({"true, false", "false, true", "true, true"})
    void aFlipMirrorsTheWholeFrame(boolean across, boolean down) throws Exception {
        sparrow(
                "name='a' x='0' y='0' width='4' height='4' frameX='-1' frameY='0' frameWidth='7' frameHeight='6' flipX='"
                        + across + "' flipY='" + down + "'");

        Art.assertSame(
                project.baked().pixels("s/a"),
                new Orientation(false, across, down).upright(Art.placed(left, 1, 0, 7, 6)),
                "a");
    }

    @Test
    void aHalfTurnIsUndoneAndLeavesTheOffsets() throws Exception {
        project.add("s.atlas", "s.png\na\nbounds:4,0,4,4\noffsets:1,0,6,4\nrotate:180\n");

        Art.assertSame(
                project.baked().pixels("s/a"),
                Art.placed(Transforms.rotate(Transforms.rotate(right, Rotation.CW), Rotation.CW), 1, 0, 6, 4),
                "a");
    }

    @Test
    void aPivotOnTheFirstFrameHoldsForItsAnimation() throws Exception {
        sparrow(
                "name='run0000' x='0' y='0' w='4' h='4' pivotX='1' pivotY='3'",
                "name='run0001' x='4' y='0' w='4' h='4'",
                "name='jump0000' x='4' y='0' w='4' h='4'");

        assertThat(project.warnings()).isEmpty();
        assertThat(project.output("atlas.manifest").lines())
                .filteredOn(line -> line.contains("pivot=1,3"))
                .hasSize(2)
                .allMatch(line -> line.contains("run"));
        assertThat(project.baked().frames("s/run")).containsExactly("s/run0000", "s/run0001");
    }

    @Test
    void anOverhangGrowsTheFrameWithAWarning() throws Exception {
        sparrow(
                "name='a' x='0' y='0' width='4' height='4' frameX='2' frameY='-1' frameWidth='4' frameHeight='4' pivotX='1' pivotY='1'");

        assertThat(project.warnings()).singleElement().asString().contains("\"a\" (src/main/sprites/s.xml:2)");
        Art.assertSame(project.baked().pixels("s/a"), Art.placed(left, 0, 1, 6, 5), "a");
        assertThat(project.output("atlas.manifest")).contains("pivot=3,1");
    }

    @Test
    void aRepeatedNameIsOneSpriteAndAWarningUnlessTheLinesAreEqual() throws Exception {
        String first = "name='a' x='0' y='0' width='4' height='4'";
        assertThat(sparrow(first, first).warnings()).isEmpty();

        assertThat(sparrow(first, first.replace("x='0'", "x='4'")).warnings())
                .singleElement()
                .asString()
                .contains("s.xml:3 is packed, and line 2 is not");
        Art.assertSame(project.baked().pixels("s/a"), right, "a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 | x=4; y=0; width=4; height=4; offsetX=-0.5; offsetY=1; originalWidth=-7; originalHeight=6;
        1 | frame={{4,0},{4,4}}; offset={-0.5,1}; sourceSize={7,6}; rotated=true;
        2 | frame={{4,0},{4,4}}; offset={0,1}; sourceSize={7,6}; sourceColorRect={{1,0},{4,4}};
        2 | frame={{4,0},{4,4}}; offset={-0.5,1}; sourceSize={7,6}; sourceColorRect={4,4};
        2 | frame={{4,0},{4,4}}; offset={-0.5,1}; sourceSize={7,6}; sourceColorRect=(null);
        3 | textureRect={{4,0},{4,4}}; spriteSize={4,4}; spriteOffset={-0.5,1}; spriteSourceSize={7,6};
        """)
    void everyFormatOfAPropertyListPlacesItsPixelsFromTheCentre(int format, String fields) throws Exception {
        Art.assertSame(
                project.add("s.plist", plist(format, fields)).baked().pixels("s/a"),
                Art.placed(right, 1, 0, 7, 6),
                "a");
    }

    @Test
    void aPropertyListsAliasIsASpriteAndOneWithoutAReadableImageIsAnError() throws Exception {
        project.add(
                        "s.plist",
                        plist(3, "textureRect={{4,0},{4,4}}; <key>aliases</key><array><string>b.png</string></array>"))
                .add("hd.plist", Descriptions.PLIST.replace("s.png", "hd.pvr.ccz"))
                .add("hd.pvr.ccz", "CCZ!");

        assertThat(project.failure())
                .contains("hd.plist:", "hd.pvr.ccz", "save it as a PNG")
                .doesNotContain("missing");
        project.set("excludes=hd.plist");
        Art.assertSame(project.baked().pixels("s/b"), right, "b");
    }

    @Test
    void aFileThatIsNoDescriptionIsAWarningOnlyWhileItsImageIsWhole() throws Exception {
        project.add("s.json", "{\"skeleton\": {}}");
        assertThat(project.warnings()).singleElement().asString().contains("s.json/exclude=true");

        assertThat(project.add("atlas.properties", "s.json/exclude=true").warnings())
                .isEmpty();
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("s");

        project.add("atlas.properties", "").add("s.atlas", "s.png\na\nbounds:0,0,4,4\n");
        assertThat(project.warnings()).isEmpty();
    }

    @Test
    void dragonBonesHasStarlingsFieldsAsJson() throws Exception {
        project.add(
                "s.json",
                "{\"SubTexture\": [{\"name\": \"a\", \"x\": 4, \"y\": 0, \"width\": 4, \"height\": 4, \"frameX\": -1, \"frameWidth\": 5}]}");

        Art.assertSame(project.baked().pixels("s/a"), Art.placed(right, 1, 0, 5, 4), "a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        s.json  | {"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}}, "meta": {"scale": "2"}}
        s.atlas | s.png~scale:2~a~bounds:0,0,4,4
        """)
    void theScaleOfADescriptionIsThatOfItsArt(String file, String text) throws Exception {
        project.add(file, text.replace('~', '\n')).set("scales=1,2");

        assertThat(project.baked().pixels("s/a").width()).isEqualTo(2);
        Art.assertSame(new Baked(project.classes(), "atlas@2x").pixels("s/a"), left, "a");
    }

    @Test
    void ourOwnPixiExportAtTwoScalesReadsBackAsItWas() throws Exception {
        TestProject old = new TestProject(elsewhere)
                .add("panel.9.png", Art.ninePatch(".##..", "..#.", ".....", "...."))
                .set("scales=1,2 formats=pixi");
        old.bake();

        project.from(old.classes())
                .set("scales=1,2 formats=pixi partName={part}")
                .bake();

        assertThat(project.outputs()).isEqualTo(old.outputs());
    }

    @Test
    void theFilesOfAMultipackAreOneSheet() throws Exception {
        project.add("s-1.png", sheet)
                .add(
                        "s.json",
                        "{\"frames\": {" + frame("run_0.png", 0, "")
                                + "}, \"animations\": {\"run\": [\"run_1.png\", \"run_0.png\"]}, \"meta\": {\"related_multi_packs\": [\"s-1.json\"]}}")
                .add("s-1.json", "{\"frames\": {" + frame("run_1.png", 0, "") + "}}");

        assertThat(project.warnings()).isEmpty();
        assertThat(project.baked().atlas.animations()).containsOnlyKeys("s/run");
        assertThat(project.baked().frames("s/run")).containsExactly("s/run_1", "s/run_0");

        Files.delete(project.sprite("s-1.json"));
        assertThat(project.warnings()).anyMatch(warning -> warning.contains("described in s-1.json, which is missing"));
    }

    @ParameterizedTest
    @CsvSource({"r_0 r_2 r_10, r_1 r_9, r_0 r_1 r_2 r_9 r_10", "r_3 r_2, r_1, r_3 r_2 r_1", "up_2, go_1, up_2 go_1"})
    void anAnimationSpreadOverAMultipackIsInTheOrderOfItsNumbers(String first, String second, String joined)
            throws Exception {
        project.add("s-1.png", sheet).add("s.json", pack(first, "\"s-1.json\"")).add("s-1.json", pack(second, ""));

        assertThat(project.baked().frames("s/run"))
                .map(name -> name.substring("s/".length()))
                .containsExactly(joined.split(" ", -1));
    }

    private static String pack(String names, String related) {
        String frames =
                Stream.of(names.split(" ", -1)).map(name -> frame(name, 0, "")).collect(Collectors.joining(","));
        return "{\"frames\": {" + frames + "}, \"animations\": {\"run\": [\"" + names.replace(" ", "\", \"")
                + "\"]}, \"meta\": {\"related_multi_packs\": [" + related + "]}}";
    }

    /** Each tag is a name, its first frame and its last. */
    private Baked aseprite(String names, String... tags) throws Exception {
        List<String> frames = new ArrayList<>();
        for (String name : names.split(",", -1)) {
            frames.add(frame(name + ".aseprite", 2 * frames.size(), ", \"duration\": 50"));
        }
        String frameTags = Stream.of(tags)
                .map(tag -> tag.replaceAll("(\\w+) (\\d) (\\d)", "{\"name\": \"$1\", \"from\": $2, \"to\": $3}"))
                .collect(Collectors.joining(","));
        return project.add(
                        "s.json",
                        "{\"frames\": {" + String.join(",", frames) + "}, \"meta\": {\"frameTags\": [" + frameTags
                                + "]}}")
                .baked();
    }

    @Test
    void asepritesTagsTakeFramesByTheirOwnNumbers() throws Exception {
        Baked gaps = aseprite("s 0,s 2,s 3,s 4", "blink 0 1", "walk 2 3");
        assertThat(gaps.frames("s/blink")).containsExactly("s/s 0");
        assertThat(gaps.frames("s/walk")).containsExactly("s/s 2", "s/s 3");
        assertThat(project.warnings())
                .singleElement()
                .asString()
                .contains("lacks frames of the tags blink,", "Ignore Empty");

        assertThat(aseprite("f1,f2,f3", "walk 1 2").frames("s/walk")).containsExactly("s/f2", "s/f3");
        assertThat(aseprite("s #up 0,s #go 0,s #go 1", "up 0 0", "go 3 4").frames("s/go"))
                .containsExactly("s/s #go 0", "s/s #go 1");
        assertThat(aseprite("up0,go0,go1", "go 1 2").frames("s/go")).containsExactly("s/go0", "s/go1");
    }

    @Test
    void aNumberAtTheEndOfAsepritesTitleIsNoFrameNumber() throws Exception {
        assertThat(aseprite("tree 3", "idle 0 0").frames("s/idle")).containsExactly("s/tree 3");
        assertThat(aseprite("boss20,boss21,boss22", "hit 1 2").frames("s/hit")).containsExactly("s/boss21", "s/boss22");
        assertThat(project.warnings()).isEmpty();
    }

    @Test
    void asepritesSplitLayersGetAnAnimationEach() throws Exception {
        Baked baked = aseprite("s (body) 0,s (body) 1,s (hat) 0,s (hat) 1", "walk 0 1");

        assertThat(baked.atlas.animations()).containsOnlyKeys("s/body", "s/body/walk", "s/hat", "s/hat/walk");
        assertThat(baked.frames("s/hat/walk")).containsExactly("s/s (hat) 0", "s/s (hat) 1");
    }

    @Test
    void aNormalMapWithADescriptionOfItsOwnIsCutByThatOne() throws Exception {
        Image normals = Art.noise(8, 4, 2);
        project.add("s_n.png", normals)
                .add("s.json", "{\"frames\": {" + frame("a", 0, "") + "}}")
                .add("s_n.json", "{\"frames\": {" + frame("a", 2, "") + "}}");

        assertThat(project.set("normalMapSuffix=_n padding=0").baked().atlas.regions())
                .containsOnlyKeys("s/a");
        Art.assertSame(
                Art.read(Files.readAllBytes(project.classes().resolve("atlas_n.png"))),
                normals.crop(new Box(2, 0, 2, 4)),
                "the map");
    }

    @Test
    void aSheetsNormalMapIsCutByTheSameRegions() throws Exception {
        Image normals = Art.noise(8, 4, 2);
        project.add("bumps.png", normals)
                .add(
                        "s.json",
                        "{\"textures\": [{\"image\": \"s.png\", \"normalMap\": \"bumps.png\", \"frames\": {"
                                + frame("a", 2, "") + "}}]}");
        assertThat(project.warnings()).singleElement().asString().contains("bumps.png", "<normalMapSuffix>");

        assertThat(project.set("normalMapSuffix=_n padding=0").baked().atlas.regions())
                .containsOnlyKeys("s/a");
        Art.assertSame(
                Art.read(Files.readAllBytes(project.classes().resolve("atlas_n.png"))),
                normals.crop(new Box(2, 0, 2, 4)),
                "the map");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        s.xml   | <TextureAtlas imagePath='s.png'/>
        s.atlas | s.png
        s.atlas | ''
        s.json  | {"frames": {}, "meta": {"image": "s.png"}}
        s.json  | {"textures": [{"image": "s.png", "frames": []}]}
        """)
    void aDescriptionWithNoRegionsLeavesItsImageWholeWithAWarning(String file, String text) throws Exception {
        assertThat(project.add(file, text).warnings())
                .singleElement()
                .asString()
                .contains(file, "no region");
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("s");
    }

    @Test
    void theNineOfASeriesIsNoNinePatch() throws Exception {
        project.add("cards.png", Art.opaqueNoise(8, 4, 1)).set("alsoRead=sheets");
        project.add(
                "cards.xml",
                "<TextureAtlas imagePath='cards.png'><SubTexture name='clubs.8.png' x='0' y='0' width='4' height='4'/>"
                        + "<SubTexture name='clubs.9.png' x='4' y='0' width='4' height='4'/></TextureAtlas>");

        assertThat(project.baked().atlas.region("cards/clubs.9").width()).isEqualTo(4);
    }
}
