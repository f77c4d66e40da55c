package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A game's own files, such as levels and sounds. The same calls read them from the game's jar when it ships, and from the build's
 * folders under {@code atlas:run}, where the game can also follow them as they are saved:
 *
 * <pre>{@code
 * AssetFiles files = AssetFiles.fromClassPath();
 * files.followText("level.txt", text -> level = parse(text));
 * files.update(); // in each frame
 * }</pre>
 *
 * <p>Use an instance on one thread only. Failures throw {@link AssetException}.
 */
public final class AssetFiles {
    private static final long LOOK_NANOS = 100_000_000;

    private final Function<String, Origin> origins;
    private final Map<String, KnownFile> known = new LinkedHashMap<>();
    private long lastLook = System.nanoTime();

    private static final class KnownFile {
        final Origin origin;
        final List<Consumer<byte[]>> followers = new ArrayList<>();
        Object version;

        KnownFile(Origin origin, String name) {
            this.origin = origin;
            this.version = origin.version(name);
        }
    }

    private AssetFiles(Function<String, Origin> origins) {
        this.origins = origins;
    }

    /** The resources of the game into which this class was generated: the files of {@code src/main/resources}. */
    public static AssetFiles fromClassPath() {
        return new AssetFiles(name -> JdkOrigin.classPath(AssetFiles.class.getClassLoader(), name));
    }

    /** The resources of a module. Use this method in a game that has a {@code module-info.java}. */
    public static AssetFiles fromModule(Module module) {
        return new AssetFiles(name -> JdkOrigin.module(module, name));
    }

    /** The assets in a bundle that is on the class path, such as {@code "game.bundle"}. See {@link AssetBundle#fromClassPath}. */
    public static AssetFiles fromBundle(String name) {
        Origin bundle = JdkOrigin.following(AssetBundle.fromClassPath(name));
        return new AssetFiles(file -> bundle);
    }

    /** The files that a source of the game's own gives. Use this method on Android and the web. */
    public static AssetFiles fromSource(AssetSource source) {
        Origin origin = Origin.of(source);
        return new AssetFiles(file -> origin);
    }

    /** Reads a whole file, such as {@code "sounds/jump.wav"}. */
    public byte[] bytes(String name) {
        try {
            return file(name).origin.read(name);
        } catch (IOException e) {
            throw new AssetException("Cannot read " + name + ": " + e, e);
        }
    }

    /** Reads a file as UTF-8 text. A byte order mark is dropped, and every line ends in {@code \n}. */
    public String text(String name) {
        return decode(bytes(name));
    }

    private static String decode(byte[] bytes) {
        return new String(bytes, UTF_8).replace("\uFEFF", "").replace("\r\n", "\n");
    }

    Origin originOf(String name) {
        return origins.apply(name);
    }

    /** Loads an atlas that is among these files, by its name. */
    public SpriteAtlas atlas(String name) {
        return SpriteAtlas.load(origins.apply(SpriteAtlas.manifest(name)), name);
    }

    /** Hands a file's bytes to the game now, and again from {@link #update} each time the file changes. */
    public void follow(String name, Consumer<byte[]> follower) {
        follower.accept(bytes(name));
        file(name).followers.add(follower);
    }

    /** As {@link #follow}, with the file as {@link #text}. */
    public void followText(String name, Consumer<String> follower) {
        follow(name, bytes -> follower.accept(decode(bytes)));
    }

    private KnownFile file(String name) {
        return known.computeIfAbsent(name, unused -> new KnownFile(origins.apply(name), name));
    }

    /**
     * Looks for changes in the files that the game has read, and calls their followers on this thread. Returns the names of
     * the files that changed. Call this method every frame: it looks only ten times a second, and never into a jar.
     *
     * <p>Under {@code atlas:run}, an exception from a follower is printed and the game goes on, since a level may be saved
     * with a mistake in it.
     */
    public Set<String> update() {
        if (System.nanoTime() - lastLook < LOOK_NANOS) {
            return Collections.emptySet();
        }
        lastLook = System.nanoTime();
        Set<String> changed = new LinkedHashSet<>();
        // A copy, since a follower may read more files.
        for (String name : new ArrayList<>(known.keySet())) {
            KnownFile file = file(name);
            if (!file.followers.isEmpty()) {
                FileUses.follows(name);
            }
            Object version = file.origin.version(name);
            // An editor may remove a file for a moment while it saves.
            if (!version.equals(file.version) && !version.equals("")) {
                file.version = version;
                changed.add(name);
                new ArrayList<>(file.followers).forEach(follower -> tell(follower, name));
            }
        }
        return Collections.unmodifiableSet(changed);
    }

    private void tell(Consumer<byte[]> follower, String name) {
        try {
            follower.accept(bytes(name));
        } catch (RuntimeException e) {
            if (!Origin.isLiveGame()) {
                throw e;
            }
            System.err.println("[WARNING] The game could not take the new " + name + ": " + e);
        }
    }
}
