package dev.spriteatlas.runtime;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * An atlas: named sprites and animations, packed into images called <em>pages</em>. A text file, the <em>manifest</em>,
 * says where each sprite is. A build can write an atlas at several scales, and each is called a <em>variant</em>.
 *
 * <p>Load an atlas by the {@code name} in the plugin's configuration, as in
 * {@code SpriteAtlas.fromClassPath("atlas").region("hero")}. A loaded atlas never changes: {@link #reload} returns a
 * new object. Failures throw {@link AssetException}.
 */
public final class SpriteAtlas {

    private static final int FIRST_LOAD_ATTEMPTS = 10;

    private final AtlasBakes bakes;
    private final ManifestParser content;

    SpriteAtlas(AtlasBakes bakes, List<AtlasPage> earlierPages) {
        this.bakes = bakes;
        try {
            this.content = new ManifestParser(bakes.origin.read(bakes.path), bakes.path, bakes.origin);
        } catch (IOException e) {
            throw new AssetException("Cannot read " + bakes.path + ": " + e, e);
        }
        if (bakes.origin.isLive()) {
            content.pages.forEach(page -> page.hold(earlierPages));
        }
    }

    /** Loads an atlas from the class path of the game into which this class was generated. */
    public static SpriteAtlas fromClassPath(String name) {
        return fromClassPath(SpriteAtlas.class.getClassLoader(), name);
    }

    /** Loads an atlas from the resources of a class loader. */
    public static SpriteAtlas fromClassPath(ClassLoader loader, String name) {
        return load(JdkOrigin.classPath(loader, manifest(name)), name);
    }

    /** Loads an atlas from the resources of a module. Use this method in a game that has a {@code module-info.java}. */
    public static SpriteAtlas fromModule(Module module, String name) {
        return load(JdkOrigin.module(module, manifest(name)), name);
    }

    /** Loads an atlas from a folder on disk. */
    public static SpriteAtlas fromFolder(Path folder, String name) {
        return load(JdkOrigin.folder(folder), name);
    }

    /**
     * Loads an atlas from a bundle. A page is read only when you ask for its bytes, so keep the bundle open until then.
     * Such an atlas does not reload: call {@link AssetBundle#reload}, and load the atlas from the new bundle.
     */
    public static SpriteAtlas fromBundle(AssetBundle bundle, String name) {
        return load(new JdkOrigin(bundle::bytes), name);
    }

    /**
     * Loads an atlas through a source of the game's own. Use this method on Android and the web. The pages are not checked
     * against their hashes, since those platforms may have no SHA-256.
     */
    public static SpriteAtlas fromSource(AssetSource source, String name) {
        return load(Origin.of(source), name);
    }

    /** An atlas with no sprites, for a game that draws only maps. */
    public static SpriteAtlas empty() {
        return fromSource(path -> "atlas\t1\nhash\t7bc78620\n".getBytes(StandardCharsets.UTF_8), "empty");
    }

    static String manifest(String name) {
        return name.endsWith(".manifest") ? name : name + ".manifest";
    }

    static SpriteAtlas load(Origin origin, String name) {
        for (int attempt = 1; ; attempt++) {
            try {
                return new AtlasBakes(origin, manifest(name)).loaded();
            } catch (AssetException e) {
                if (attempt == FIRST_LOAD_ATTEMPTS || !origin.awaitBuild()) {
                    throw e;
                }
            }
        }
    }

    /**
     * Returns the newest atlas that a build has finished writing, or empty if that is the same as this one. Several parts of a
     * game may share an atlas, and each gets the newer one. The result never mixes pages and a manifest from different builds.
     *
     * <p>You can call this method every frame. The check costs one system call for an atlas in a folder, costs nothing
     * for an atlas in a jar, and never throws.
     */
    public Optional<SpriteAtlas> reload() {
        SpriteAtlas newest = bakes.newest();
        return newest.hash().equals(hash()) ? Optional.empty() : Optional.of(newest);
    }

    /**
     * A hash of the atlas, as eight hexadecimal digits. The hash changes when any pixel or any sprite's position
     * changes.
     */
    public String hash() {
        return content.hash;
    }

    /**
     * How many pixels of this variant stand for one pixel at scale 1. Divide a sprite's size by the scale to draw every
     * variant at the same size: 64 pixels at scale 2 are drawn as 32.
     */
    public double scale() {
        return content.scale;
    }

    /** The scale of every variant of the atlas, including this variant, smallest first. */
    public List<Double> scales() {
        return List.copyOf(allScales());
    }

    private NavigableSet<Double> allScales() {
        NavigableSet<Double> scales = new TreeSet<>(content.variants.keySet());
        scales.add(scale());
        return scales;
    }

    /**
     * Loads the smallest variant whose scale is at least the wanted one, such as the screen's scale. If there is none,
     * loads the largest variant. With the scales 1 and 2, asking for 1.5 or for 3 gives the variant at scale 2.
     */
    public SpriteAtlas variant(double wanted) {
        NavigableSet<Double> scales = allScales();
        // A float's error must not make 0.1f ask for more than 0.1.
        Double above = scales.ceiling(wanted - 1e-6);
        String manifest = content.variants.get(above == null ? scales.last() : above);
        return manifest == null
                ? this
                : load(bakes.origin, bakes.path.substring(0, bakes.path.lastIndexOf('/') + 1) + manifest);
    }

    public List<AtlasPage> pages() {
        return Collections.unmodifiableList(content.pages);
    }

    /** Every sprite, keyed by name. */
    public Map<String, SpriteRegion> regions() {
        return Collections.unmodifiableMap(content.regions);
    }

    Map<String, List<String>> fontLines() {
        return content.fonts;
    }

    /** Every animation, keyed by name. */
    public Map<String, SpriteAnimation> animations() {
        return Collections.unmodifiableMap(content.animations);
    }

    /**
     * Finds a sprite by name. The name of an animation gives that animation's first frame, so a game keeps working when
     * the artist animates a sprite.
     */
    public SpriteRegion region(String name) {
        SpriteRegion region = content.regions.get(name);
        return region != null ? region : animation(name).frames().get(0);
    }

    /** Finds an animation by name. The name of a sprite gives an animation with that sprite as its only frame. */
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
