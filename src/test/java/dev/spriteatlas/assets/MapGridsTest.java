package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.runtime.TileMap;
import dev.spriteatlas.testing.Maps;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapGridsTest extends InAssets {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            hexagonal  | staggeraxis='x' staggerindex='even' hexsidelength='2' | x,even,2,0,0
            staggered  | hexsidelength='2'                                     | y,odd,0,0,0
            oblique    | skewx='3' skewy='-1'                                  | ,,0,3,-1
            orthogonal | staggeraxis='x' skewx='3'                             | ,,0,0,0
            """)
    void theReaderGivesTheShapeOfTheGrid(String orientation, String attributes, String expected) throws Exception {
        add(
                "a.tmx",
                Maps.tmx(
                        "orientation='" + orientation + "' width='3' height='2' tilewidth='4' tileheight='4' "
                                + attributes,
                        EMBEDDED));
        TileMap map = map("a.tmx");
        assertThat(map.staggerAxis() + "," + map.staggerIndex() + "," + map.hexSideLength() + "," + map.skewX() + ","
                        + map.skewY())
                .isEqualTo(expected);
    }
}
