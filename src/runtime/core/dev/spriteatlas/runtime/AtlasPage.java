package dev.spriteatlas.runtime;

import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A page: one of the images into which an atlas's sprites are packed. This class decodes nothing. It returns the bytes
 * of the page's files, from which any graphics library can make a texture.
 */
public final class AtlasPage {
    private final ManifestLine line;
    private final int index;
    private final int width;
    private final int height;
    private final String folder;
    private final Origin origin;
    private final Map<String, ManifestLine> textures = new LinkedHashMap<>();

    private Optional<ManifestLine> normalMap = Optional.empty();

    /** The image file, kept in memory if a later build may replace that file. Otherwise, the array is empty. */
    private byte[] held = new byte[0];

    AtlasPage(ManifestLine line, int index, String folder, Origin origin) {
        this.line = line;
        this.index = index;
        this.width = line.number("w");
        this.height = line.number("h");
        this.folder = folder;
        this.origin = origin;
    }

    void setNormalMap(ManifestLine map) {
        normalMap = Optional.of(map);
    }

    void addTexture(ManifestLine texture) {
        textures.put(texture.text("format", ""), texture);
    }

    /**
     * Reads the image file now, before a later build can replace it. If one of the pages from before a reload has the
     * same image, shares that page's bytes instead. On a reload, also checks that the page's textures and normal map
     * come from the same build as the manifest.
     */
    void hold(List<AtlasPage> earlier) {
        held = earlier.stream()
                .filter(page -> page.sha256().equals(sha256()))
                .map(page -> page.held)
                .findFirst()
                .orElseGet(() -> read(line));
        if (!earlier.isEmpty()) {
            Set<String> checked = earlier.stream()
                    .flatMap(AtlasPage::otherFiles)
                    .map(AtlasPage::hashOf)
                    .collect(Collectors.toSet());
            otherFiles().filter(file -> !checked.contains(hashOf(file))).forEach(this::read);
        }
    }

    private Stream<ManifestLine> otherFiles() {
        return Stream.concat(
                textures.values().stream(), normalMap.map(Stream::of).orElseGet(Stream::empty));
    }

    /** The page's position in {@link SpriteAtlas#pages}, counted from 0. */
    public int index() {
        return index;
    }

    /**
     * The name of the image file, such as {@code atlas.png}. The file is in the same folder as the atlas's manifest.
     */
    public String file() {
        return line.value;
    }

    /** The page's width in pixels. */
    public int width() {
        return width;
    }

    /** The page's height in pixels. */
    public int height() {
        return height;
    }

    /**
     * The SHA-256 hash of the image file, in hexadecimal. After a reload, a page whose hash is unchanged needs no new
     * texture.
     */
    public String sha256() {
        return hashOf(line);
    }

    /** Whether the red, green and blue of the page's pixels are already multiplied by alpha. */
    public boolean isPremultiplied() {
        return line.text("pma", "false").equals("true");
    }

    /** The texture filter to draw the page with: {@code nearest}, {@code linear} or {@code mipmap}. */
    public String filter() {
        return line.text("filter", "nearest");
    }

    /** As {@link #filter}, or a pair of libGDX's names where that says more: {@code MipMapNearestNearest/Nearest}. */
    String exactFilter() {
        return line.text("minMag", filter());
    }

    /** The content of the image file, which is a PNG or a WebP. */
    public byte[] bytes() {
        return held.length > 0 ? held.clone() : read(line);
    }

    /**
     * The image file of the page's normal map, or empty if the atlas has no normal maps. A normal map is an image for
     * lighting, with the same layout as the page.
     */
    public Optional<byte[]> normalMapBytes() {
        return normalMap.map(this::read);
    }

    /** The compressed GPU formats in which the build also wrote this page, such as {@code bc7}. */
    public Set<String> textureFormats() {
        return Collections.unmodifiableSet(textures.keySet());
    }

    /** The content of the page's KTX file in one of the {@link #textureFormats}. */
    public byte[] textureBytes(String format) {
        ManifestLine texture = textures.get(format);
        if (texture == null) {
            throw NearNames.unknown("texture format", format, textures.keySet());
        }
        return read(texture);
    }

    private static String hashOf(ManifestLine file) {
        return file.text("sha256", "");
    }

    private byte[] read(ManifestLine file) {
        try {
            byte[] bytes = origin.read(folder + file.value);
            if (!origin.mayHaveHash(bytes, hashOf(file))) {
                throw new AssetException(folder + file.value
                        + " does not have the hash that its manifest gives. Build the atlas again.");
            }
            return bytes;
        } catch (IOException e) {
            throw new AssetException("Cannot read " + folder + file.value + ": " + e, e);
        }
    }
}
