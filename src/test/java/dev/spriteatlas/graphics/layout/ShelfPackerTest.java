package dev.spriteatlas.graphics.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShelfPackerTest {

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            smallest area, then squarer, then wider | 16x16 16x16       |    | 4096 | 4096 | true  | 32x16
            a squarer page wins a tie               | 8x8 8x8 8x8 8x8   |    | 4096 | 4096 | true  | 16x16
            an exact power of two stays             | 10x32             | 64 | 4096 | 4096 | true  | 64x32
            a fixed width is exact                  | 10x33             | 50 | 16   | 4096 | true  | 50x64
            a maximum counts as the power below     | 40x40 40x40       |    | 100  | 100  | true  | 64x64 64x64
            the last page is laid out afresh        | 64x64 10x10       |    | 64   | 64   | true  | 64x64 16x16
            full pages have the full width          | 20x64 60x60       |    | 64   | 64   | true  | 64x64 64x64
            pages are cropped to what they use      | 30x20 30x20 30x20 |    | 100  | 30   | false | 90x20
            cropping keeps a fixed width            | 30x20             | 50 | 100  | 100  | false | 50x20
            """)
    void pageSizes(
            String rule, String sizes, Integer width, int maxWidth, int maxHeight, boolean powerOfTwo, String expected)
            throws Exception {
        PageRules rules = PageRules.of(
                width == null ? OptionalInt.empty() : OptionalInt.of(width), maxWidth, maxHeight, powerOfTwo, 1);

        assertThat(Algorithm.SHELF.layOut(slots(sizes), rules))
                .map(page -> page.width() + "x" + page.height())
                .containsExactly(expected.split(" "));
    }

    @Test
    void anEarlierShelfIsNeverRevisited() throws Exception {
        PageLayout page = Algorithm.SHELF
                .layOut(slots("4x4 40x20 30x10 30x10 60x5"), PageRules.of(OptionalInt.of(64), 64, 64, true, 1))
                .get(0);

        assertThat(page.placements())
                .map(placed -> placed.slot().id() + "@" + placed.x() + "," + placed.y())
                .containsExactly("1@0,0", "2@0,20", "3@30,20", "4@0,30", "0@60,30");
    }

    private static List<Slot> slots(String sizes) {
        List<Slot> slots = new ArrayList<>();
        for (String size : sizes.split(" +")) {
            slots.add(new Slot(
                    slots.size(),
                    Integer.parseInt(size.split("x")[0]),
                    Integer.parseInt(size.split("x")[1]),
                    false,
                    Slot.NO_GROUP));
        }
        return slots;
    }
}
