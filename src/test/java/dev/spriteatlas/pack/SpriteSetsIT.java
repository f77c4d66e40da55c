package dev.spriteatlas.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.runtime.SpriteAtlas;
import dev.spriteatlas.testing.Corpus;
import dev.spriteatlas.testing.InProject;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpriteSetsIT extends InProject {

    /** The areas are the smallest that libGDX's TexturePacker 1.14.0 reaches, and the bytes those of its fast mode. */
    @ParameterizedTest
    @CsvSource({
        "supertux-creatures,8206359,9755667",
        "pingus,16812288,14069459",
        "dawnlike,1523232,807417",
        "wesnoth-units,14952340,7545915"
    })
    void realSpritesPackCloserAndCompressBetterThanWithLibGdx(String set, long peerArea, long peerBytes)
            throws Exception {
        SpriteAtlas plain = project.from(Corpus.spriteSet(set))
                .set("maxWidth=2048 maxHeight=2048")
                .baked()
                .atlas;
        assertThat(plain.pages().stream().mapToLong(page -> page.bytes().length).sum())
                .isLessThanOrEqualTo(peerBytes);

        SpriteAtlas tight = project.set("algorithm=tight trim mergeDuplicates powerOfTwo=false")
                .baked()
                .atlas;

        long area = tight.pages().stream()
                .mapToLong(page -> (long) page.width() * page.height())
                .sum();
        Map<String, Long> slots = new HashMap<>();
        tight.regions()
                .values()
                .forEach(region -> slots.put(
                        region.page().index() + "/" + region.x() + "/" + region.y(),
                        (region.width() + 2L) * (region.height() + 2)));
        assertThat(area).isLessThanOrEqualTo(peerArea);
        assertThat((double) slots.values().stream().mapToLong(Long::longValue).sum() / area)
                .isGreaterThanOrEqualTo(0.985);
    }
}
