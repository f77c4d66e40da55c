package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.geometry.Size;
import dev.spriteatlas.graphics.image.GridFinder;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.runtime.SpriteRegion;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Baked;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoundCellsTest extends InProject {
    /** Model-labelled: a language model read each grid from the picture. Any other picture of these packs has none. */
    private static final Map<String, String> TRUE_GRIDS = Map.ofEntries(
            Map.entry("bumper|boy-[23]|old-man|effects/3|fx/[1248]", "5x1"),
            Map.entry("fire-meat|chest|effects/1|fx/[67]", "4x1"),
            Map.entry("boy-1|hunter|warrior|effects/4|fx/5", "6x1"),
            Map.entry("fx/3", "7x1"),
            Map.entry("fragile-block|effects/2", "9x1"),
            Map.entry("npc/girl-2|font-number-40x40", "10x1"),
            Map.entry("girl-1", "11x1"),
            Map.entry("characters/4", "4x2"),
            Map.entry("dragon-man|insect-\\d", "5x2"),
            Map.entry("little-boy|bat-\\d", "7x2"),
            Map.entry("blacksmith", "7x3"),
            Map.entry("(dragon|pterodactyl)-\\d|monsters/\\d", "4x4"),
            Map.entry("(lizard|plant|turtle|(mini-)?tyrannosaurus)-\\d", "6x4"),
            Map.entry("characters/[123]", "4x7"),
            Map.entry("playable/(?!all).*", "6x7"),
            Map.entry("font-20x20", "15x8"),
            Map.entry("tileset", "28x40"),
            Map.entry("tileset-1", "58x35"));

    /** Discs of changing sizes, each in the middle of a cell. */
    private static Image discs(int columns, int rows, int width, int height) {
        Image sheet = new Image(columns * width, rows * height);
        for (int i = 0; i < sheet.pixels().length; i++) {
            int x = i % sheet.width();
            int y = i / sheet.width();
            double radius = Math.min(width, height) * (0.3 + 0.03 * ((x / width + y / height) % 4));
            boolean inside = Math.hypot(x % width + 0.5 - width / 2.0, y % height + 0.5 - height / 2.0) < radius;
            sheet.pixels()[i] = inside ? Image.rgba(x % 256, y % 256, 0, 255) : 0;
        }
        return sheet;
    }

    @ParameterizedTest
    @CsvSource({"6,7,31,24", "8,1,16,16", "1,3,40,20", "2,2,64,64"})
    void autoCutsAsTheLineThatItPrintsDoes(int columns, int rows, int width, int height) throws Exception {
        project.add("a/b.png", discs(columns, rows, width, height))
                .add("atlas.properties", "cells=auto")
                .bake();
        Map<String, String> found = project.outputs();
        String line = "a/b.png/cells=" + columns + "x" + rows;
        assertThat(project.log.lines).anyMatch(logged -> logged.endsWith("cells=auto found " + line));
        project.add("atlas.properties", line).bake();
        assertThat(project.outputs()).isEqualTo(found);
    }

    @Test
    void autoLeavesWholeWhatItIsNotSureOf() throws Exception {
        project.add("one.png", discs(1, 1, 64, 64))
                .add("wall.png", Art.opaqueNoise(64, 32, 1))
                .set("cells=auto");
        assertThat(project.warnings()).hasSize(2).allMatch(warning -> warning.contains("cells=auto is not sure"));
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("one", "wall");
    }

    @Test
    void islandsComeInReadingOrderAndANormalMapIsCutAlike() throws Exception {
        Image sheet = new Image(30, 30);
        List<Box> boxes =
                List.of(new Box(1, 3, 4, 6), new Box(9, 1, 5, 9), new Box(20, 6, 3, 3), new Box(2, 14, 20, 2));
        boxes.forEach(box -> sheet.paste(Art.noise(box.width(), box.height(), box.x()), box.x(), box.y()));
        Image normals = Art.opaqueNoise(30, 30, 5);
        Baked baked = project.add("a.png", sheet)
                .add("a_n.png", normals)
                .set("cells=islands normalMapSuffix=_n")
                .baked();
        Image page = Art.read(project.classes().resolve("atlas_n.png"));
        assertThat(baked.atlas.regions()).hasSize(boxes.size());
        for (int i = 0; i < boxes.size(); i++) {
            SpriteRegion region = baked.atlas.region("a_" + i);
            Art.assertSame(baked.pixels(region.name()), sheet.crop(boxes.get(i)), region.name());
            Art.assertSame(
                    page.crop(new Box(region.x(), region.y(), region.width(), region.height())),
                    normals.crop(boxes.get(i)),
                    "its map");
        }
    }

    @Test
    void autoFindsTheGridsOfTwoRealPacksAndSeldomCutsWrongly() throws Exception {
        int sheets = 0;
        int found = 0;
        List<String> wrong = new ArrayList<>();
        for (String pack : List.of("prehistoric-platformer", "ninja-adventure")) {
            for (Path file : Folders.files(Corpus.folder(pack))) {
                String path = file.toUri().getPath();
                if (path.endsWith(".png")) {
                    Optional<String> truth = TRUE_GRIDS.entrySet().stream()
                            .filter(entry -> path.matches(".*/(" + entry.getKey() + ")\\.png"))
                            .map(Map.Entry::getValue)
                            .findAny();
                    Optional<String> grid = GridFinder.find(Art.read(file)).map(Size::toString);
                    sheets += truth.isPresent() ? 1 : 0;
                    found += truth.isPresent() && grid.equals(truth) ? 1 : 0;
                    grid.filter(unused -> !grid.equals(truth)).ifPresent(cut -> wrong.add(path + " " + cut));
                }
            }
        }
        System.out.println(
                "cells=auto: " + found + " of " + sheets + " grids found, and " + wrong.size() + " cut wrongly");
        assertThat(found).isGreaterThan(50).isGreaterThanOrEqualTo((int) Math.ceil(0.85 * sheets));
        assertThat(wrong).hasSizeLessThanOrEqualTo((int) (0.03 * sheets));
    }

    @Test
    void aSmallTileIsNotCutIntoItsPebbles() {
        assertThat(GridFinder.find(discs(2, 2, 8, 8))).isEmpty();
        assertThat(GridFinder.find(discs(2, 1, 8, 9))).isEmpty();
        assertThat(GridFinder.find(discs(4, 1, 8, 8))).contains(new Size(4, 1));
    }

    @ParameterizedTest
    @CsvSource({"640,360,300,1", "320,240,200,1", "256,256,400,1", "512,512,150,2", "640,360,60,2"})
    void scatteredSpecksAreOnePicture(int width, int height, int specks, int side) {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            Image sky = new Image(width, height);
            for (int i = 0; i < specks; i++) {
                sky.paste(Art.opaqueNoise(side, side, i), random.nextInt(width - side), random.nextInt(height - side));
            }
            assertThat(GridFinder.find(sky)).as("seed " + seed).isEmpty();
        }
    }

    @Test
    void aRealStarfieldIsOnePicture() throws Exception {
        assertThat(GridFinder.find(Art.read(Corpus.folder("faults").resolve("auto-starfield/stars.png"))))
                .isEmpty();
    }

    @Test
    void smallSpritesInLargeCellsAreStillFound() {
        Image sheet = new Image(4 * 37, 37);
        for (int cell = 0; cell < 4; cell++) {
            sheet.paste(Art.opaqueNoise(5, 5, cell), 37 * cell + 16, 16);
        }
        assertThat(GridFinder.find(sheet)).contains(new Size(4, 1));
    }
}
