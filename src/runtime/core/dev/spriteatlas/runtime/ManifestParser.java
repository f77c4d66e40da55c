package dev.spriteatlas.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Checks a manifest's version and hash, and builds the pages, sprites and animations that the manifest lists. Lines of
 * an unknown kind and fields with an unknown key are skipped.
 */
final class ManifestParser {
    private static final int VERSION = 1;

    final List<AtlasPage> pages = new ArrayList<>();
    final Map<String, SpriteRegion> regions = new LinkedHashMap<>();
    final Map<String, SpriteAnimation> animations = new LinkedHashMap<>();
    final String hash;

    /** The file names of this atlas's manifests at other scales, keyed by scale. */
    final NavigableMap<Double, String> variants = new TreeMap<>();

    /** By name, the line of each font and those of its glyphs and kernings. */
    final Map<String, List<String>> fonts = new LinkedHashMap<>();

    double scale = 1;

    private final String path;
    private final Origin origin;
    private final Map<ManifestLine, List<ManifestLine>> framesByAnimation = new LinkedHashMap<>();
    private List<SpriteSlice> slicesOfSprite = new ArrayList<>();
    private List<ManifestLine> dataOfSprite = new ArrayList<>();
    private List<ManifestLine> framesOfAnimation = new ArrayList<>();
    private List<String> linesOfFont = new ArrayList<>();

    ManifestParser(byte[] bytes, String path, Origin origin) {
        this.path = path;
        this.origin = origin;
        List<String> lines = Arrays.asList(new String(bytes, UTF_8).split("\n", -1));
        checkVersion(new ManifestLine(lines.get(0)));
        hash = checkHash(bytes, path);
        String current = "";
        try {
            for (String line : lines) {
                current = line;
                // A font can have thousands of lines, which wait until the game asks for that font.
                if (line.startsWith("font\t")) {
                    linesOfFont = new ArrayList<>();
                    fonts.put(new ManifestLine(line).value, linesOfFont);
                }
                if (line.startsWith("font\t") || line.startsWith("glyph\t") || line.startsWith("kerning\t")) {
                    linesOfFont.add(line);
                } else {
                    add(new ManifestLine(line));
                }
            }
            for (Map.Entry<ManifestLine, List<ManifestLine>> entry : framesByAnimation.entrySet()) {
                current = entry.getKey().value;
                animations.put(current, new SpriteAnimation(entry.getKey(), entry.getValue(), regions));
            }
        } catch (IllegalArgumentException e) {
            throw new AssetException(path + " is damaged at \"" + current + "\": " + e.getMessage(), e);
        }
    }

    private void checkVersion(ManifestLine first) {
        if (!first.kind.equals("atlas") || !first.value.matches("[1-9][0-9]{0,8}\r?")) {
            throw new AssetException(path + " is not an atlas manifest");
        }
        if (first.value.endsWith("\r")) {
            throw new AssetException(path + " has had its line ends changed, perhaps by Git or by resource filtering");
        }
        if (Integer.parseInt(first.value) > VERSION) {
            throw new AssetException(path + " has version " + first.value + ", and this reader knows up to " + VERSION
                    + ". Build the game with a newer plugin.");
        }
    }

    /** Returns the hash. A baked map ends in the same way. */
    static String checkHash(byte[] bytes, String path) {
        int lastLine = "hash\t01234567\n".length();
        int fnv1a = 0x811C9DC5;
        for (int i = 0; i < bytes.length - lastLine; i++) {
            fnv1a = (fnv1a ^ (bytes[i] & 0xFF)) * 0x01000193;
        }
        String expected = String.format("%08x", fnv1a);
        if (bytes.length <= lastLine
                || !new String(bytes, bytes.length - lastLine - 1, lastLine + 1, UTF_8)
                        .equals("\nhash\t" + expected + "\n")) {
            throw new AssetException(path + " is truncated or damaged: it does not end with its hash");
        }
        return expected;
    }

    private void add(ManifestLine line) {
        if (line.kind.equals("page")) {
            pages.add(new AtlasPage(line, pages.size(), path.substring(0, path.lastIndexOf('/') + 1), origin));
        } else if (line.kind.equals("scale")) {
            scale = Double.parseDouble(line.value);
        } else if (line.kind.equals("variant")) {
            variants.put(Double.valueOf(line.text("scale", "")), line.value);
        } else if (line.kind.equals("normal")) {
            pageOf(line).setNormalMap(line);
        } else if (line.kind.equals("texture")) {
            pageOf(line).addTexture(line);
        } else if (line.kind.equals("sprite")) {
            slicesOfSprite = new ArrayList<>();
            dataOfSprite = new ArrayList<>();
            regions.put(line.value, new SpriteRegion(line, pageOf(line), slicesOfSprite, dataOfSprite));
        } else if (line.kind.equals("data")) {
            dataOfSprite.add(line);
        } else if (line.kind.equals("slice")) {
            slicesOfSprite.add(new SpriteSlice(line));
        } else if (line.kind.equals("animation")) {
            framesOfAnimation = new ArrayList<>();
            framesByAnimation.put(line, framesOfAnimation);
        } else if (line.kind.equals("frame")) {
            framesOfAnimation.add(line);
        }
    }

    private AtlasPage pageOf(ManifestLine line) {
        int index = line.number("page");
        if (index < 0 || index >= pages.size()) {
            throw new IllegalArgumentException("there is no page " + index);
        }
        return pages.get(index);
    }
}
