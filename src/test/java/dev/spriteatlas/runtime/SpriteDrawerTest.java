package dev.spriteatlas.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.InProject;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SpriteDrawerTest extends InProject {
    /** A page is its PNG, and the canvas counts what is painted. */
    private static final class Recorder extends SpriteDrawer<int[], byte[]> {
        final List<String> events = new ArrayList<>();

        Recorder(SpriteAtlas atlas) {
            this(atlas, true);
        }

        Recorder(SpriteAtlas atlas, boolean yGrowsDown) {
            super(atlas, yGrowsDown);
        }

        @Override
        byte[] upload(byte[] png, boolean premultiplied, String filter) {
            events.add("upload");
            return png;
        }

        @Override
        byte[] cut(byte[] page, int x, int y, int width, int height) {
            return page;
        }

        @Override
        void paint(int[] canvas, byte[] piece, Placing placing, Ink ink) {
            canvas[0]++;
        }

        @Override
        void release(byte[] page, boolean closing) {
            events.add("release");
        }
    }

    private final int[] painted = new int[1];

    @Test
    @Timeout(60)
    void aNewBakeIsFollowedWithItsChangedPagesAlone() throws Exception {
        project.add("a.png", Art.noise(14, 14, 1))
                .add("b.png", Art.noise(14, 14, 2))
                .set("maxWidth=16 maxHeight=16");
        Recorder art = new Recorder(project.baked().atlas);
        art.draw(painted, "a", 0, 0);

        String hash = project.add("b.png", Art.noise(14, 14, 3)).baked().atlas.hash();
        while (!art.atlas().hash().equals(hash)) {
            art.draw(painted, "a", 0, 0);
            Thread.sleep(10);
        }
        art.close();

        assertThat(art.events).containsExactly("upload", "upload", "upload", "release", "release", "release");
    }

    @Test
    @Timeout(60)
    void twoDrawersThatShareAnAtlasBothFollowIt() throws Exception {
        SpriteAtlas shared = project.addAll("a.png").baked().atlas;
        List<Recorder> drawers = List.of(new Recorder(shared), new Recorder(shared));

        String hash = project.add("a.png", Art.noise(14, 14, 3)).baked().atlas.hash();

        for (Recorder art : drawers) {
            while (!art.atlas().hash().equals(hash)) {
                art.draw(painted, "a", 0, 0);
                Thread.sleep(10);
            }
            assertThat(art.atlas().region("a").width()).isEqualTo(14);
        }
    }

    private static List<Float> rectangle(SpriteBox box) {
        return List.of(box.x(), box.y(), box.width(), box.height());
    }

    @Test
    void aSliceFollowsThePoseInEitherDirectionOfY() throws Exception {
        project.add(
                "hero.ase",
                new AsepriteWriter(8, 8)
                        .layer("body")
                        .cel(0, 2, 2, Art.noise(5, 5, 5))
                        .slice("fist", 0, 0, 5, 1, 3, 2)
                        .toBytes());
        SpriteAtlas atlas = project.set("pivot=0.5,1 trim scales=1,2").baked().atlas;
        Recorder down = new Recorder(atlas.variant(2));
        Recorder up = new Recorder(atlas, false);
        SpriteBox box = new SpriteBox();

        assertThat(rectangle(down.pose("hero").at(100, 50).slice("fist", box))).containsExactly(101f, 43f, 3f, 2f);
        assertThat(rectangle(down.pose("hero").at(100, 50).scale(-2, 1).slice("fist", box)))
                .containsExactly(92f, 43f, 6f, 2f);
        assertThat(rectangle(down.pose("hero").at(100, 50).angle(90).slice("fist", box)))
                .containsExactly(105f, 51f, 2f, 3f);
        assertThat(rectangle(up.pose("hero").at(100, 50).slice("fist", box))).containsExactly(101f, 55f, 3f, 2f);
        assertThat(rectangle(up.pose("hero").at(100, 50).angle(90).slice("fist", box)))
                .containsExactly(93f, 51f, 2f, 3f);
        assertThat(down.pose("hero").slice("foot", box).isEmpty()).isTrue();
        assertThat(down.events).isEmpty();
    }

    @Test
    void turnedBoxesOverlapOnlyWhereTheyReallyDo() throws Exception {
        Recorder art = new Recorder(project.add("bar.png", Art.noise(20, 2, 1)).baked().atlas);
        SpriteBox slanted = art.pose("bar").at(-10, -1).angle(45).bounds(new SpriteBox());
        SpriteBox other = new SpriteBox();

        assertThat(slanted.contains(5, 5)).isTrue();
        assertThat(slanted.contains(5, -5)).isFalse();
        assertThat(slanted.overlaps(art.pose("bar").at(4, 4).bounds(other))).isTrue();
        assertThat(slanted.overlaps(art.pose("bar").at(4, -4).bounds(other))).isFalse();
        assertThat(other.overlaps(art.pose("bar").at(24, -4).bounds(new SpriteBox())))
                .isFalse();
    }

    @Test
    void anUnknownNameIsAnErrorInAShippedGame() throws Exception {
        Recorder art = new Recorder(project.addAll("hero.png").baked().atlas);

        assertThatThrownBy(() -> art.draw(painted, "hreo", 0, 0))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("hero");
    }

    @Test
    void drawingAllocatesNothing() throws Exception {
        project.addAll("walk_0.png", "walk_1.png")
                .add("p.9.png", Art.ninePatch("..##..", "..##..", "......", "......"));
        Recorder art = new Recorder(project.baked().atlas);
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        SpriteBox box = new SpriteBox();
        SpriteBox other = new SpriteBox();

        // The least of several frames, since the first cuts the pieces and a few look for a new bake.
        for (int frame = 0; frame < 20; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            art.draw(painted, "walk", 150, 0, 0, -1, 1);
            art.drawPatch(painted, "p", 0, 0, 50, 50);
            art.pose("walk", 150)
                    .at(3, 4)
                    .angle(frame)
                    .scale(2)
                    .tint(frame)
                    .alpha(0.5f)
                    .flash(0xFFFFFF, 0.3f)
                    .draw(painted);
            art.pose("walk").slice("none", box).overlaps(art.pose("p").bounds(other));
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
        assertThat(painted[0]).isEqualTo(20 * (1 + 9 + 1));
    }
}
