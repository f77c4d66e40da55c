package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.InProject;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest extends InProject {
    private final Image margined = Art.placed(Art.noise(2, 2, 1), 1, 1, 4, 4);

    @Test
    void laterLinesAndNearerFilesWinAndAnyFileOverThePom() throws Exception {
        for (String path :
                List.of("a", "font-1", "ui/b", "ui/font-2", "ui/deep/c", "ui/deep/font-3", "maps/d", "maps/big/e")) {
            project.add(path + ".png", margined);
        }
        project.add("atlas.properties", "trim=true\nfont-*.png/trim=false\nmaps/big/trim=false")
                .add("ui/atlas.properties", "b.png/trim=false\ndeep/font-*.png/trim=true");

        assertThat(trimmed()).containsExactly("a", "maps/d", "ui/deep/c", "ui/deep/font-3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFtrim=true",
                "# note\r\n\r\ntrim=true\r\n",
                "  trim\t =  true  ",
                "TRIM=True",
                "! note\rtrim: true",
                "A.PNG / trim = true",
                "trim\u00A0=\u00A0true"
            })
    void isReadAsPeopleTypeIt(String text) throws Exception {
        project.add("a.png", margined).add("atlas.properties", text);

        assertThat(trimmed()).containsExactly("a");
    }

    @Test
    void utf16AsWindowsToolsWriteItIsRead() throws Exception {
        project.add("a.png", margined).add("atlas.properties", "\uFEFFtrim=true".getBytes(StandardCharsets.UTF_16LE));

        assertThat(trimmed()).containsExactly("a");
    }

    @Test
    void everyMistakeNamesFileLineAndWhatIsRight() throws Exception {
        project.addAll("ui/a.png")
                .add(
                        "ui/atlas.properties",
                        "frameDurtion=5\n\ntrim=yes\nextrude=2\nrotate=true\nbleed\npivot=middle\nexplode=tags\nstripWhitespace.png/flatten=true");

        assertThat(project.failure())
                .contains(
                        "ui/atlas.properties:1   \"frameDurtion\" is not a key of this file; the nearest one is \"frameDuration\"",
                        ":3   trim is \"yes\"; expected true or false",
                        ":4   extrude is \"2\"; expected at most the padding, which is 1",
                        ":5   rotate is true, but only <algorithm>tight</algorithm>",
                        ":6   \"bleed\" has no value",
                        ":7   pivot is \"middle\"",
                        ":8   explode is \"tags\"; expected one of none, slices, layers",
                        "the nearest one is \"flattenPaths\"");
    }

    @Test
    void aKeyForTheWholeAtlasIsSentToThePomAndAFarOneGetsNoSuggestion() throws Exception {
        project.addAll("a.png").add("atlas.properties", "square=true\nminwidht=8\nsmooth=true\n%regex[(a]/trim=true");

        assertThat(project.failure())
                .contains(
                        ":1   square holds for the whole atlas; set this in the POM, as <square>\n",
                        "the nearest one is \"minWidth\", which is set in the POM\n",
                        ":3   \"smooth\" is not a key of this file\n",
                        ":4   has the pattern %regex[(a], whose regular expression is not valid");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"phaser|cannot draw rotated", "libgdx,pixi|opposite directions"})
    void rotationThatAnExportCannotDrawIsRefused(String formats, String reason) throws Exception {
        assertThat(project.addAll("a.png")
                        .add("atlas.properties", "rotate=true")
                        .set("algorithm=tight formats=" + formats)
                        .failure())
                .contains(reason);
    }

    private List<String> trimmed() throws Exception {
        return project.baked().atlas.regions().values().stream()
                .filter(region -> region.width() < region.fullWidth())
                .map(SpriteRegion::name)
                .toList();
    }

    @Test
    void aRegularExpressionKeepsItsBackslashesAndEqualsSigns() throws Exception {
        project.addAll("hero1.png", "ui/Old.png", "ui/ok2.png", "fx3/x4.png")
                .add("atlas.properties", "%regex[\\D+\\.PNG]/exclude=true\n%regex[(?=f)\\w+]/exclude=true");

        assertThat(project.baked().atlas.regions()).containsOnlyKeys("hero1", "ui/ok2");
    }
}
