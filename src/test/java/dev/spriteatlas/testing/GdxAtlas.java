package dev.spriteatlas.testing;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData.Region;
import dev.spriteatlas.graphics.image.Image;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An export as libGDX's own loader reads it. */
public final class GdxAtlas {
    public final List<Region> regions = new ArrayList<>();
    private final Map<TextureAtlasData.Page, Image> pages = new HashMap<>();

    public GdxAtlas(Path file) throws IOException {
        FileHandle handle = new FileHandle(file.toFile());
        TextureAtlasData data = new TextureAtlasData(handle, handle.parent(), false);
        for (TextureAtlasData.Page page : data.getPages()) {
            pages.put(page, Art.read(page.textureFile.file().toPath()));
        }
        data.getRegions().forEach(regions::add);
    }

    /** As {@code TextureAtlas.findRegions} gives them. */
    public List<Region> find(String name) {
        return regions.stream().filter(region -> region.name.equals(name)).toList();
    }

    /** Undoes libGDX's counter-clockwise turn, and its offsets from the bottom left. */
    public Image pixels(Region region) {
        Image whole = new Image(region.originalWidth, region.originalHeight);
        int top = region.originalHeight - region.height - (int) region.offsetY;
        for (int y = 0; y < region.height; y++) {
            for (int x = 0; x < region.width; x++) {
                Image page = pages.get(region.page);
                whole.set(
                        (int) region.offsetX + x,
                        top + y,
                        region.rotate
                                ? page.get(region.left + y, region.top + region.width - 1 - x)
                                : page.get(region.left + x, region.top + y));
            }
        }
        return whole;
    }
}
