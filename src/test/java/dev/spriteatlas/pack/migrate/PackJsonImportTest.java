package dev.spriteatlas.pack.migrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData.Region;
import com.badlogic.gdx.tools.texturepacker.TexturePacker;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.maven.PomWording;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.testing.AnimatedFiles;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackJsonImportTest extends InProject {
    private Map<String, String> runImport() throws IOException, BadInputException {
        return PackJsonImport.run(project.base, project.sprites(), project.log);
    }

    private void assertRefused(String... words) {
        assertThatThrownBy(this::runImport)
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        e -> assertThat(e.report(PomWording.INSTANCE)).contains(words));
    }

    private void addWithMargins(String... paths) throws IOException {
        for (String path : paths) {
            Image image = Art.placed(Art.opaqueNoise(5, 9, path.hashCode()), 2, 1, 12, 14);
            image.set(11, 13, Image.rgba(9, 9, 9, 20));
            project.add(path, image);
        }
    }

    private void assertPacksAlike() throws Exception {
        BothPackers both = new BothPackers(project, elsewhere);
        both.assertAlike(both.theirs.regions);
        assertThat(both.byPage(region -> both.counterpart(region).page)).isEqualTo(both.byPage(region -> region.page));
        assertThat(both.warnings).isEmpty();
        // What is left are the numbered files under their full names.
        assertThat(both.ours.regions)
                .hasSize(both.theirs.regions.size()
                        + (int) both.theirs.regions.stream()
                                .filter(region -> region.index >= 0)
                                .count());
    }

    @Test
    void foldersInheritAndGetPagesAsInTexturePacker() throws Exception {
        addWithMargins(
                "top.png", "tree1.png", "tree2.png", "hero/walk_1.png", "hero/walk_02.png", "hero/hat/one_7.png");
        addWithMargins(
                "ui/ok.png",
                "ui/deep/no.png",
                "ui/own/x_1.png",
                "ui/own/more/y.png",
                "ui/apart/a.png",
                "ui/apart/b/c.png");
        addWithMargins("wip/old.png", "wip/older/oldest.png", "wip/done/new.png", "sky/far.png", "sky/near/cloud.png");
        project.add("pack.json", "{ stripWhitespaceX: true, stripWhitespaceY: true, rotation: true }")
                .add("hero/pack.json", "{ alphaThreshold: 20 }")
                .add(
                        "ui/pack.json",
                        "{ combineSubdirectories: true, flattenPaths: true, filterMin: Linear, filterMag: Linear,"
                                + " duplicatePadding: true, paddingX: 6, paddingY: 6 }")
                .add("ui/own/pack.json", "{ useIndexes: false, flattenPaths: false, paddingX: 2, paddingY: 2 }")
                .add("ui/apart/pack.json", "{ combineSubdirectories: false, filterMin: MipMapLinearLinear }")
                .add("wip/pack.json", "{ ignore: true }")
                .add("wip/done/pack.json", "{ ignore: false }")
                .add(
                        "sky/pack.json",
                        "{ stripWhitespaceX: false, stripWhitespaceY: false, filterMin: MipMapNearestNearest, maxWidth: 64 }")
                .add("sky/near/pack.json", "{ filterMin: Nearest }")
                .add("ui/bar.9.png", Art.ninePatch(".##..", "..#.", "####.", "...."))
                .add("ui/frame_3.9.png", Art.ninePatch(".#.", "..", "...", ".."))
                .add("ui/plain.9.png", Art.ninePatch("...", "..", ".#.", "#."))
                .add("ui/none.9.png", Art.ninePatch("...", "..", "...", ".."));

        assertPacksAlike();
    }

    @Test
    void whatTexturePackerPassesOverStaysOut() throws Exception {
        Image red = Art.solid(4, 4, Art.RED);
        project.addAll("hero.png", "SHOUT.PNG", "sheet.png")
                .add("hero.bmp", Art.encode(red, BufferedImage.TYPE_INT_RGB, "bmp"))
                .add("sheet.atlas", "sheet.png\npart\nbounds:0,0,1,1\n")
                .add("fx/spark.png", AnimatedFiles.apng(Art.solid(16, 16, Art.RED), 0, AnimatedFiles.everyDisposal()));

        assertPacksAlike();
    }

    @Test
    void anyFolderNameGetsItsOwnLines() throws Exception {
        for (String folder :
                List.of("#1", "!x", "a=b", "a b", "a_b", "%regex[a]", "none", "copy.old", " x", "x", "b/x", "Big")) {
            addWithMargins(folder + "/s" + Math.floorMod(folder.hashCode(), 9973) + ".png");
        }
        project.add("pack.json", "{ flattenPaths: true }");

        assertPacksAlike();
    }

    @ParameterizedTest
    @ValueSource(strings = {"kenney-pixel", "neon"})
    void realSkinsPackAlike(String skin) throws Exception {
        Folders.copy(Corpus.folder("ui-skins").resolve(skin), project.sprites());
        if (!Files.exists(project.sprite("pack.json"))) {
            // Its fonts are wider than TexturePacker's usual page.
            project.add("pack.json", "{ maxWidth: 2048 }");
        }

        BothPackers both = new BothPackers(project, elsewhere);

        // Of x.png and x.9.png, TexturePacker makes two regions with one name. A bake keeps the nine-patch, and says
        // so.
        List<Region> regions = both.theirs.regions.stream()
                .filter(region -> both.theirs.find(region.name).size() == 1 || region.findValue("split") != null)
                .toList();
        both.assertAlike(regions);
        assertThat(both.ours.regions).hasSameSizeAs(regions);
    }

    @Test
    void onlyWhatDiffersFromOurDefaultsIsWrittenAndPrinted() throws Exception {
        project.addAll("a.png", "ui/b.png", "ui/c/d.png")
                .add("pack.json", "{ duplicatePadding: true, bleed: false, alias: false, maxWidth: 4096, pot: true }")
                .add(
                        "ui/pack.json",
                        "{ filterMin: Linear, filterMag: Linear, bleed: true, combineSubdirectories: true }");

        runImport();

        assertThat(project.sprite("atlas.properties")).hasContent("""
                # Imported from the settings of libGDX's TexturePacker.
                sequenceSeparators=_

                ui/pageGroup=ui
                ui/filter=linear
                """);
        assertThat(project.log.lines)
                .containsExactly(
                        "Wrote src/main/sprites/atlas.properties from TexturePacker's defaults and 2 pack.json files.",
                        "Pack src/main/sprites with these settings in the POM:",
                        "  <formats>libgdx</formats> <algorithm>tight</algorithm> <maxHeight>1024</maxHeight>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wrapX: Repeat                     | ui/pack.json:1: wrapX is Repeat, which has no counterpart
            format: RGB565                    | format is RGB565, which has no counterpart
            outputFormat: jpg                 | outputFormat is jpg, which has no counterpart
            stripWhitespaceY: true            | stripWhitespaceY is true, which has no counterpart
            stripWhitespaceCenter: true       | stripWhitespaceCenter is no setting
            pot: false                        | <powerOfTwo> holds for the whole atlas, so these lose their own value: ui/, ui/c/.
            scale: [1, 0.5]                   | named like atlas@2x.atlas
            stripWhitespaceX: true, stripWhitespaceY: true, duplicatePadding: true | a clear rim
            """)
    void whatIsLostIsNamed(String json, String warning) throws Exception {
        project.addAll("a.png", "ui/b.png", "ui/c/d.png").add("ui/pack.json", "{" + json + "}");

        runImport();

        assertThat(project.log.lines)
                .filteredOn(line -> line.startsWith("WARN") && line.contains(warning))
                .hasSize(1);
    }

    @Test
    void scalesGoIntoTheBuild() throws Exception {
        project.addAll("a.png").add("pack.json", "{ scale: [1.0, 2], scaleResampling: [bicubic, bilinear] }");

        assertThat(runImport()).containsEntry("scales", "1,2");
        assertThat(project.sprite("atlas.properties")).content().contains("resample=smooth");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            { pot: yes }            | pack.json:1 | pot is "yes"; expected true or false
            { paddingX: -1 }        | pack.json:1 | expected a whole number
            { filterMin: Blurry }   | pack.json:1 | expected a TextureFilter
            { scale: [] }           | pack.json:1 | expected a list of numbers
            { pot: true             | pack.json:1 | ends where a name or } is expected
            { pot }                 | pack.json:1 | has } where : is expected
            { pot: true } /* open   | pack.json:1 | the end of the file
            { maxWidth: 99999 }     | pack.json   | from 1 to 16384
            { ignore: true }        | sprites     | has no PNG or JPEG file
            """)
    void badInputWritesNothing(String json, String place, String reason) throws Exception {
        project.addAll("a.png").add("pack.json", json);

        assertRefused(place, reason);
        assertThat(project.sprite("atlas.properties")).doesNotExist();
    }

    @Test
    void noFileIsReplaced() throws Exception {
        assertRefused("does not exist");
        project.addAll("a.png").add("Atlas.properties", "trim=true");
        Map<String, String> before = Folders.hashes(project.sprites());

        assertRefused("Atlas.properties", "import replaces no file");
        assertThat(Folders.hashes(project.sprites())).isEqualTo(before);
    }

    @Test
    void aFileFromAWindowsEditorIsRead() throws Exception {
        project.addAll("a.png").add("pack.json", "\uFEFF{\r\n\tpot: FALSE\r\n\tmaxWidth: \"512\"\r\n}\r\n");

        assertThat(runImport()).containsEntry("powerOfTwo", "false").containsEntry("maxWidth", "512");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"a\":\"x, y\",\"b\":[1,\"\"]}",
                "// top\n{\n a: x y // why\n b : /* c: 1 */ 2\n\n c: [1\n 2,]\n d: a/b,\n}",
                "{a:true,b:.atlas/* } */,c:\"//\",}",
                "{}"
            })
    void minimalJsonIsReadAsLibGdxReadsIt(String text) throws Exception {
        Map<String, List<String>> expected = new HashMap<>();
        for (JsonValue field : new JsonReader().parse(text)) {
            expected.put(field.name, field.isArray() ? List.of(field.asStringArray()) : List.of(field.asString()));
        }

        assertThat(MinimalJson.read(text).stream()
                        .collect(Collectors.toMap(MinimalJson.Field::key, MinimalJson.Field::items)))
                .isEqualTo(expected);
    }

    @Test
    void everyKeyHasTheDefaultOfTexturePacker() throws Exception {
        Map<String, String> expected = new HashMap<>();
        for (Field field : TexturePacker.Settings.class.getFields()) {
            Object value = field.get(new TexturePacker.Settings());
            Object first = field.getType().isArray() ? java.lang.reflect.Array.get(value, 0) : value;
            expected.put(field.getName(), first.toString().replaceFirst("\\.0$", ""));
        }

        assertThat(Stream.of(PackerKey.values()).collect(Collectors.toMap(PackerKey::key, key -> key.usual)))
                .isEqualTo(expected);
    }
}
