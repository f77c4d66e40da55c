package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TiledFile;
import dev.spriteatlas.graphics.geometry.Box;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Maps;
import dev.spriteatlas.testing.OddFiles;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileImagesTest extends InAssets {
    private static final String ALL_SIX = Maps.layer("a", 1, 2, 3, 4, 5, 6);

    private Element tilesetOf(String name) throws Exception {
        return TiledFile.of(project.classes().resolve(name), name)
                .read()
                .all("tileset")
                .get(0);
    }

    private static int number(Element element, String key) {
        return Integer.parseInt(element.text(key));
    }

    private Image imageOf(Element holder) throws Exception {
        return output(holder.child("image").orElseThrow().text("source"));
    }

    /** Where an engine finds a tile. */
    private static Box cell(Element tileset, int id) {
        int side = number(tileset, "tilewidth");
        int pitch = side + number(tileset, "spacing");
        int columns = number(tileset, "columns");
        int margin = number(tileset, "margin");
        return new Box(margin + id % columns * pitch, margin + id / columns * pitch, side, side);
    }

    private static void assertBordered(Image baked, Box place, Image tile, int border) {
        assertThat(List.of(place.width(), place.height())).containsExactly(tile.width(), tile.height());
        for (int y = -border; y < tile.height() + border; y++) {
            for (int x = -border; x < tile.width() + border; x++) {
                assertThat(baked.get(place.x() + x, place.y() + y))
                        .isEqualTo(tile.get(
                                Math.max(0, Math.min(tile.width() - 1, x)),
                                Math.max(0, Math.min(tile.height() - 1, y))));
            }
        }
    }

    private void assertShows(String name, Image source, int side, int columns, int border, int... ids)
            throws Exception {
        Element tileset = tilesetOf(name);
        Image baked = imageOf(tileset);
        for (int id : ids) {
            assertBordered(
                    baked,
                    cell(tileset, id),
                    source.crop(new Box(id % columns * side, id / columns * side, side, side)),
                    border);
        }
    }

    private static String sheet(String attributes, String image) {
        return "<tileset firstgid='1' name='t' " + attributes + "><image source='tiles.png' " + image + "/></tileset>";
    }

    @ParameterizedTest
    @CsvSource({"columns='3',width='12' height='8'", "columns='3',''", "'',width='12'"})
    void aWidenedImageKeepsTheTilesThatWerePainted(String columns, String size) throws Exception {
        Image wider = Art.opaqueNoise(20, 12, 3);
        add("tiles.png", Art.png(wider));
        add("m.tmx", Maps.tmx(sheet("tilewidth='4' tileheight='4' " + columns, size) + ALL_SIX));

        assertThat(warnings()).singleElement().asString().contains("saved with 3 columns", "now has 5");
        assertShows("m.tmx", wider, 4, 3, 2, 0, 1, 2, 3, 4, 5, 8);
    }

    @Test
    void aNarrowedImageFailsOnlyAMapThatShowsALostColumn() throws Exception {
        Image narrower = Art.opaqueNoise(8, 8, 3);
        add("tiles.png", Art.png(narrower));
        add("m.tmx", Maps.tmx(EMBEDDED + Maps.layer("a", 1, 2, 0, 4, 5, 0)));
        bake();
        assertShows("m.tmx", narrower, 4, 3, 2, 0, 1, 3, 4);

        add("m.tmx", Maps.tmx(EMBEDDED + ALL_SIX));
        assertThat(failure()).containsOnlyOnce("a column that is gone").doesNotContain("which no tileset has");
    }

    @Test
    void tilesetsThatCountAlikeShareAnImageAndOthersGetTheirOwn() throws Exception {
        add("a.tmx", Maps.tmx(EMBEDDED));
        add("b.tmx", Maps.tmx(sheet("tilewidth='4' tileheight='4'", "")));
        bake();
        assertThat(project.outputs().keySet())
                .filteredOn(name -> name.endsWith(".png"))
                .containsExactly("tiles.png");

        add("b.tmx", Maps.tmx(sheet("tilewidth='4' tileheight='4' columns='2'", "")));
        bake();
        assertShows("a.tmx", TILES, 4, 3, 2, 2, 3);
        assertShows("b.tmx", TILES, 4, 2, 2, 2, 3);
    }

    @Test
    void partsOfOneImageGetBordersAndTheirRectanglesMove() throws Exception {
        List<Box> parts = List.of(
                new Box(0, 0, 4, 4),
                new Box(4, 0, 3, 8),
                new Box(2, 2, 5, 3),
                new Box(0, 0, 4, 4),
                new Box(9, 5, 9, 9));
        StringBuilder tiles = new StringBuilder();
        for (int id = 0; id < parts.size(); id++) {
            Box part = parts.get(id);
            tiles.append("<tile id='%d' x='%d' y='%d' width='%d' height='%d'><image source='tiles.png'/></tile>"
                    .formatted(id, part.x(), part.y(), part.width(), part.height()));
        }
        add(
                "m.tmx",
                Maps.tmx("<tileset firstgid='1' tilewidth='4' tileheight='4'>" + tiles
                        + "<tile id='5'><image source='tiles.png'/></tile></tileset>" + ALL_SIX));
        bake();

        List<Box> shown = List.of(
                parts.get(0), parts.get(1), parts.get(2), parts.get(3), new Box(9, 5, 3, 3), new Box(0, 0, 12, 8));
        for (int id = 0; id < shown.size(); id++) {
            Element tile = tilesetOf("m.tmx").children("tile").get(id);
            Box place = new Box(number(tile, "x"), number(tile, "y"), number(tile, "width"), number(tile, "height"));
            assertBordered(imageOf(tile), place, TILES.crop(shown.get(id)), 2);
            assertThat(project.classes().resolve("m.tmx.baked"))
                    .content()
                    .contains("x=%d\ty=%d\tw=%d\th=%d".formatted(place.x(), place.y(), place.width(), place.height()));
        }
        add("other.txt", "changed");
        assertThat(bake().toString()).contains("baked 1 file");
    }

    @Test
    void aFlawedTilesetThatNoTileUsesCostsTheOthersNothing() throws Exception {
        add(
                "m.tmx",
                Maps.tmx(EMBEDDED
                        + "<tileset firstgid='9'><tile id='0' x='left'><image source='tiles.png'/></tile></tileset>"
                        + ALL_SIX));

        assertThat(warnings()).singleElement().asString().contains("x=\"left\"");
        assertShows("m.tmx", TILES, 4, 3, 2, 0, 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    void exifDataTurnsNoImageOfAMap(int orientation) throws Exception {
        add("stored.jpg", OddFiles.turnedJpeg(1));
        add("cut.jpg", OddFiles.turnedJpeg(orientation));
        add("whole.jpg", OddFiles.turnedJpeg(orientation));
        add(
                "m.tmx",
                Maps.tmx(
                        "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='cut.jpg'/></tileset><imagelayer><image source='whole.jpg'/></imagelayer>"));
        settings.put("tileExtrude", "0");
        bake();

        Art.assertLooksSame(output("cut.png"), output("stored.jpg"), "the tileset");
        Art.assertLooksSame(output("whole.png"), output("stored.jpg"), "the image layer");
    }

    @ParameterizedTest
    @CsvSource({"16,4096,2", "4096,48,2", "16,4016,2", "3504,3504,1"})
    void theBakedImageStaysWithin4096(int width, int height, int border) throws Exception {
        int count = width / 16 * (height / 16);
        Image source = new Image(width, height);
        source.paste(Art.opaqueNoise(16, 32, 1), 0, 0);
        source.paste(Art.opaqueNoise(16, 16, 2), width - 16, height - 16);
        add("tiles.png", Art.png(source));
        add("m.tmx", Maps.tmx(sheet("tilewidth='16' tileheight='16'", "")));

        assertThat(warnings()).hasSize(2 - border).allMatch(warning -> warning.contains("a border of 1 instead of 2"));
        Image baked = output("tiles.png");
        assertThat(Math.max(baked.width(), baked.height())).isLessThanOrEqualTo(4096);
        assertThat(number(tilesetOf("m.tmx"), "tilecount")).isEqualTo(count);
        assertShows("m.tmx", source, 16, width / 16, border, 0, width / 16, count - 1);
    }

    @ParameterizedTest
    @CsvSource({
        "columns='3' tilecount='6',width='16' height='11'",
        "columns='3' tilecount='6',''",
        "columns='2' tilecount='2',width='12' height='8'"
    })
    void anImageThatLostItsSpacingIsNamedOnceAsTheCause(String counts, String size) throws Exception {
        add("t.tsx", sheet("tilewidth='4' tileheight='4' margin='1' spacing='1' " + counts, size));
        add("a.tmx", Maps.tmx("<tileset firstgid='1' source='t.tsx'/>" + ALL_SIX + ALL_SIX));
        add("b.tmx", Maps.tmx("<tileset firstgid='1' source='t.tsx'/>" + ALL_SIX));

        assertThat(failure())
                .startsWith("1 tileset does not fit its image")
                .containsOnlyOnce(
                        "has margin 1 and spacing 1, but its image of 12x8 holds 3x2 tiles of 4x4 with nothing between them")
                .doesNotContain("which no tileset has");
    }

    @Test
    void anImageThatAnotherToolPaddedIsBakedOnceTheTilesetSaysSo() throws Exception {
        add("m.tmx", Maps.tmx(EMBEDDED + ALL_SIX));
        settings.put("tileExtrude", "1");
        bake();
        add("tiles.png", Art.png(output("tiles.png")));
        settings.remove("tileExtrude");
        assertThat(failure()).contains("expected margin 1 and spacing 2");

        add("m.tmx", Maps.tmx(EMBEDDED.replace("name='t'", "name='t' margin='1' spacing='2'") + ALL_SIX));
        assertThat(warnings()).isEmpty();
        assertShows("m.tmx", TILES, 4, 3, 2, 0, 1, 2, 3, 4, 5);
    }
}
