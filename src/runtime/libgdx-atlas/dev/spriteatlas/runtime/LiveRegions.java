package dev.spriteatlas.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData.Region;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import java.util.Arrays;

/**
 * Brings new bakes into the regions of a {@link LiveAtlas}. A game's {@code Sprite} or {@code NinePatch} has copied a region's
 * coordinates, so new pixels are painted at those coordinates. Where they do not fit, the region moves to a texture of its own,
 * and the old pixels stay for the copies.
 */
final class LiveRegions {
    private final TextureAtlas atlas;
    private final boolean flip;
    private final OrderedMap<String, Home> homes = new OrderedMap<>();
    private final Array<Place> places = new Array<>();

    /** A rectangle of a texture. Merged sprites share one, and so do a sprite and the frame of an animation that shows it. */
    private static final class Place {
        final Texture texture;
        final int x;
        final int y;
        final int width;
        final int height;

        /** Of every region that has had this place. The game may hold copies of one that has left. */
        final Array<String> keys = new Array<>(2);

        /** Unknown at first, since a bake may have ended while the textures were read. So the first update paints everything. */
        long checksum;

        Place(AtlasRegion region, int y) {
            this.texture = region.getTexture();
            this.x = region.getRegionX();
            this.y = y;
            this.width = region.packedWidth;
            this.height = region.packedHeight;
        }

        boolean touches(Place other) {
            return other.x <= x + width
                    && x <= other.x + other.width
                    && other.y <= y + height
                    && y <= other.y + other.height
                    && texture.equals(other.texture);
        }
    }

    private static final class Home {
        final AtlasRegion region;
        final Place place;
        final String shape;

        /** As of the last update; see {@link LiveBake#sourceOf}. */
        String source = "";

        boolean deleted;

        Home(AtlasRegion region, Place place, String shape) {
            this.region = region;
            this.place = place;
            this.shape = shape;
        }
    }

    LiveRegions(TextureAtlas atlas, boolean flip) {
        this.atlas = atlas;
        this.flip = flip;
        ObjectMap<String, Place> byCorner = new ObjectMap<>();
        for (int i = 0; i < atlas.getRegions().size; i++) {
            AtlasRegion region = atlas.getRegions().get(i);
            int top = region.getRegionY() - (flip ? region.packedHeight : 0);
            String corner = region.getTexture().getTextureObjectHandle() + " " + region.getRegionX() + "," + top;
            if (!byCorner.containsKey(corner)) {
                places.add(new Place(region, top));
                byCorner.put(corner, places.peek());
            }
            String key = LiveBake.freeKey(region.name, region.index, homes);
            byCorner.get(corner).keys.add(key);
            homes.put(key, new Home(region, byCorner.get(corner), shapeOf(region, flip)));
        }
    }

    /** Reads all that {@link #update} needs from files, so that an update cannot fail halfway. */
    void decodeChangedPages(LiveBake bake) {
        for (String key : bake.regions.orderedKeys()) {
            Region region = bake.regions.get(key);
            if (!fits(key, bake) || !homes.get(key).source.equals(bake.sourceOf(region))) {
                bake.pageOf(region);
            }
        }
    }

    /** Returns the names of the sprites and animations whose copies in the game cannot show this bake. */
    Array<String> update(LiveBake bake) {
        repaint(bake);
        OrderedSet<String> outdated = new OrderedSet<>();
        ObjectSet<String> oldNames = new ObjectSet<>();
        ObjectSet<AtlasRegion> listedAnew = new ObjectSet<>();
        for (String key : new Array<>(homes.orderedKeys())) {
            Home home = homes.get(key);
            oldNames.add(home.region.name);
            boolean wasDeleted = home.deleted;
            home.deleted = !bake.regions.containsKey(key);
            if (home.deleted && !wasDeleted) {
                outdated.add(home.region.name);
            }
            // A name that is gone stays in the atlas, since a game would crash on the null from findRegion.
            if (bake.names.contains(home.region.name)) {
                listedAnew.add(home.region);
                if (home.deleted) {
                    homes.remove(key);
                }
            }
        }
        Array<AtlasRegion> regions = new Array<>();
        for (String key : bake.regions.orderedKeys()) {
            Region region = bake.regions.get(key);
            if (!isShown(key, bake)) {
                rehouse(key, region, bake);
                if (oldNames.contains(region.name)) {
                    outdated.add(region.name);
                }
            }
            homes.get(key).source = bake.sourceOf(region);
            regions.add(homes.get(key).region);
        }
        // The deleted sprites, and regions that the game has added.
        for (AtlasRegion region : atlas.getRegions()) {
            if (!listedAnew.contains(region)) {
                regions.add(region);
            }
        }
        atlas.getRegions().clear();
        atlas.getRegions().addAll(regions);
        return outdated.orderedItems();
    }

    private boolean fits(String key, LiveBake bake) {
        return homes.containsKey(key)
                && bake.regions.containsKey(key)
                && homes.get(key).shape.equals(shapeOf(bake.regions.get(key)));
    }

