package dev.spriteatlas.runtime;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ResolvedModule;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Makes an {@link AssetSource} for a class path, a module or a folder. When the atlas turns out to be in a folder and
 * not in a jar, the source is live: a build may replace its files while the game runs.
 */
final class AssetSources {
    private AssetSources() {}

    static AssetSource classPath(ClassLoader loader, String manifest) {
        String liveFolder = System.getProperty("atlas.dir", "");
        if (!liveFolder.isEmpty()) {
            return folder(Path.of(liveFolder));
        }
        try {
            Map<String, URL> found = new TreeMap<>();
            Collections.list(loader.getResources(manifest)).forEach(url -> found.put(url.toString(), url));
            if (found.size() != 1) {
                throw new AssetException(
                        found.isEmpty()
                                ? manifest + " is not on the class path. In a named module, use fromModule."
                                : manifest + " is on the class path more than once: " + found.keySet()
                                        + ". Give each atlas its own <name>.");
            }
            URL url = found.values().iterator().next();
            if (!url.getProtocol().equals("file")) {
                return path -> readAll(Optional.ofNullable(loader.getResourceAsStream(path)), path);
            }
            Path root = Path.of(url.toURI());
            for (int depth = manifest.split("/", -1).length; depth > 0; depth--) {
                root = root.resolve("..").normalize();
            }
            return folder(root);
        } catch (IOException | URISyntaxException e) {
            throw new AssetException("Cannot look for " + manifest + " on the class path: " + e, e);
        }
    }

    static AssetSource module(Module module, String manifest) {
        if (!module.isNamed() || !System.getProperty("atlas.dir", "").isEmpty()) {
            return classPath(module.getClassLoader(), manifest);
        }
        return Optional.ofNullable(module.getLayer())
                .flatMap(layer -> layer.configuration().findModule(module.getName()))
                .map(ResolvedModule::reference)
                .flatMap(reference -> reference.location())
                .filter(location -> "file".equals(location.getScheme()))
                .map(Path::of)
                .filter(location -> Files.isRegularFile(location.resolve(manifest)))
                .map(AssetSources::folder)
                .orElse(path -> readAll(Optional.ofNullable(module.getResourceAsStream(path)), path));
    }

    static AssetSource folder(Path root) {
        return new AssetSource() {
            @Override
            public byte[] read(String path) throws IOException {
                return Files.readAllBytes(root.resolve(path));
            }

            @Override
            public boolean isLive() {
                return true;
            }

            @Override
            public Object version(String path) {
                return versionOf(root.resolve(path));
            }
        };
    }

    /**
     * A value that changes when the file is replaced, at the cost of one system call. A missing file has a version too,
     * which differs from the version of any existing file.
     */
    static Object versionOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Arrays.asList(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
        } catch (IOException e) {
            return "";
        }
    }

    private static byte[] readAll(Optional<InputStream> stream, String path) throws IOException {
        try (InputStream in = stream.orElseThrow(() -> new FileNotFoundException(path))) {
            return in.readAllBytes();
        }
    }
}
