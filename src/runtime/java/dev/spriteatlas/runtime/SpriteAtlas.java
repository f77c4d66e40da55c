package dev.spriteatlas.runtime;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;

/**
 * A baked atlas. It is loaded by the {@code name} of its execution, such as {@code "atlas"}, and never changes: {@link
 * #reload} gives a new one. Failures throw {@link AssetException}.
 */
public final class SpriteAtlas {
    private static final long RETRY_NANOS = 50_000_000;
    private static final int FIRST_LOAD_ATTEMPTS = 10;

    private final AssetSource source;
    private final String path;
    private final ManifestParser content;
    private Object seenVersion;
    private Object failedVersion = "";
    private long failedAt;
    private long retryNanos;

    private SpriteAtlas(AssetSource source, String path, List<AtlasPage> earlierPages) {
        this.source = source;
        this.path = path;
        this.seenVersion = source.version(path);
        try {
            this.content = new ManifestParser(source.read(path), path, source);
        } catch (IOException e) {
            throw new AssetException("Cannot read " + path + ": " + e, e);
        }
        if (source.isLive()) {
            content.pages.forEach(page -> page.hold(earlierPages));
        }
    }

    /** From the class path of the game that this class was generated into. */
    public static SpriteAtlas fromClassPath(String name) {
        return fromClassPath(SpriteAtlas.class.getClassLoader(), name);
    }

    public static SpriteAtlas fromClassPath(ClassLoader loader, String name) {
        return load(AssetSources.classPath(loader, manifest(name)), name);
    }

    public static SpriteAtlas fromModule(Module module, String name) {
        return load(AssetSources.module(module, manifest(name)), name);
    }

    public static SpriteAtlas fromFolder(Path folder, String name) {
        return load(AssetSources.folder(folder), name);
    }

    /** Pages are read when asked for, so keep the bundle open until then. It is the bundle that reloads. */
    public static SpriteAtlas fromBundle(AssetBundle bundle, String name) {
        return load(bundle::bytes, name);
    }

    private static String manifest(String name) {
        return name.endsWith(".manifest") ? name : name + ".manifest";
    }

    private static SpriteAtlas load(AssetSource source, String name) {
        for (int attempt = 1; ; attempt++) {
            try {
                return new SpriteAtlas(source, manifest(name), List.of());
            } catch (AssetException e) {
                // A bake may be putting its files in place at this moment.
                if (!source.isLive() || attempt == FIRST_LOAD_ATTEMPTS) {
                    throw e;
                }
                LockSupport.parkNanos(RETRY_NANOS);
            }
        }
    }

    /**
     * The atlas to use from now on, if a newer bake is complete. Call it every frame: it costs one system call in a
     * folder, and nothing in a jar. It never throws, and never gives pages and a manifest of different bakes.
     */
    public synchronized Optional<SpriteAtlas> reload() {
        Object version = source.version(path);
        boolean failedBefore = version.equals(failedVersion);
        if (version.equals(seenVersion) || (failedBefore && System.nanoTime() - failedAt < retryNanos)) {
            return Optional.empty();
        }
        try {
            SpriteAtlas newer = new SpriteAtlas(source, path, content.pages);
            seenVersion = newer.seenVersion;
            return newer.hash().equals(hash()) ? Optional.empty() : Optional.of(newer);
        } catch (AssetException halfBaked) {
            // Soon at first, and then ever more rarely, so that a bake that stays broken does not slow the game.
            retryNanos = failedBefore ? Math.min(10 * RETRY_NANOS, 2 * retryNanos + 1_000_000) : 0;
            failedVersion = version;
            failedAt = System.nanoTime();
            return Optional.empty();
        }
    }

    /** Eight hex digits that change with any pixel or position. */
    public String hash() {
        return content.hash;
    }

    /** The pixels of this variant for each pixel at scale 1. Divide its sizes by this to draw all variants alike. */
    public double scale() {
        return content.scale;
    }

    /** Those of all variants, with this one's, smallest first. */
    public List<Double> scales() {
        return List.copyOf(allScales());
    }

    private NavigableSet<Double> allScales() {
        NavigableSet<Double> scales = new TreeSet<>(content.variants.keySet());
        scales.add(scale());
        return scales;
    }

    /** Loads the smallest variant at or above a scale, such as the screen's, and otherwise the largest. */
    public SpriteAtlas variant(double wanted) {
        NavigableSet<Double> scales = allScales();
        // A float's error must not make 0.1f ask for more than 0.1.
        Double above = scales.ceiling(wanted - 1e-6);
        String manifest = content.variants.get(above == null ? scales.last() : above);
        return manifest == null ? this : load(source, path.substring(0, path.lastIndexOf('/') + 1) + manifest);
    }

    public List<AtlasPage> pages() {
        return Collections.unmodifiableList(content.pages);
    }

    /** By name. */
    public Map<String, SpriteRegion> regions() {
        return Collections.unmodifiableMap(content.regions);
    }

    /** By name. */
    public Map<String, SpriteAnimation> animations() {
        return Collections.unmodifiableMap(content.animations);
    }

    /** An animation's name gives its first frame, so a game keeps working when a still gains frames. */
    public SpriteRegion region(String name) {
        SpriteRegion region = content.regions.get(name);
        return region != null ? region : animation(name).frames().get(0);
    }

    /** A sprite's name gives an animation of that one frame. */
    public SpriteAnimation animation(String name) {
        SpriteAnimation animation = content.animations.get(name);
        if (animation != null) {
            return animation;
        }
        SpriteRegion still = content.regions.get(name);
        if (still == null) {
            Set<String> names = new HashSet<>(content.regions.keySet());
            names.addAll(content.animations.keySet());
            throw NearNames.unknown("sprite or animation", name, names);
        }
        return SpriteAnimation.of(still);
    }
}
