package dev.spriteatlas.format.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.support.files.PathNames;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The files that a published manifest names. */
public final class ManifestListing {
    public static final String EXTENSION = ".manifest";

    private static final Set<String> FILE_RECORDS = Set.of("page", "normal", "texture", "export");

    private final Path manifest;

    /** Those before the sprites, each as its kind, its value and the rest. */
    private final List<String[]> records = new ArrayList<>();

    private ManifestListing(Path manifest) {
        this.manifest = manifest;
    }

    /** It lists nothing if the file is absent or no manifest. */
    public static ManifestListing read(Path manifest) throws IOException {
        ManifestListing listing = new ManifestListing(manifest);
        if (Files.isRegularFile(manifest)) {
            try (BufferedReader in = new BufferedReader(new InputStreamReader(Files.newInputStream(manifest), UTF_8))) {
                String line = in.readLine();
                boolean isManifest = line != null && line.startsWith("atlas\t");
                for (; isManifest && line != null && !line.startsWith("sprite\t"); line = in.readLine()) {
                    listing.records.add(line.split("\t", 3));
                }
            }
        }
        return listing;
    }

    /**
     * The listed files and the manifest itself. These may be deleted, so a name that this atlas could not have written is
     * passed over.
     */
    Set<Path> ownFiles() {
        Set<Path> files = new LinkedHashSet<>();
        String fileName = PathNames.fileName(manifest);
        String atlasName = fileName.substring(0, fileName.length() - EXTENSION.length());
        for (String[] fields : records) {
            if (fields.length == 3 && FILE_RECORDS.contains(fields[0]) && isOutputOf(atlasName, fields[1])) {
                files.add(PathNames.resolve(PathNames.parent(manifest), fields[1]));
            }
        }
        if (!records.isEmpty()) {
            files.add(manifest);
        }
        return files;
    }

    /** With the files that exporters have named in ways of their own. Not for deleting. */
    public Set<Path> allFiles() {
        Set<Path> files = ownFiles();
        for (String[] fields : records) {
            if (fields.length == 3 && fields[0].equals("export") && PathNames.isPortable(fields[1])) {
                files.add(PathNames.resolve(PathNames.parent(manifest), fields[1]));
            }
        }
        return files;
    }

    /** The scales of the other variants that it names. */
    List<Scale> variants() {
        List<Scale> scales = new ArrayList<>();
        for (String[] fields : records) {
            if (fields.length == 3 && fields[0].equals("variant")) {
                Scale.parse(fields[2].replace("scale=", "")).ifPresent(scales::add);
            }
        }
        return scales;
    }

    private static boolean isOutputOf(String atlasName, String file) {
        return file.startsWith(atlasName)
                && file.substring(atlasName.length()).matches("(-\\d+)?(_n)?(\\.[a-z0-9-]+)+");
    }
}
