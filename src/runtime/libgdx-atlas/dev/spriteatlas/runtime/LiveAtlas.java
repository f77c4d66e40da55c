package dev.spriteatlas.runtime;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.TextureAtlasLoader;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.StreamUtils;
import com.badlogic.gdx.utils.Timer;
import java.io.IOException;
import java.io.InputStream;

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

    /** Empty in a shipped game, which needs no timer's thread. */
    private final Array<Timer> timers = new Array<>();

    private String seenHash = "";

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
        LiveRegions regions = new LiveRegions(this, flip);
        Timer.Task looking = new Timer.Task() {
            @Override
            public void run() {
                look(regions);
            }
        };
        // A timer of its own, since a game may clear the shared one.
        timers.add(new Timer());
        timers.first().scheduleTask(looking, LOOK_SECONDS, LOOK_SECONDS);
    }

    private void look(LiveRegions regions) {
        LiveBake bake = new LiveBake();
        try {
            String hash = endOfManifest();
            if (hash.equals(seenHash)) {
                return;
            }
            bake.read(manifest, new TextureAtlasData(file, file.parent(), flip));
            regions.decodeChangedPages(bake);
            // Nothing has changed so far, so it does no harm if another bake has replaced the files meanwhile.
            if (endOfManifest().equals(hash)) {
                Array<String> outdated = regions.update(bake);
                seenHash = hash;
                report(outdated);
            }
        } catch (IOException | GdxRuntimeException whileBaking) {
            Gdx.app.debug("LiveAtlas", "Will read " + file.path() + " again", whileBaking);
        } finally {
            bake.dispose();
        }
    }

    /** A file on the class path has no date, so the hash in the manifest's last line tells of a new bake. */
    private String endOfManifest() throws IOException {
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

    private static void report(Array<String> outdated) {
        if (outdated.size == 0) {
            return;
        }
        String reason = outdated.first() + (outdated.size > 1 ? " and " + (outdated.size - 1) + " more" : "")
                + " changed in a way that cannot be painted in place";
        String restartFile = System.getProperty("atlas.restartFile", "");
        if (restartFile.isEmpty()) {
            log(reason + ". Sprites and nine-patches that were made from the old art keep it until the game restarts.");
        } else {
            Gdx.files.absolute(restartFile).writeString(reason, false, "UTF-8");
        }
    }

    private static void log(String message) {
        Gdx.app.error("LiveAtlas", message);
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
