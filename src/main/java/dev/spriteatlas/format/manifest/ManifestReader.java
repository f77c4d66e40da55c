package dev.spriteatlas.format.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Reads manifests. It skims their bytes, since the hash finds any damage where that matters. */
public final class ManifestReader {
    private ManifestReader() {}

    /** Refuses a manifest that was edited, or is of another version. */
    public static ManifestLayout layout(byte[] manifest) throws FormatException {
        String text = Texts.skim(manifest);
        List<ManifestLine> lines = parse(text.lines());
        if (lines.isEmpty()) {
            throw new FormatException(
                    "is no manifest of this plugin, whose first line would be \"atlas\", a tab and 1");
        }
        if (!lines.get(0).name().equals("1")) {
            throw new FormatException("is a manifest of version " + lines.get(0).name()
                    + ", and this release of the plugin reads only version 1");
        }
        if (!Manifest.hasRightHash(text)) {
            throw new FormatException(
                    "is damaged or was edited: the hash in its last line is not that of the other lines");
        }
        return ManifestLayout.of(lines);
    }

    /** The names of the sprites and animations, also in an edited manifest. */
    public static List<String> names(byte[] manifest) {
        return parse(Texts.skim(manifest).lines()).stream()
                .filter(line -> line.kind().equals("sprite") || line.kind().equals("animation"))
                .map(ManifestLine::name)
                .toList();
    }

    /** Reads up to the first sprite, also in an edited manifest. The listing is empty if the file is absent or no manifest. */
    public static ManifestListing listing(Path manifest) throws IOException {
        if (!Files.isRegularFile(manifest)) {
            return new ManifestListing(manifest, List.of());
        }
        try (BufferedReader in = new BufferedReader(new InputStreamReader(Files.newInputStream(manifest), UTF_8))) {
            return new ManifestListing(manifest, parse(in.lines().takeWhile(line -> !line.startsWith("sprite\t"))));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static boolean isUnedited(Path manifest) throws IOException {
        return Manifest.hasRightHash(Texts.skim(Files.readAllBytes(manifest)));
    }

    /** Empty, with no more read, if the first line is not that of a manifest. */
    private static List<ManifestLine> parse(Stream<String> text) {
        List<ManifestLine> lines = new ArrayList<>();
        for (Iterator<String> rest = text.iterator(); rest.hasNext(); ) {
            ManifestLine line = ManifestLine.parse(rest.next());
            if (lines.isEmpty() && !(line.kind().equals("atlas") && line.name().matches("\\d+"))) {
                break;
            }
            lines.add(line);
        }
        return lines;
    }
}
