package dev.spriteatlas.format.source.aseprite;

import static dev.spriteatlas.testing.Art.BLACK;
import static dev.spriteatlas.testing.Art.BLUE;
import static dev.spriteatlas.testing.Art.GREEN;
import static dev.spriteatlas.testing.Art.RED;
import static dev.spriteatlas.testing.AsepriteWriter.BACKGROUND;
import static dev.spriteatlas.testing.AsepriteWriter.REFERENCE;
import static dev.spriteatlas.testing.AsepriteWriter.VISIBLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderingTest {
    private static final int COMPOSED = 3;
    private static final int MULTIPLY = 1;

    @Test
    void rawCelsOfEveryDepth() throws Exception {
        assertThat(render(one().layer("a").rawCel(0, 1, 1, 1, 2, 3, 4), 0)).containsExactly(Image.rgba(1, 2, 3, 4));
        assertThat(render(one().depth(16, 0).layer("a").rawCel(0, 1, 1, 128, 9), 0))
                .containsExactly(Image.rgba(128, 128, 128, 9));
    }

    @Test
    void celsAreClippedAndUnknownChunksSkipped() throws Exception {
        assertThat(render(
                        new AsepriteWriter(2, 1)
                                .unknownChunk()
                                .layer("a")
                                .cel(0, -1, -1, Art.of(2, BLUE, BLUE, GREEN, RED)),
                        0))
                .containsExactly(RED, 0);
    }

    @Test
    void aLinkedCelBorrowsPixelsButNotItsPlace() throws Exception {
        AsepriteWriter file = new AsepriteWriter(2, 1)
                .layer("a")
                .cel(0, 0, 0, dot(RED))
                .frame(9)
                .linkedCel(0, 1, 0, 0)
                .frame(9)
                .linkedCel(0, 0, 0, 7);

        assertThat(render(file, 1)).containsExactly(0, RED);
        assertThat(render(file, 2)).containsOnly(0);
    }

    @Test
    void aPaletteLastsFromItsFrameOnAndLinkedIndicesUseIt() throws Exception {
        AsepriteWriter file = new AsepriteWriter(4, 1)
                .depth(8, 2)
                .palette(3, 0, RED, GREEN, BLUE)
                .layer("a")
                .rawCel(0, 4, 1, 0, 1, 2, 3)
                .frame(9)
                .linkedCel(0, 0, 0, 0)
                .palette(3, 1, BLACK)
                .oldPalette(4, 9, 9, 9)
                .frame(9)
                .linkedCel(0, 0, 0, 0);

        assertThat(render(file, 0)).containsExactly(RED, GREEN, 0, 0);
        assertThat(render(file, 2)).containsExactly(RED, BLACK, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"4,63,32,1", "17,255,130,4", "11,255,130,4"})
    void oldPalettes(int chunkType, int red, int green, int blue) throws Exception {
        assertThat(render(
                        one().depth(8, 5)
                                .oldPalette(chunkType, 63, 32, 1)
                                .layer("a")
                                .rawCel(0, 1, 1, 0),
                        0))
                .containsExactly(Image.rgba(red, green, blue, 255));
    }

    @Test
    void theTransparentIndexIsOpaqueOnlyOnAVisibleBackground() throws Exception {
        assertThat(render(
                        one().depth(8, 0)
                                .palette(1, 0, BLUE)
                                .layer("b", VISIBLE | BACKGROUND, 0, 0, 0)
                                .rawCel(0, 1, 1, 0),
                        0))
                .containsExactly(BLUE);
        assertThat(render(
                        one().depth(8, 0)
                                .palette(1, 0, BLUE)
                                .layer("b", BACKGROUND, 0, 0, 0)
                                .rawCel(0, 1, 1, 0),
                        0))
                .containsExactly(0);
    }

    @Test
    void referenceLayersAndLayersInHiddenGroupsAreLeftOut() throws Exception {
        AsepriteWriter file = one().layer("a")
                .layer("ref", VISIBLE | REFERENCE, 0, 0, 255)
                .group("g", 0, 0, 0, 0)
                .group("h", VISIBLE, 1, 0, 0)
                .layer("in", VISIBLE, 2, 0, 255);

        assertThat(render(file.cel(0, 0, 0, dot(RED)).cel(1, 0, 0, dot(GREEN)).cel(4, 0, 0, dot(BLUE)), 0))
                .containsExactly(RED);
    }

    @Test
    void layerOpacityCountsOnlyWithItsHeaderFlag() throws Exception {
        AsepriteWriter file = one().layer("a", VISIBLE, 0, 0, 128).cel(0, 0, 0, 128, 0, dot(RED));

        assertThat(render(file, 0)).containsExactly(Image.rgba(255, 0, 0, 64));
        assertThat(render(file.flags(0), 0)).containsExactly(Image.rgba(255, 0, 0, 128));
    }

    @Test
    void aComposedGroupIsOneImageWithItsOwnOpacity() throws Exception {
        AsepriteWriter file = one().group("g", VISIBLE, 0, 0, 128)
                .layer("a", VISIBLE, 1, 0, 255)
                .layer("b", VISIBLE, 1, 0, 255)
                .cel(1, 0, 0, dot(RED))
                .cel(2, 0, 0, dot(BLUE));

        assertThat(render(file, 0)).containsExactly(BLUE);
        assertThat(render(file.flags(COMPOSED), 0)).containsExactly(Image.rgba(0, 0, 255, 128));
    }

    @Test
    void aComposedGroupIsolatesItsChildrensBlendModes() throws Exception {
        AsepriteWriter file = one().layer("below")
                .group("g", VISIBLE, 0, 0, 255)
                .layer("a", VISIBLE, 1, MULTIPLY, 255)
                .cel(0, 0, 0, dot(RED))
                .cel(2, 0, 0, dot(GREEN));

        assertThat(render(file, 0)).containsExactly(BLACK);
        assertThat(render(file.flags(COMPOSED), 0)).containsExactly(GREEN);
    }

    @Test
    void aZIndexLeavesItsGroupOnlyWhereGroupsPassThrough() throws Exception {
        AsepriteWriter file = one().group("g", VISIBLE, 0, 0, 255)
                .layer("a", VISIBLE, 1, 0, 255)
                .layer("top")
                .cel(1, 0, 0, 255, 1, dot(RED))
                .cel(2, 0, 0, dot(BLUE));

        assertThat(render(file, 0)).containsExactly(RED);
        assertThat(render(file.flags(COMPOSED), 0)).containsExactly(BLUE);
    }

    /**
     * (200, 100, 50) under (60, 160, 220), worked out from each mode's formula: first opaque, and then with alphas of 150
     * and 180 on a layer of opacity 200, where Aseprite mixes twice and so differs from the W3C's formula.
     */
    @ParameterizedTest
    @CsvSource({
        "0,3ca0dcff,6a8ca5d0",
        "1,2f3f2bff,645d4fd0",
        "2,d5c5e3ff,b49ea8d0",
        "3,ab7d56ff,a07b63d0",
        "4,3c6432ff,6a6f52d0",
        "5,c8a0dcff,ae8ca5d0",
        "6,ffffffff,c9bbb6d0",
        "7,150811ff,564242d0",
        "8,5e8cc7ff,7b829bd0",
        "9,b17360ff,a37669d0",
        "10,8c3caaff,915c8cd0",
        "11,a686b8ff,9d8093d0",
        "12,3492caff,65869cd0",
        "13,cd622dff,b06e50d0",
        "14,2f93cfff,64869fd0",
        "15,d4703eff,b47558d0",
        "16,ffffffff,c9bbb6d0",
        "17,8c0000ff,913f3ad0",
        "18,ff9f3aff,c98b55d0"
    })
    void blendModes(int mode, String opaque, String translucent) throws Exception {
        assertThat(blend(mode, 255, 255, 255)).isEqualTo(opaque);
        assertThat(blend(mode, 150, 180, 200)).isEqualTo(translucent);
    }

    private String blend(int mode, int backdropAlpha, int sourceAlpha, int opacity) throws Exception {
        AsepriteWriter file = one().layer("a")
                .layer("b", VISIBLE, 0, mode, opacity)
                .cel(0, 0, 0, dot(Image.rgba(200, 100, 50, backdropAlpha)))
                .cel(1, 0, 0, dot(Image.rgba(60, 160, 220, sourceAlpha)));
        return HexFormat.of().toHexDigits(Integer.reverseBytes(render(file, 0)[0]));
    }

    @ParameterizedTest
    @CsvSource({"0,abcd", "4,badc", "2,cdab", "6,dcba", "1,acbd", "5,cadb", "3,bdac", "7,dbca"})
    void tilesAreTransposedFirstAndThenMirrored(int flips, String expected) throws Exception {
        Image tile = Art.of(2, "abcd".chars().map(c -> c | Image.OPAQUE).toArray());
        AsepriteWriter file = new AsepriteWriter(2, 2)
                .tileset(6, new Image(2, 2), tile)
                .tilemapLayer("map")
                .tilemapCel(0, 1, (flips << 29) | 1);

        assertThat(render(file, 0))
                .containsExactly(expected.chars().map(c -> c | Image.OPAQUE).toArray());
    }

    @Test
    void whichTileIsEmptyDependsOnTheTilesetsFlag() throws Exception {
        assertThat(render(
                        new AsepriteWriter(3, 1)
                                .tileset(6, dot(RED), dot(BLUE))
                                .tilemapLayer("m")
                                .tilemapCel(0, 3, 0, 1, 2),
                        0))
                .containsExactly(0, BLUE, 0);
        assertThat(render(
                        new AsepriteWriter(2, 1)
                                .tileset(2, dot(RED))
                                .tilemapLayer("m")
                                .tilemapCel(0, 2, 0, -1),
                        0))
                .containsExactly(RED, 0);
    }

    @Test
    void anExternalTilesetIsRefused() {
        assertThatThrownBy(() ->
                        render(one().tileset(1, dot(RED)).tilemapLayer("m").tilemapCel(0, 1, 0), 0))
                .hasMessageContaining("\"tiles\" is external");
    }

    @Test
    void everyTruncationAndDamagedPixelsAreRefused() {
        byte[] file =
                AsepriteWriter.animation(Art.noise(3, 3, 1), Art.noise(3, 3, 2)).toBytes();
        for (int length = 0; length < file.length; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> render(cut, 1))
                    .isInstanceOf(FormatException.class)
                    .hasMessageContaining("truncated");
        }
        file[file.length - 12] ^= 1;
        assertThatThrownBy(() -> render(file, 1))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("compressed pixels");
    }

    private static AsepriteWriter one() {
        return new AsepriteWriter(1, 1);
    }

    private static Image dot(int pixel) {
        return Art.solid(1, 1, pixel);
    }

    private static int[] render(AsepriteWriter writer, int frame) throws FormatException {
        return render(writer.toBytes(), frame);
    }

    private static int[] render(byte[] bytes, int frame) throws FormatException {
        AsepriteFile file = AsepriteFile.parse(bytes, 1 << 20);
        return file.render(frame, file.shownLayers(layer -> false)).pixels();
    }
}
