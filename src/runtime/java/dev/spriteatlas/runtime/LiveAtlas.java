package dev.spriteatlas.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.TextureAtlasLoader;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData.Region;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import com.badlogic.gdx.utils.StreamUtils;
import com.badlogic.gdx.utils.Timer;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * A libGDX {@code TextureAtlas} that shows saved art in the running game. Write {@code new LiveAtlas("atlas.atlas")} in place of
 * {@code new TextureAtlas("atlas.atlas")}, or call {@link #register} if an {@code AssetManager} loads the atlas.
 *
 * <p>Under {@code atlas:run}, or with the system property {@code atlas.live}, a repainted sprite is drawn into the texture that the
 * game already has. So it shows in every region, {@code Sprite}, {@code NinePatch} and {@code Skin}. A change of size cannot
 * reach those copies. It restarts the game under {@code atlas:run}, and is otherwise named in the log.
 *
 * <p>In a shipped game this is a plain {@code TextureAtlas}. The class uses only what GWT and RoboVM have of the JDK.
 */
public class LiveAtlas extends TextureAtlas {
    private static final float LOOK_SECONDS = 0.1f;
    private static final int HASH_LINE_BYTES = 14;

    private final FileHandle file;
    private final FileHandle manifest;
    private final boolean flip;
    private final Array<Timer> timers = new Array<>();
    private final ObjectMap<String, Home> homes = new ObjectMap<>();
    private String seenHash = "";

    /** The place in a texture from which the game's copies of a region draw. */
    private static final class Home {
        final AtlasRegion region;
        final Texture texture;
        final int x;
        final int y;
        final String shape;

        /** Where the pixels in that place came from. */
        String source;

        Home(AtlasRegion region, Texture texture, int x, int y, String shape, String source) {
            this.region = region;
            this.texture = texture;
            this.x = x;
            this.y = y;
            this.shape = shape;
            this.source = source;
        }
    }

    public LiveAtlas(String internalPath) {
        this(Gdx.files.internal(internalPath));
    }

    public LiveAtlas(FileHandle file) {
        this(file, false);
    }

    /** With {@code flip}, every region is flipped for a game whose y grows downwards. */
    public LiveAtlas(FileHandle file, boolean flip) {
        this(new TextureAtlas(file, flip), file, flip);
    }

    @SuppressWarnings("this-escape") // The timer runs its task in a later frame.
    private LiveAtlas(TextureAtlas loaded, FileHandle file, boolean flip) {
        this.file = file;
        this.manifest = file.sibling(file.nameWithoutExtension() + ".manifest");
        this.flip = flip;
        getTextures().addAll(loaded.getTextures());
        getRegions().addAll(loaded.getRegions());
        if (System.getProperty("atlas.live", "false").equals("true")) {
            follow();
        }
    }

    /** Makes a manager load each {@code TextureAtlas} as a {@code LiveAtlas}, also the atlas of a {@code Skin}. */
    public static void register(AssetManager assets) {
        assets.setLoader(TextureAtlas.class, new TextureAtlasLoader(assets.getFileHandleResolver()) {
            @Override
            public TextureAtlas load(
                    AssetManager manager, String name, FileHandle file, TextureAtlasParameter parameter) {
                return new LiveAtlas(
                        super.load(manager, name, file, parameter), file, parameter != null && parameter.flip);
            }
        });
    }

    private void follow() {
        if (!manifest.exists()) {
            log(file.path() + " will not reload, since " + manifest.name() + " is not beside it");
            return;
        }

        ObjectSet<String> keys = new ObjectSet<>();
        for (int i = 0; i < getRegions().size; i++) {
            AtlasRegion region = getRegions().get(i);
            int top = region.getRegionY() - (flip ? region.packedHeight : 0);
            float offsetY =
                    flip ? region.originalHeight - region.offsetY - region.getRotatedPackedHeight() : region.offsetY;
            String shape = shape(
                    region.values,
                    region.getRotatedPackedWidth(),
                    region.getRotatedPackedHeight(),
                    region.degrees,
                    region.offsetX,
                    offsetY,
                    region.originalWidth,
                    region.originalHeight);
            // A bake may have ended since the textures were read, so the first look copies every sprite.
            homes.put(
                    uniqueKey(region.name, region.index, keys),
                    new Home(region, region.getTexture(), region.getRegionX(), top, shape, ""));
        }
        // A timer of its own, since a game may clear the shared one.
        timers.add(new Timer());
        timers.first()
                .scheduleTask(
                        new Timer.Task() {
                            @Override
                            public void run() {
                                look();
                            }
                        },
                        LOOK_SECONDS,
                        LOOK_SECONDS);
    }

    private void look() {
        try {
            String hash = lastLineOfManifest();
            if (!hash.equals(seenHash)) {
                Reload reload = new Reload();
                try {
                    reload.apply(hash);
                } finally {
                    reload.dispose();
                }
            }
        } catch (IOException | GdxRuntimeException whileBaking) {
            // The next look finds the files whole.
        }
    }

    /** A file on the class path has no date, so the manifest's own hash tells of a new bake. */
    private String lastLineOfManifest() throws IOException {
        InputStream in = manifest.read();
        try {
            long before = in.skip(Math.max(0, in.available() - HASH_LINE_BYTES));
            StringBuilder line = new StringBuilder().append(before);
            for (int next = in.read(); next >= 0; next = in.read()) {
                line.append((char) next);
            }
            return line.toString();
        } finally {
            StreamUtils.closeQuietly(in);
        }
    }

    private static ObjectMap<String, Region> byKey(TextureAtlasData data) {
        ObjectMap<String, Region> regions = new OrderedMap<>();
        ObjectSet<String> keys = new ObjectSet<>();
        for (Region region : data.getRegions()) {
            regions.put(uniqueKey(region.name, region.index, keys), region);
        }
        return regions;
    }

    /** A ping-pong of numbered files lists a frame twice under one name and index. */
    private static String uniqueKey(String name, int index, ObjectSet<String> taken) {
        String key = name + ":" + index;
        while (!taken.add(key)) {
            key += "+";
        }
        return key;
    }

    private static String shapeOf(Region region) {
        return shape(
                region.values,
                region.width,
                region.height,
                region.degrees,
                region.offsetX,
                region.offsetY,
                region.originalWidth,
                region.originalHeight);
    }

    /** All that a copy of a region holds besides its place. */
    private static String shape(int[][] values, float... lengths) {
        return Arrays.toString(lengths) + Arrays.deepToString(values);
    }

    private static void log(String message) {
        Gdx.app.error("LiveAtlas", message);
    }

    /** Takes one new bake into the atlas. */
    private final class Reload {
        private final ObjectMap<String, String> hashesOfPages = new ObjectMap<>();
        private final ObjectMap<String, Pixmap> pages = new ObjectMap<>();
        private final ObjectMap<String, String> sourcesByPlace = new ObjectMap<>();
        private final ObjectSet<Texture> repainted = new ObjectSet<>();
        private final OrderedSet<String> outdated = new OrderedSet<>();

        void apply(String hash) throws IOException {
            for (String line : manifest.readString("UTF-8").split("\n", -1)) {
                if (line.startsWith("page\t")) {
                    hashesOfPages.put(line.split("\t", -1)[1], line);
                }
            }
            ObjectMap<String, Region> described = byKey(new TextureAtlasData(file, file.parent(), flip));
            for (ObjectMap.Entry<String, Region> entry : described) {
                Home home = homes.get(entry.key);
                if (home == null || !home.source.equals(sourceOf(entry.value))) {
                    pixelsOf(entry.value.page);
                }
            }
            // Nothing has changed so far, so a bake that is still putting its files in place does no harm.
            if (lastLineOfManifest().equals(hash)) {
                update(described);
                seenHash = hash;
            }
        }

        private void update(ObjectMap<String, Region> described) {
            ObjectSet<String> oldNames = new ObjectSet<>();
            for (String key : homes.keys().toArray()) {
                AtlasRegion region = homes.get(key).region;
                oldNames.add(region.name);
                getRegions().removeValue(region, true);
                if (!described.containsKey(key)) {
                    outdated.add(homes.remove(key).region.name);
                }
            }
            for (ObjectMap.Entry<String, Region> entry : described) {
                if (!repaint(entry.key, entry.value)) {
                    rehouse(entry.key, entry.value);
                    if (oldNames.contains(entry.value.name)) {
                        outdated.add(entry.value.name);
                    }
                }
                getRegions().add(homes.get(entry.key).region);
            }
            for (Texture texture : repainted) {
                if (texture.getMinFilter().isMipMap()) {
                    texture.bind();
                    Gdx.gl.glGenerateMipmap(GL20.GL_TEXTURE_2D);
                }
            }
            if (outdated.size > 0) {
                report();
            }
        }

        private String sourceOf(Region region) {
            return hashesOfPages.get(region.page.textureFile.name()) + region.left + "," + region.top;
        }

        private Pixmap pixelsOf(TextureAtlasData.Page page) {
            if (!pages.containsKey(page.textureFile.name())) {
                pages.put(page.textureFile.name(), new Pixmap(page.textureFile));
            }
            return pages.get(page.textureFile.name());
        }

        /** Returns false if the region's home cannot hold its new pixels. */
        private boolean repaint(String key, Region region) {
            Home home = homes.get(key);
            if (home == null || !home.shape.equals(shapeOf(region))) {
                return false;
            }
            // Sprites that were merged share a place, which only one of them can keep if they part.
            String place = home.texture.getTextureObjectHandle() + " " + home.x + "," + home.y;
            String source = sourceOf(region);
            boolean done = sourcesByPlace.containsKey(place);
            if (done && !sourcesByPlace.get(place).equals(source)) {
                return false;
            }
            sourcesByPlace.put(place, source);
            if (!done && !home.source.equals(source)) {
                // Where the layout has stayed, a pixel of padding comes along, for extrusion and bleeding.
                int margin = home.x == region.left && home.y == region.top ? 1 : 0;
                int left = Math.min(margin, home.x);
                int top = Math.min(margin, home.y);
                int width = Math.min(left + widthOnPage(region) + margin, home.texture.getWidth() - home.x + left);
                int height = Math.min(top + heightOnPage(region) + margin, home.texture.getHeight() - home.y + top);
                Pixmap pixels = crop(region, -left, -top, width, height);
                home.texture.bind();
                Gdx.gl.glTexSubImage2D(
                        GL20.GL_TEXTURE_2D,
                        0,
                        home.x - left,
                        home.y - top,
                        width,
                        height,
                        pixels.getGLFormat(),
                        pixels.getGLType(),
                        pixels.getPixels());
                pixels.dispose();
                repainted.add(home.texture);
            }
            home.source = source;
            return true;
        }

        /** Gives a new or changed region a texture of its own. The old place keeps its pixels, for the copies that draw from it. */
        private void rehouse(String key, Region described) {
            Pixmap pixels = crop(described, 0, 0, widthOnPage(described), heightOnPage(described));
            Texture texture = new Texture(pixels, described.page.useMipMaps);
            pixels.dispose();
            texture.setFilter(described.page.minFilter, described.page.magFilter);
            getTextures().add(texture);
            Home old = homes.get(key);
            AtlasRegion region = old == null ? new AtlasRegion(texture, 0, 0, 0, 0) : old.region;
            boolean flipX = old != null && region.isFlipX();
            boolean flipY = old == null ? flip : region.isFlipY();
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
            region.flip(flipX, flipY);
            homes.put(key, new Home(region, texture, 0, 0, shapeOf(described), sourceOf(described)));
        }

        private Pixmap crop(Region region, int right, int down, int width, int height) {
            Pixmap part = new Pixmap(width, height, Pixmap.Format.RGBA8888);
            part.setBlending(Pixmap.Blending.None);
            part.drawPixmap(pixelsOf(region.page), 0, 0, region.left + right, region.top + down, width, height);
            return part;
        }

        private int widthOnPage(Region region) {
            return region.rotate ? region.height : region.width;
        }

        private int heightOnPage(Region region) {
            return region.rotate ? region.width : region.height;
        }

        private void report() {
            String reason = outdated.first() + (outdated.size > 1 ? " and " + (outdated.size - 1) + " more" : "")
                    + " changed in size, shape or frames";
            String restartFile = System.getProperty("atlas.restartFile", "");
            if (restartFile.isEmpty()) {
                log(
                        reason
                                + ". Sprites, nine-patches and animations that were made from the old art keep it until the game restarts.");
            } else {
                Gdx.files.absolute(restartFile).writeString(reason, false, "UTF-8");
            }
        }

        void dispose() {
            for (Pixmap page : pages.values()) {
                page.dispose();
            }
        }
    }

    @Override
    public void dispose() {
        for (Timer timer : timers) {
            timer.clear();
            timer.stop();
        }
        super.dispose();
    }
}
