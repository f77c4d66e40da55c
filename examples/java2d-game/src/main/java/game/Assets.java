package game;

import game.atlas.AssetBundle;
import game.atlas.AtlasPage;
import game.atlas.SpriteAtlas;
import game.atlas.SpriteRegion;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** The atlas and the level, read from the bundle and read again when that changes. */
final class Assets {
    private AssetBundle bundle;
    private SpriteAtlas atlas;
    private List<BufferedImage> pages;
    private List<String> level;

    Assets(Path file) {
        load(AssetBundle.open(file));
    }

    void reload() {
        bundle.reload().ifPresent(newer -> {
            System.out.println("Reloading " + newer.changedAssets());
            bundle.close();
            load(newer);
        });
    }

    private void load(AssetBundle opened) {
        bundle = opened;
        atlas = SpriteAtlas.fromBundle(bundle, "atlas");
        pages = atlas.pages().stream().map(Assets::decode).toList();
        level = new String(bundle.bytes("level.txt"), StandardCharsets.UTF_8)
                .lines()
                .toList();
    }

    private static BufferedImage decode(AtlasPage page) {
        try {
            return ImageIO.read(new ByteArrayInputStream(page.bytes()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> level() {
        return level;
    }

    /** Draws a sprite, or an animation's frame at a time, with the middle of its bottom edge at x, y. */
    void draw(Graphics2D canvas, String name, long millis, int x, int y) {
        SpriteRegion region = atlas.animation(name).frameAt(millis);
        BufferedImage image =
                pages.get(region.page().index()).getSubimage(region.x(), region.y(), region.width(), region.height());
        canvas.drawImage(
                image, x - region.fullWidth() / 2 + region.left(), y - region.fullHeight() + region.top(), null);
    }
}
