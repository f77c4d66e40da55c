package dev.spriteatlas.pack.unpack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TestProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnpackTest extends InProject {
    private Path folder() {
        return elsewhere.resolve("sprites");
    }

    private List<String> unpack(Path source, String... options) throws Exception {
        Map<String, String> typed =
                new HashMap<>(Map.of("sourceDirectory", source.toString(), "outputDirectory", folder().toString()));
        Stream.of(options).map(option -> option.split("=")).forEach(pair -> typed.put(pair[0], pair[1]));
        return TestProject.worded(new Unpacker(project.request().project(), typed, project.host())
                .run()
                .warnings());
    }

    private void assertPacksAs(Baked expected) throws Exception {
        Baked again = new TestProject(elsewhere).from(folder()).baked();
        assertThat(again.atlas.regions().keySet())
                .isEqualTo(expected.atlas.regions().keySet());
        for (SpriteRegion region : expected.atlas.regions().values()) {
            SpriteRegion other = again.atlas.region(region.name());
            Art.assertSame(again.pixels(region.name()), expected.pixels(region.name()), region.name());
            assertThat(other.split().orElse(null))
                    .as(region.name())
                    .isEqualTo(region.split().orElse(null));
            assertThat(other.pad().or(other::split).orElse(null))
                    .as(region.name())
                    .isEqualTo(region.pad().or(region::split).orElse(null));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"target/classes/atlas.manifest", "target/classes/atlas.atlas", "src/main/sprites"})
    void packingAgainGivesEveryPixelAndNinePatch(String source) throws Exception {
        project.add("ui/ok.9.png", Art.ninePatch(".##..", "..#.", "####.", "...."))
                .add("ui/bar.9.png", Art.ninePatch(".#.", "..", "...", ".."));
        project.add("pole.png", Art.placed(Art.noise(3, 50, 1), 2, 1, 9, 60))
                .add("blank.png", new Image(3, 2))
                .addAll("é/walk_1.png", "a.png");
        project.add("atlas.properties", "trim=true");
        Baked packed = project.set("algorithm=tight rotate maxWidth=64 maxHeight=8 formats=libgdx")
                .baked();
        unpack(project.base.resolve(source), source.endsWith(".atlas") ? "partName={part}" : "threads=1");
        assertThat(packed.atlas.region("pole").rotation()).isNotEqualTo(SpriteRegion.Rotation.NONE);
        assertThat(packed.atlas.pages()).hasSizeGreaterThan(1);
        assertPacksAs(packed);
    }

    @Test
    void oneFileIsCutByTheOptionsAndItsNeighboursAreLeftAlone() throws Exception {
        project.add("hero.png", Art.noise(8, 4, 1)).add("broken.png", "no picture");
        assertThat(unpack(project.sprite("hero.png"), "cells=2x1")).isEmpty();
        assertThat(Folders.hashes(folder())).containsOnlyKeys("hero_0.png", "hero_1.png");
    }

    @Test
    void itReplacesNoFileAndThenWritesNone() throws Exception {
        project.addAll("a.png", "b.png");
        Path mine = Folders.write(folder().resolve("b.png"), "mine".getBytes(UTF_8));
        assertThatThrownBy(() -> unpack(project.sprites()))
                .hasMessageContaining("1 file is in the way")
                .hasMessageContaining("b.png");
        assertThat(Folders.files(folder())).containsExactly(mine);
        assertThat(mine).hasContent("mine");
    }

    @Test
    void noNameLeadsOutOfTheFolder() throws Exception {
        project.addAll("s.png")
                .add(
                        "s.xml",
                        "<TextureAtlas imagePath='s.png'><SubTexture name='../../a:b' x='0' y='0' width='2' height='2'/></TextureAtlas>");
        assertThat(unpack(project.sprite("s.xml"), "partName={part}"))
                .singleElement()
                .asString()
                .contains("a:b as a_b");
        assertThat(Folders.files(elsewhere)).containsExactly(folder().resolve("a_b.png"));
    }

    @Test
    void whatAPngCannotHoldIsNamed() throws Exception {
        project.addAll("a.png").set("pivot=0.5,1").bake();
        assertThat(unpack(project.classes().resolve("atlas.manifest"))).containsExactly(Unpacker.ONLY_PIXELS);
    }

    @Test
    void aMissingPageIsNamed() throws Exception {
        project.addAll("a.png").bake();
        Files.delete(project.classes().resolve("atlas.png"));
        assertThatThrownBy(() -> unpack(project.classes().resolve("atlas.manifest")))
                .hasMessageContaining("target/classes/atlas.png");
    }

    @Test
    void realSkinsComeBack() throws Exception {
        Baked packed =
                project.from(Corpus.folder("ui-skins")).set("alsoRead=sheets").baked();
        unpack(project.sprites(), "alsoRead=sheets");
        assertThat(packed.atlas.regions().values())
                .anyMatch(region -> region.split().isPresent());
        assertPacksAs(packed);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"supertux-creatures", "pingus", "dawnlike", "wesnoth-units"})
    void realSetsComeBackFromADenseAtlas(String set) throws Exception {
        Baked packed = project.from(Corpus.spriteSet(set))
                .set("algorithm=tight trim rotate mergeDuplicates")
                .baked();
        unpack(project.classes().resolve("atlas.manifest"));
        assertPacksAs(packed);
    }

    @Test
    void pagesMayBeWebp() throws Exception {
        project.add("a.png", Art.opaqueNoise(5, 4, 1)).set("pageFormat=webp").bake();
        unpack(project.classes().resolve("atlas.manifest"));
        Art.assertSame(Art.read(folder().resolve("a.png")), Art.opaqueNoise(5, 4, 1), "a");
    }

    @Test
    void aMissingSourceIsNamedWithoutTheOptionsOfPack() {
        assertThatThrownBy(() -> unpack(project.sprite("typo.atlas")))
                .hasMessageContaining("typo.atlas")
                .hasMessageContaining("does not exist")
                .hasMessageNotContaining("failIfEmpty");
    }

    @Test
    void anImageFindsADescriptionOfAnotherName() throws Exception {
        project.addAll("image.png")
                .add("broken.json", "{")
                .add(
                        "skin.xml",
                        "<TextureAtlas imagePath='image.png'><SubTexture name='ok' x='0' y='0' width='2' height='2'/></TextureAtlas>");
        assertThat(unpack(project.sprite("image.png"))).isEmpty();
        assertThat(Folders.files(folder())).containsExactly(folder().resolve("skin/ok.png"));
    }
}
