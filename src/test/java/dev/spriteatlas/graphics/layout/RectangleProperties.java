package dev.spriteatlas.graphics.layout;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RectangleProperties {
    private static final int SIDE = 32_768;

    private record Edges(int left, int top, int right, int bottom) {
        long packed() {
            return Rectangle.of(left, top, right, bottom);
        }
    }

    /** Few different edges, so that rectangles often touch, and the extremes among them. */
    @Provide
    Arbitrary<Edges> edges() {
        Arbitrary<Integer> edge = Arbitraries.of(0, 1, 2, 3, 16_384, SIDE - 2, SIDE - 1, SIDE);
        return Combinators.combine(edge, edge, edge, edge)
                .as(Edges::new)
                .filter(each -> each.left < each.right && each.top < each.bottom);
    }

    @Property(seed = "1", tries = 3000)
    void thePackedFormAgreesWithTheEdges(@ForAll("edges") Edges a, @ForAll("edges") Edges b) {
        long packed = a.packed();

        assertThat(new Edges(
                        Rectangle.left(packed),
                        Rectangle.top(packed),
                        Rectangle.right(packed),
                        Rectangle.bottom(packed)))
                .isEqualTo(a);
        assertThat(Rectangle.width(packed)).isEqualTo(a.right - a.left);
        assertThat(Rectangle.height(packed)).isEqualTo(a.bottom - a.top);
        assertThat(Rectangle.contains(packed, b.packed()))
                .isEqualTo(a.left <= b.left && a.top <= b.top && a.right >= b.right && a.bottom >= b.bottom);
        assertThat(Rectangle.contains(packed, Rectangle.overlapProbe(b.packed())))
                .isEqualTo(a.left < b.right && a.top < b.bottom && a.right > b.left && a.bottom > b.top);
    }
}
