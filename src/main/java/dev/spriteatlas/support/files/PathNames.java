package dev.spriteatlas.support.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Converts between paths and text as UTF-8, whatever the JVM's locale. In the C locale {@code Path.toString} garbles
 * other bytes than ASCII and {@code Path.resolve} refuses them, but URIs carry them both ways.
 */
public final class PathNames {
    private PathNames() {}

    public static String fileName(Path file) {
        String name = String.valueOf(file.getFileName());
        if (isPlain(name)) {
            return name;
        }
        String path = requireNonNull(file.toUri().getPath());
        return Names.lastPart(path.endsWith("/") ? path.substring(0, path.length() - 1) : path);
    }

    /** Refuses a file whose relative path, as {@link #fileName} has given its parts, was no UTF-8. */
    public static void checkUtf8(Path file, String relative) throws FormatException {
        if (!Names.isAscii(relative)) {
            List<String> parts = List.of(file.toUri().toASCIIString().split("/", -1));
            for (String part : parts.subList(parts.size() - relative.split("/", -1).length, parts.size())) {
                Texts.decodeUtf8(ISO_8859_1.encode(URLDecoder.decode(part.replace("+", "%2B"), ISO_8859_1)));
            }
        }
    }

    /** Whether text that the JVM has decoded from a path is right in any locale. It puts {@code ?} for what it cannot read. */
    private static boolean isPlain(String decoded) {
        return Names.isAscii(decoded) && decoded.indexOf('?') < 0;
    }

    /** Whether {@link java.io.File} and its streams, which go by a path's text, reach this very file. */
    public static boolean isReachableByText(Path path) {
        return path.getFileSystem() == FileSystems.getDefault() && isPlain(path.toString());
    }

    /** Takes a relative path with slashes. */
    public static Path resolve(Path folder, String relative) {
        boolean posix = folder.getFileSystem().getSeparator().equals("/");
        if (Names.isAscii(relative) || !posix || !"file".equals(folder.toUri().getScheme())) {
            return folder.resolve(relative);
        }
        String base = folder.toUri().toASCIIString();
        String escaped = HexFormat.of()
                .withPrefix("%")
                .formatHex(relative.getBytes(UTF_8))
                .replace("%2f", "/");
        return Path.of(URI.create(base.endsWith("/") ? base + escaped : base + "/" + escaped))
                .normalize();
    }

    /** The way from a folder to a path, with slashes; the whole path if it is elsewhere. */
    public static String relative(Path folder, Path path) {
        if (!path.startsWith(folder) || path.equals(folder)) {
            return path.toString();
        }
        Path parent = parent(path);
        return parent.equals(folder) ? fileName(path) : relative(folder, parent) + "/" + fileName(path);
    }

    public static Path parent(Path file) {
        return requireNonNull(file.getParent());
    }

    /** Whether a relative path with slashes names a file on every system, and stays below its folder. */
    public static boolean isPortable(String path) {
        boolean valid = Names.isPrintable(path);
        for (char forbidden : "\\:*?\"<>|".toCharArray()) {
            valid &= path.indexOf(forbidden) < 0;
        }
        for (String part : path.split("/", -1)) {
            valid &= !part.isEmpty() && !part.endsWith(".") && part.equals(part.strip());
        }
        return valid;
    }

    /** Whether a path with slashes stays below its folder on this system, which may allow more names than {@link #isPortable} does. */
    public static boolean staysBelow(String path) {
        return File.separatorChar == '/'
                ? Names.isPrintable(path) && Stream.of(path.split("/", -1)).noneMatch(part -> part.matches("\\.{0,2}"))
                : isPortable(path);
    }

    /** Equal for paths that are one file on some system: where names ignore case, or Unicode form. */
    public static String folded(Path path) {
        String text = path.toString();
        return Names.normalize(
                        isPlain(text) ? text : requireNonNull(path.toUri().getPath()))
                .toLowerCase(Locale.ROOT);
    }

    /** Whether two names are equal, or lead to one file on this system. */
    public static boolean areOneFile(Path a, Path b) throws IOException {
        return a.equals(b) || (Files.exists(a) && Files.exists(b) && Files.isSameFile(a, b));
    }

    /** Whether a path is a folder or lies in it, also by way of links. Neither need exist. */
    public static boolean isWithin(Path path, Path folder) throws IOException {
        return real(path).startsWith(real(folder));
    }

    /** The path with all links followed. The file need not exist. */
    public static Path real(Path path) throws IOException {
        return Files.exists(path) || path.getParent() == null
                ? path.toRealPath()
                : real(parent(path)).resolve(path.getFileName());
    }
}
