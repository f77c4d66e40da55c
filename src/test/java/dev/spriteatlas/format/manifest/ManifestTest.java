package dev.spriteatlas.format.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.InProject;
import org.junit.jupiter.api.Test;

class ManifestTest extends InProject {

    @Test
    void theHashIsFnv1a() {
        assertThat(Manifest.fnv1a("a".getBytes(UTF_8))).isEqualTo(0xE40C292C);
        assertThat(Manifest.fnv1a("foobar".getBytes(UTF_8))).isEqualTo(0xBF9CF968);
    }

    @Test
    void oneChangedPixelChangesTheHash() throws Exception {
        String before =
                project.add("a.png", Art.of(2, Art.RED, Art.RED)).baked().atlas.hash();

        assertThat(project.add("a.png", Art.of(2, Art.RED, Art.BLUE))
                        .baked()
                        .atlas
                        .hash())
                .isNotEqualTo(before);
    }

    @Test
    void exportsAreListedAfterThePages() throws Exception {
        project.addAll("a_1.png", "b.png")
                .set("formats=phaser,pixi,libgdx maxWidth=8 maxHeight=8")
                .bake();

        assertThat(project.output("atlas.manifest")
                        .lines()
                        .map(line -> line.replaceAll("\t(w|page|ms|sha256)=.*", ""))
                        .limit(9))
                .containsExactly(
                        "atlas\t1",
                        "page\tatlas.png",
                        "page\tatlas-2.png",
                        "export\tatlas.atlas\tformat=libgdx",
                        "export\tatlas.pixi.json\tformat=pixi",
                        "export\tatlas-2.pixi.json\tformat=pixi",
                        "export\tatlas.phaser.json\tformat=phaser",
                        "export\tatlas.phaser-anims.json\tformat=phaser",
                        "sprite\ta_1");
    }
}
