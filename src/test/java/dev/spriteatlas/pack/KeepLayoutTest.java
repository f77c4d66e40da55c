package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeepLayoutTest extends InProject {
    private static final String KEPT = "release/atlas.manifest";

    @BeforeEach
    void addSprites() throws IOException {
        project.set("algorithm=tight powerOfTwo=false mergeDuplicates maxWidth=66 maxHeight=66");
        for (int i = 0; i < 10; i++) {
            project.add("s" + i + ".png", Art.noise(20, 20, i));
        }
    }

    /** Bakes, and keeps every manifest as that of a release. */
    private Baked release() throws Exception {
        Baked baked = project.baked();
        for (Path file : Folders.files(project.classes())) {
            if (file.toString().endsWith(".manifest")) {
                Folders.write(project.base.resolve("release").resolve(file.getFileName()), Files.readAllBytes(file));
            }
        }
        project.set("keepLayout=" + KEPT);
        return baked;
    }

    private static String place(Baked baked, String name) {
        SpriteRegion region = baked.atlas.region(name);
        return region.page().index() + ":" + region.x() + "," + region.y();
    }

    private static List<String> sizes(Baked baked) {
        return baked.atlas.pages().stream()
                .map(page -> Words.size(page.width(), page.height()))
                .toList();
    }

    @Test
    void aNewSpriteGoesBelowTheLastPageAndLeavesTheOthersAsTheyWere() throws Exception {
        release();
        Map<String, String> before = project.outputs();

        Outcome outcome = project.add("a.png", Art.noise(10, 30, 99)).bake();

        assertThat(outcome.summary())
                .contains("since " + KEPT
                        + ": 0 sprites moved, 1 of 2 pages changed (atlas-2.png), a fresh layout would save");
        assertThat(project.outputs()).containsEntry("atlas.png", before.get("atlas.png"));
        assertThat(sizes(project.baked())).containsExactly("66x66", "22x54");
    }

    @Test
    void aNewSpriteTakesTheGapOfARemovedOneAndNoOldPixelStays() throws Exception {
        String gap = place(release(), "s4");
        Files.delete(project.sprite("s4.png"));

        Baked baked = project.add("z.png", Art.solid(5, 5, Art.RED)).baked();

        SpriteRegion z = baked.atlas.region("z");
        assertThat(place(baked, "z")).isEqualTo(gap);
        Art.assertSame(
                baked.page(0).crop(new Box(z.x(), z.y(), 20, 20)),
                Art.placed(Art.solid(5, 5, Art.RED), 0, 0, 20, 20),
                "the gap");
    }

    @Test
    void aNewSpriteTakesTheSnuggestGapOfAnyPageAndLeavesALargeOneWhole() throws Exception {
        project.add("large.png", Art.noise(64, 64, 50));
        Baked old = release();
        assertThat(place(old, "large")).startsWith("0:");
        assertThat(place(old, "s4")).startsWith("1:");
        Files.delete(project.sprite("large.png"));
        Files.delete(project.sprite("s4.png"));
        project.add("stays.png", Art.noise(40, 40, 51));
        release();

        Baked baked = project.add("z.png", Art.noise(19, 19, 52)).baked();

        assertThat(place(baked, "z")).isEqualTo(place(old, "s4"));
    }

    @Test
    void renamingSpritesOrTheirFolderChangesNoPage() throws Exception {
        release();
        Files.createDirectories(project.sprite("new"));
        for (int i = 1; i < 10; i++) {
            Files.move(project.sprite("s" + i + ".png"), project.sprite("new/s" + i + ".png"));
        }
        Files.move(project.sprite("s0.png"), project.sprite("zero.png"));

        assertThat(project.bake().summary()).contains("0 sprites moved, 0 of 2 pages changed");
    }

    @Test
    void mergedSpritesThatPartLeaveTheSlotToMostOfThem() throws Exception {
        project.add("a.png", Art.noise(20, 20, 3)).add("b.png", Art.noise(20, 20, 3));
        String shared = place(release(), "s3");

        assertThat(project.add("a.png", Art.noise(20, 20, 77)).warnings()).isEmpty();

        Baked baked = project.baked();
        assertThat(List.of(place(baked, "b"), place(baked, "s3")))
                .containsOnly(shared)
                .doesNotContain(place(baked, "a"));
        Art.assertSame(baked.pixels("a"), Art.noise(20, 20, 77), "a");
    }

    @Test
    void spritesThatBecomeEqualBothStayButANewTwinIsMerged() throws Exception {
        Baked old = release();

        Baked baked = project.add("s1.png", Art.noise(20, 20, 2))
                .add("twin.png", Art.noise(20, 20, 5))
                .baked();

        assertThat(place(baked, "s1")).isEqualTo(place(old, "s1"));
        assertThat(place(baked, "twin")).isEqualTo(place(old, "s5"));
    }

    @Test
    void aSpriteThatShrankMayGrowBackInALaterRelease() throws Exception {
        String home = place(release(), "s4");
        project.add("s4.png", Art.noise(9, 9, 4));
        release();

        assertThat(place(project.add("s4.png", Art.noise(20, 20, 4)).baked(), "s4"))
                .isEqualTo(home);
    }

    @Test
    void aSpriteThatOutgrowsItsSlotMovesAloneToAPageAsWideAsTheOthers() throws Exception {
        release();

        assertThat(project.add("s4.png", Art.noise(30, 8, 4)).bake().summary()).contains("1 sprite moved");
        assertThat(sizes(project.baked())).containsExactly("66x66", "22x22", "66x10");
    }

    @Test
    void anEmptiedPageStaysBeforeOthersAndGoesAtTheEnd() throws Exception {
        project.add("atlas.properties", "s0.png/pageGroup=a\ns1.png/pageGroup=b\ns2.png/pageGroup=c");
        project.set("formats=libgdx,pixi,phaser,starling,css preview");
        List<String> before = sizes(release());
        Files.delete(project.sprite("s0.png"));
        Files.delete(project.sprite("s2.png"));

        Baked baked = project.add("atlas.properties", "s1.png/pageGroup=b").baked();

        assertThat(sizes(baked)).isEqualTo(before.subList(0, 3));
        assertThat(baked.page(1).pixels()).containsOnly(0);
        assertThat(place(baked, "s1")).isEqualTo("2:1,1");
    }

    @Test
    void anAnimationForPixiMovesAsAWholeWhenItsPageIsFull() throws Exception {
        Files.move(project.sprite("s0.png"), project.sprite("a_0.png"));
        Files.move(project.sprite("s1.png"), project.sprite("a_1.png"));
        project.set("formats=pixi");
        release();

        Outcome outcome = project.add("a_2.png", Art.noise(20, 20, 50)).bake();

        Baked baked = project.baked();
        assertThat(outcome.summary()).contains("2 sprites moved");
        assertThat(outcome.warnings()).isEmpty();
        assertThat(Stream.of("a_0", "a_1", "a_2")
                        .map(name -> baked.atlas.region(name).page().index()))
                .containsOnly(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "padding=2",
                "maxWidth=44",
                "powerOfTwo maxWidth=128 maxHeight=128",
                "square minWidth=30",
                "pageGroup"
            })
    void placesThatTheSettingsNoLongerAllowGetOneWarning(String change) throws Exception {
        release();
        if (change.equals("pageGroup")) {
            project.add("atlas.properties", "s0.png/pageGroup=a");
        } else {
            project.set(change);
        }

        assertThat(project.warnings())
                .singleElement()
                .asString()
                .startsWith(KEPT + ": the present settings do not allow the ");
        Art.assertSame(project.baked().pixels("s0"), Art.noise(20, 20, 0), "s0");
    }

    @Test
    void eachVariantKeepsItsOwnLayoutAndANewScaleStartsAfresh() throws Exception {
        project.set("scales=1,0.5");
        release();

        String summary = project.set("scales=1,0.5,2")
                .add("a.png", Art.noise(12, 24, 99))
                .bake()
                .summary();

        assertThat(summary).contains(KEPT + ": 0 sprites moved", "release/atlas@0.5x.manifest: 0 sprites moved");
        Files.delete(project.base.resolve("release/atlas@0.5x.manifest"));
        assertThat(project.failure()).containsPattern("release/atlas@0.5x.manifest +does not exist");
    }

    @Test
    void aDraftForALiveAtlasKeepsTheLastLayoutAndTheNextPackReplacesIt() throws Exception {
        project.set("runtimePackage=game.atlas runtimeAdapters=libgdx-atlas draft");
        Baked first = project.baked();

        Outcome saved = project.add("a.png", Art.noise(30, 30, 99)).bake();

        assertThat(saved.summary()).contains("as a draft").doesNotContain("since");
        assertThat(place(project.baked(), "s0")).isEqualTo(place(first, "s0"));
        assertThat(project.set("draft=false").bake().summary()).contains("the last bake was a draft");
        TestProject clean = new TestProject(elsewhere).withSettingsOf(project);
        Folders.copy(project.sprites(), clean.sprites());
        assertThat(place(clean.baked(), "s0")).isNotEqualTo(place(first, "s0"));
        assertThat(project.results()).isEqualTo(clean.results());
        assertThat(project.results().keySet())
                .contains("classes/atlas.atlas")
                .filteredOn(file -> file.endsWith(".java"))
                .containsExactly(
                        "generated-sources/atlas/game/atlas/LiveAtlas.java",
                        "generated-sources/atlas/game/atlas/LiveBake.java",
                        "generated-sources/atlas/game/atlas/LiveRegions.java");
    }

    @Test
    void theKeptFileIsAnInput() throws Exception {
        release();
        project.add("a.png", Art.noise(10, 30, 99)).bake();
        assertThat(project.bake().summary()).startsWith("Up to date").contains("1 of 2 pages changed");

        release();

        assertThat(project.bake().summary()).contains("the kept layout " + KEPT + " changed", "0 of 2 pages changed");
    }

    @Test
    void aManifestAsGitOrAWindowsEditorSavesItIsStillWhole() throws Exception {
        release();
        Path kept = project.base.resolve(KEPT);
        Files.writeString(
                kept, "\uFEFF" + Files.readString(kept).replace("\n", "\r\n").strip());

        assertThat(project.bake().summary()).contains("0 of 2 pages changed");
    }

    @Test
    void aManifestOfTheFirstReleaseIsRead() throws Exception {
        Path released = Path.of("src/test/resources/released/v1").toAbsolutePath();
        Baked old = new Baked(released, "atlas");
        String name = old.atlas.regions().keySet().iterator().next();
        TestProject upgraded = new TestProject(elsewhere).set("trim keepLayout=" + released.resolve("atlas.manifest"));

        assertThat(place(upgraded.add(name + ".png", old.pixels(name)).baked(), name))
                .isEqualTo(place(old, name));
    }

    static Stream<Arguments> unusable() {
        return Stream.of(
                arguments((UnaryOperator<String>) text -> text.replace("x=1\t", "x=2\t"), "is damaged or was edited"),
                arguments(
                        (UnaryOperator<String>) text -> text.substring(0, text.length() / 2),
                        "is damaged or was edited"),
                arguments((UnaryOperator<String>) text -> "", "is no manifest of this plugin"),
                arguments((UnaryOperator<String>) text -> "Manifest-Version: 1.0", "is no manifest of this plugin"),
                arguments(
                        (UnaryOperator<String>) text -> text.replace("atlas\t1", "atlas\t2"),
                        "is a manifest of version 2"));
    }

    @ParameterizedTest
    @MethodSource("unusable")
    void aDamagedManifestIsAnError(UnaryOperator<String> damage, String reason) throws Exception {
        release();
        Files.writeString(project.base.resolve(KEPT), damage.apply(project.output("atlas.manifest")));

        assertThat(project.failure()).contains("1 kept layout cannot be used", KEPT, reason, "<keepLayout>");
    }

    @Test
    void aMissingOrForeignManifestIsAnErrorAndSoIsTheOutputItself() throws Exception {
        release();

        assertThat(project.set("name=ui").failure())
                .contains("belongs to another atlas than \"ui\": its first page is atlas.png");
        assertThat(project.set("name=atlas keepLayout=none.manifest").failure()).contains("does not exist");
        assertThat(project.set("keepLayout=release").failure()).contains("is a folder");
        assertThat(project.set("keepLayout=target/classes/atlas.manifest").failure())
                .contains("is written by this build");
        assertThat(new TestProject(elsewhere)
                        .addAll("x.png")
                        .set("keepLayout=" + project.base.resolve(KEPT))
                        .failure())
                .contains("it has none of these sprites");
    }
}