    private boolean isShown(String key, LiveBake bake) {
        return fits(key, bake) && checksumOf(key, bake) == homes.get(key).place.checksum;
    }

    private long checksumOf(String key, LiveBake bake) {
        Region region = bake.regions.get(key);
        Home home = homes.get(key);
        return home.source.equals(bake.sourceOf(region)) ? home.place.checksum : bake.checksum(region);
    }

    private void repaint(LiveBake bake) {
        ObjectSet<Texture> painted = new ObjectSet<>();
        for (int i = 0; i < places.size; i++) {
            Place place = places.get(i);
            long wanted = checksumThatAllWant(place, bake);
            if (wanted != place.checksum) {
                paint(place, bake.regions.get(place.keys.first()), bake);
                place.checksum = wanted;
                painted.add(place.texture);
            }
        }
        for (Texture texture : painted) {
            if (texture.getMinFilter().isMipMap()) {
                texture.bind();
                Gdx.gl.glGenerateMipmap(GL20.GL_TEXTURE_2D);
            }
        }
    }

    /** If the regions of a place disagree, it keeps its pixels. Otherwise the copies of one sprite would show another. */
    private long checksumThatAllWant(Place place, LiveBake bake) {
        long wanted = 0;
        for (String key : place.keys) {
            if (!fits(key, bake) || !homes.get(key).place.equals(place)) {
                return place.checksum;
            }
            long checksum = checksumOf(key, bake);
            if (wanted != 0 && checksum != wanted) {
                return place.checksum;
            }
            wanted = checksum;
        }
        return wanted;
    }

    private void paint(Place place, Region region, LiveBake bake) {
        // A pixel of padding comes along, for extrusion and bleeding.
        int margin = hasPadding(place) ? 1 : 0;
        int left = Math.min(margin, place.x);
        int top = Math.min(margin, place.y);
        int right = Math.min(margin, place.texture.getWidth() - place.x - place.width);
        int bottom = Math.min(margin, place.texture.getHeight() - place.y - place.height);
        Pixmap pixels = bake.crop(region, left, top, right, bottom);
        place.texture.bind();
        Gdx.gl.glTexSubImage2D(
                GL20.GL_TEXTURE_2D,
                0,
                place.x - left,
                place.y - top,
                pixels.getWidth(),
                pixels.getHeight(),
                pixels.getGLFormat(),
                pixels.getGLType(),
                pixels.getPixels());
        pixels.dispose();
    }

    private boolean hasPadding(Place place) {
        int touching = 0;
        for (int i = 0; i < places.size; i++) {
            touching += place.touches(places.get(i)) ? 1 : 0;
        }
        return touching == 1;
    }

    private void rehouse(String key, Region described, LiveBake bake) {
        Pixmap pixels = bake.crop(described, 0, 0, 0, 0);
        Texture texture = new Texture(pixels, described.page.useMipMaps);
        pixels.dispose();
        texture.setFilter(described.page.minFilter, described.page.magFilter);
        atlas.getTextures().add(texture);

        boolean known = homes.containsKey(key);
        AtlasRegion region = known ? homes.get(key).region : new AtlasRegion(texture, 0, 0, 0, 0);
        boolean flipX = known && region.isFlipX();
        boolean flipY = known ? region.isFlipY() : flip;
        region.setRegion(texture);
        region.name = described.name;
        region.index = described.index;
        region.packedWidth = texture.getWidth();
        region.packedHeight = texture.getHeight();
        region.originalWidth = described.originalWidth;
        region.originalHeight = described.originalHeight;
        region.offsetX = described.offsetX;
        region.offsetY = described.offsetY;
        region.rotate = described.rotate;
        region.degrees = described.degrees;
        region.names = described.names;
        region.values = described.values;

        Place place = new Place(region, 0);
        place.keys.add(key);
        place.checksum = bake.checksum(described);
        places.add(place);
        homes.put(key, new Home(region, place, shapeOf(described)));
        region.flip(flipX, flipY);
    }

    private static String shapeOf(AtlasRegion region, boolean flipped) {
        float height = region.getRotatedPackedHeight();
        return shape(
                region.getTexture().getMinFilter(),
                region.getTexture().getMagFilter(),
                region.values,
                region.getRotatedPackedWidth(),
                height,
                region.degrees,
                region.offsetX,
                flipped ? region.originalHeight - region.offsetY - height : region.offsetY,
                region.originalWidth,
                region.originalHeight);
    }

    private static String shapeOf(Region region) {
        return shape(
                region.page.minFilter,
                region.page.magFilter,
                region.values,
                region.width,
                region.height,
                region.degrees,
                region.offsetX,
                region.offsetY,
                region.originalWidth,
                region.originalHeight);
    }

    /** All that a copy of a region holds besides its place. The filter is part of the texture that the copy holds. */
    private static String shape(TextureFilter min, TextureFilter mag, int[][] values, float... lengths) {
        return min + "/" + mag + Arrays.toString(lengths) + Arrays.deepToString(values);
    }
}
