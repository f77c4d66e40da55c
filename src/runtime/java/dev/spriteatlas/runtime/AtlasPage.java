package dev.spriteatlas.runtime;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One image of an atlas. It hands over the bytes of its files, for any graphics library to make a texture of. */
public final class AtlasPage {
    private final ManifestLine line;
    private final int index;
    private final int width;
    private final int height;
    private final String folder;
    private final AssetSource source;
    private final Map<String, ManifestLine> textures = new LinkedHashMap<>();

    private Optional<ManifestLine> normalMap = Optional.empty();

    /** The image, where the file may be replaced by a later bake; otherwise empty. */
    private byte[] held = new byte[0];

    AtlasPage(ManifestLine line, int index, String folder, AssetSource source) {
        this.line = line;
        this.index = index;
        this.width = line.number("w");
        this.height = line.number("h");
        this.folder = folder;
        this.source = source;
    }

    void setNormalMap(ManifestLine map) {
        normalMap = Optional.of(map);
    }

    void addTexture(ManifestLine texture) {
        textures.put(texture.text("format", ""), texture);
    }

    /** Reads the image now, unless an earlier page has the same one, and checks that its other files are of this bake too. */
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
        return Stream.concat(textures.values().stream(), normalMap.stream());
    }

    /** Its place in {@link SpriteAtlas#pages}. */
    public int index() {
        return index;
    }

    /** The image file's name, beside the manifest. */
    public String file() {
        return line.value;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The image's hash in hex. After a reload, a page with the same one needs no new texture. */
    public String sha256() {
        return hashOf(line);
    }

    public boolean isPremultiplied() {
        return line.text("pma", "false").equals("true");
    }

    /** One of {@code nearest}, {@code linear} and {@code mipmap}. */
    public String filter() {
        return line.text("filter", "nearest");
    }

    /** The image file: PNG, or WebP. */
    public byte[] bytes() {
        return held.length > 0 ? held.clone() : read(line);
    }

    /** The image file of its normal map, which has its layout, if the atlas has normal maps. */
    public Optional<byte[]> normalMapBytes() {
        return normalMap.map(this::read);
    }

    /** The GPU formats that were baked, such as {@code bc7}. */
    public Set<String> textureFormats() {
        return Collections.unmodifiableSet(textures.keySet());
    }

    /** The KTX file of one of the {@link #textureFormats}. */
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
            byte[] bytes = source.read(folder + file.value);
            if (!String.format(
                            "%064x",
                            new BigInteger(
                                    1, MessageDigest.getInstance("SHA-256").digest(bytes)))
                    .equals(hashOf(file))) {
                throw new AssetException(folder + file.value
                        + " does not have the hash that its manifest gives. Build the atlas again.");
            }
            return bytes;
        } catch (IOException | InvalidPathException | NoSuchAlgorithmException e) {
            throw new AssetException("Cannot read " + folder + file.value + ": " + e, e);
        }
    }
}
