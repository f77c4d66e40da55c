package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Files as released versions wrote them. Add to them for a new format version, and never change them. */
class CompatibilityTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/released/v1");

    @Test
    void aVersion1ManifestOpensWhole() {
        checkVersion1(SpriteAtlas.fromFolder(VERSION_1, "atlas"));
    }

    @Test
    void aVersion1BakedMapOpensWhole() {
        TileMap map =
                TileMap.from(AssetFiles.fromSource(path -> Files.readAllBytes(VERSION_1.resolve(path))), "cave.tmx");
        assertThat(List.of(map.columns(), map.rows(), map.tileWidth(), map.text("music", "")))
                .containsExactly(3, 2, 4, "drip.ogg");
        MapLayer ground = map.layer("below/ground");
        assertThat(List.of(ground.isVisible(), ground.opacity(), ground.offsetX()))
                .containsExactly(false, 0.5f, 2f);
        assertThat(List.of(ground.gidAt(2, 0), ground.gidAt(0, 1), ground.gidAt(2, 1)))
                .containsExactly(1, 0, 6 | 0x80000000);
        MapTile water = ground.tileAt(0, 0).orElseThrow();
        assertThat(List.of(water.type(), water.flag("wet"), water.frameAt(150).id()))
                .containsExactly("water", true, 3);
        assertThat(map.object("pit").points()).containsExactly(0, 0, 4, 0, 2, 2.5);
        assertThat(List.of(
                        map.object("key").top(),
                        map.object("key").tile().orElseThrow().id()))
                .containsExactly(4f, 2);
    }

    @Test
    void aVersion1BundleOpensWhole() {
        try (AssetBundle bundle = AssetBundle.open(VERSION_1.resolve("game.bundle"))) {
            assertThat(bundle.names())
                    .containsExactly(
                            "atlas.atlas",
                            "atlas.bc7.ktx2",
                            "atlas.manifest",
                            "atlas.png",
                            "empty.bin",
                            "levels/one.txt",
                            "s\u00F8und.ogg");
            assertThat(bundle.names())
                    .map(bundle::type)
                    .containsExactly(
                            AssetType.TEXT,
                            AssetType.TEXTURE,
                            AssetType.ATLAS,
                            AssetType.IMAGE,
                            AssetType.OTHER,
                            AssetType.TEXT,
                            AssetType.SOUND);
            assertThat(bundle.names())
                    .allSatisfy(
                            name -> assertThat((long) bundle.bytes(name).length).isEqualTo(bundle.size(name)));
            assertThat(bundle.bytes("levels/one.txt")).asString(UTF_8).isEqualTo("level one\n");
            checkVersion1(SpriteAtlas.fromBundle(bundle, "atlas"));
        }
    }

    private static void checkVersion1(SpriteAtlas atlas) {
        assertThat(atlas.regions()).containsOnlyKeys("hero_0", "hero_1", "panel", "pole");
        AtlasPage page = atlas.pages().get(0);
        assertThat(List.of(page.filter(), page.isPremultiplied(), page.textureFormats()))
                .containsExactly("mipmap", true, Set.of("bc7"));
        assertThat(new String(page.textureBytes("bc7"), 1, 6, US_ASCII)).isEqualTo("KTX 20");

        SpriteRegion pole = atlas.region("pole");
        assertThat(List.of(pole.left(), pole.top(), pole.width(), pole.height(), pole.fullWidth(), pole.fullHeight()))
                .containsExactly(2, 1, 2, 40, 5, 44);
        assertThat(List.of(pole.rotation(), pole.pivotX(), pole.pivotY()))
                .containsExactly(SpriteRegion.Rotation.CCW, 2.5f, 44f);
        assertThat(Art.read(page.bytes()).get(pole.x() + 39, pole.y() + 1)).isEqualTo(Art.GREEN);
        assertThat(atlas.region("panel").split().orElseThrow()).containsExactly(1, 2, 2, 1);
        assertThat(atlas.region("panel").pad().orElseThrow()).containsExactly(0, 0, 1, 1);

        SpriteSlice hand = atlas.region("hero_1").slice("hand").orElseThrow();
        assertThat(List.of(hand.x(), hand.y(), hand.width(), hand.height(), (int) hand.pivotX()))
                .containsExactly(1, 2, 4, 3, 2);
        SpriteAnimation wave = atlas.animation("hero/wave");
        assertThat(List.of(wave.direction(), wave.repeat(), wave.frameMillis(1)))
                .containsExactly(SpriteAnimation.Direction.PINGPONG, 3, 100);
    }
}
