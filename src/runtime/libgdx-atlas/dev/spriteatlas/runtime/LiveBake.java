package dev.spriteatlas.runtime;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData.Region;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import java.nio.Buffer;
import java.nio.ByteBuffer;

/** The regions and pixels of one bake, while a {@link LiveAtlas} takes it in. A page is decoded when it is first needed. */
final class LiveBake {
    /** In the order of a {@code TextureAtlas}, by {@link #freeKey}. */
    final OrderedMap<String, Region> regions = new OrderedMap<>();

    final ObjectSet<String> names = new ObjectSet<>();

    private final ObjectMap<String, String> linesOfPages = new ObjectMap<>();
    private final ObjectMap<String, Pixmap> pages = new ObjectMap<>();

    void read(FileHandle manifest, TextureAtlasData data) {
        for (String line : manifest.readString("UTF-8").split("\n", -1)) {
            if (line.startsWith("page\t")) {
                linesOfPages.put(line.split("\t", -1)[1], line);
            }
        }
        for (Region region : data.getRegions()) {
            regions.put(freeKey(region.name, region.index, regions), region);
            names.add(region.name);
        }
    }

    /** A ping-pong of numbered files lists a frame twice under one name and index. */
    static String freeKey(String name, int index, ObjectMap<String, ?> taken) {
        String key = name + ":" + index;
        while (taken.containsKey(key)) {
            key += "+";
        }
        return key;
    }

    /** The hash of a region's page and its place there. Regions with equal sources have equal pixels, also in different bakes. */
    String sourceOf(Region region) {
        return linesOfPages.get(region.page.textureFile.name()) + " " + region.left + "," + region.top;
    }

    Pixmap pageOf(Region region) {
        FileHandle file = region.page.textureFile;
        if (!pages.containsKey(file.name())) {
            pages.put(file.name(), new Pixmap(file));
        }
        return pages.get(file.name());
    }

    /** A region's pixels as they lie on the page, with a margin on each side. The caller disposes of them. */
    Pixmap crop(Region region, int left, int top, int right, int bottom) {
        int width = left + (region.rotate ? region.height : region.width) + right;
        int height = top + (region.rotate ? region.width : region.height) + bottom;
        Pixmap part = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        part.setBlending(Pixmap.Blending.None);
        part.drawPixmap(pageOf(region), 0, 0, region.left - left, region.top - top, width, height);
        return part;
    }

    /** A hash of a region's pixels that is never 0. */
    long checksum(Region region) {
        Pixmap pixels = crop(region, 0, 0, 0, 0);
        // GWT's Pixmap declares only a Buffer.
        Buffer buffer = pixels.getPixels();
        ByteBuffer bytes = (ByteBuffer) buffer;
        long sum = 1;
        for (int at = 0; at < bytes.limit(); at += 4) {
            sum = (sum ^ bytes.getInt(at)) * 0x9E3779B97F4A7C15L;
            sum ^= sum >>> 32;
        }
        pixels.dispose();
        return sum | 1;
    }

    void dispose() {
        for (Pixmap page : pages.values()) {
            page.dispose();
        }
    }
}
