package dev.spriteatlas.format.tiled;

import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import org.codehaus.plexus.util.xml.XmlStreamReader;

/**
 * A map, tileset or template on disk. It is read as a stream, since a large map would not fit in memory as text.
 *
 * @param json whether it is in JSON, and not in XML
 */
public record TiledFile(Path path, boolean json) {
    static final int MOST_ELEMENTS = 1_000_000;

    /** Holds the path of Tiled's last export, which tells of the artist's machine. */
    static final String EDITOR_SETTINGS = "editorsettings";

    private static final Set<String> JSON_EXTENSIONS = Set.of("tmj", "tsj", "tj", "json");

    public static TiledFile of(Path path, String name) {
        return new TiledFile(path, JSON_EXTENSIONS.contains(Names.extension(name)));
    }

    /** By its extension; or by its content, if the extension is only {@code json} or {@code xml}. */
    public static boolean isOne(Path path, String name) throws IOException {
        return switch (Names.extension(name)) {
            case "tmx", "tsx", "tx", "tmj", "tsj", "tj" -> true;
            case "json" -> {
                try (Reader text = open(path)) {
                    yield JsonReading.isTiled(text);
                }
            }
            case "xml" -> {
                try (InputStream in = Files.newInputStream(path)) {
                    yield Pattern.compile("(?s)\\s*(<[?!][^>]*>\\s*){0,9}<(map|tileset)\\s[^>]*tilewidth=")
                            .matcher(Texts.skim(in.readNBytes(1024)))
                            .lookingAt();
                }
            }
            default -> false;
        };
    }

    /** Whether it is a tileset, a template or a project, which a map for Phaser has worked in. */
    public static boolean isPartOfMaps(Path path, String name) throws IOException {
        try {
            return switch (Names.extension(name)) {
                case "tsx", "tsj", "tx", "tj", "tiled-project" -> true;
                case "json" ->
                    isOne(path, name) && !of(path, name).read().name().equals("map");
                default -> false;
            };
        } catch (FormatException e) {
            throw new IOException(path + " is damaged", e);
        }
    }

    /** By the byte order mark or the XML declaration, and otherwise as UTF-8. */
    private static Reader open(Path path) throws IOException {
        return new BufferedReader(new XmlStreamReader(Files.newInputStream(path), true));
    }

    /** Gives a {@code map}, a {@code tileset} or a {@code template}. */
    public Element read() throws FormatException {
        try (Reader text = open(path)) {
            Texts.checkXml(path);
            Element root = json ? JsonReading.read(text) : XmlReading.read(text);
            if (!root.name().matches("map|tileset|template")) {
                throw FormatException.atLine(root.line(), "it is no map, tileset or template of Tiled");
            }
            return root;
        } catch (IOException e) {
            throw new FormatException(FileErrors.reason(e), e);
        }
    }

    static void checkBounds(int elements, int depth, int line) throws FormatException {
        if (elements > MOST_ELEMENTS || depth > 2 * Limits.NESTING) {
            throw FormatException.atLine(
                    line,
                    depth > 2 * Limits.NESTING
                            ? "it is nested more than " + 2 * Limits.NESTING + " deep"
                            : "it has more than the limit of " + MOST_ELEMENTS + " elements");
        }
    }
}
