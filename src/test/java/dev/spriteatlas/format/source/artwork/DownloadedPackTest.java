package dev.spriteatlas.format.source.artwork;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.GdxAtlas;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DownloadedPackTest extends InProject {
    @Test
    void ninjaAdventureNeedsOnlyTheLinesInTheManual() throws Exception {
        Matcher lines = Pattern.compile("(?s)```properties\n(# Ninja Adventure.*?)```")
                .matcher(Files.readString(Path.of("docs/sources.md")));
        assertThat(lines.find()).isTrue();
        assertThat(lines.group(1).lines()).hasSizeLessThanOrEqualTo(10);
        Folders.copy(Corpus.folder("ninja-adventure"), project.sprites());
        project.add("atlas.properties", lines.group(1)).set("formats=libgdx trim mergeDuplicates");

        assertThat(project.warnings()).isEmpty();

        Baked baked = project.baked();
        GdxAtlas gdx = new GdxAtlas(project.classes().resolve("atlas.atlas"));
        Image hero = Art.read(project.sprite("characters/1.png"));
        List<String> directions = List.of("down", "up", "left", "right");
        for (int column = 0; column < 4; column++) {
            assertThat(gdx.find("characters/1/" + directions.get(column))).hasSize(4);
            assertThat(gdx.find("characters/4/" + directions.get(column))).hasSize(2);
            assertThat(gdx.find("monsters/2/" + directions.get(column))).hasSize(4);
            Art.assertLooksSame(
                    gdx.pixels(
                            gdx.find("characters/1/" + directions.get(column)).get(3)),
                    hero.crop(new Box(16 * column, 48, 16, 16)),
                    "a step");
        }
        assertThat(baked.frames("fx/3")).hasSizeGreaterThan(4);
        assertThat(baked.frames("background-elements/flag").stream()
                        .map(frame -> baked.pixels(frame).digest())
                        .distinct())
                .hasSizeGreaterThan(1);
        assertThat(baked.atlas.region("background-elements/tileset_29").fullWidth())
                .isEqualTo(16);
    }
}
