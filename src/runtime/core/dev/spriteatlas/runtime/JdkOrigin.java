package dev.spriteatlas.runtime;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.module.ResolvedModule;
import java.math.BigInteger;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/**
 * A class path, a folder or a bundle. When a file turns out to be in a folder and not in a jar, its origin is live: a build may
 * replace the file while the game runs.
 */
class JdkOrigin extends Origin {
    private static final long RETRY_NANOS = 50_000_000;

    private final AssetSource files;

    JdkOrigin(AssetSource files) {
        this.files = files;
    }

    @Override
    final byte[] read(String path) throws IOException {
        try {
            return files.read(path);
        } catch (InvalidPathException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    final boolean mayHaveHash(byte[] bytes, String sha256) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(bytes);
            return String.format("%064x", new BigInteger(1, hash)).equals(sha256);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    @Override
    final boolean awaitBuild() {
        if (isLive()) {
            LockSupport.parkNanos(RETRY_NANOS);
        }
        return isLive();
    }

    /** The origin of one file on the class path, and of the files beside that one. */
    static Origin classPath(ClassLoader loader, String file) {
        return folderWith(loader, file)
                .map(JdkOrigin::folder)
                .orElseGet(() ->
                        new JdkOrigin(path -> readAll(Optional.ofNullable(loader.getResourceAsStream(path)), path)));
    }

    /** The folder that {@code atlas.dir} names, or else the folder of the class path that has the file. Empty for a jar. */
    static Optional<Path> folderWith(ClassLoader loader, String file) {
        String liveFolder = System.getProperty("atlas.dir", "");
        if (!liveFolder.isEmpty()) {
            return Optional.of(Paths.get(liveFolder));
        }
        try {
            Map<String, URL> found = new TreeMap<>();
            Collections.list(loader.getResources(file)).forEach(url -> found.put(url.toString(), url));
            if (found.size() != 1) {
                throw new AssetException(
                        found.isEmpty()
                                ? file + " is not on the class path. In a named module, use fromModule."
                                : file + " is on the class path more than once: " + found.keySet()
                                        + ". Give each its own name.");
            }
            URL url = found.values().iterator().next();
            if (!url.getProtocol().equals("file")) {
                return Optional.empty();
            }
            Path root = Paths.get(url.toURI());
            for (int depth = file.split("/", -1).length; depth > 0; depth--) {
                root = root.resolve("..").normalize();
            }
            return Optional.of(root);
        } catch (IOException | URISyntaxException e) {
            throw new AssetException("Cannot look for " + file + " on the class path: " + e, e);
        }
    }

    static Origin module(Module module, String file) {
        if (!module.isNamed() || !System.getProperty("atlas.dir", "").isEmpty()) {
            return classPath(module.getClassLoader(), file);
        }
        return Optional.ofNullable(module.getLayer())
                .flatMap(layer -> layer.configuration().findModule(module.getName()))
                .map(ResolvedModule::reference)
                .flatMap(reference -> reference.location())
                .filter(location -> "file".equals(location.getScheme()))
                .map(Paths::get)
                .filter(location -> Files.isRegularFile(location.resolve(file)))
                .map(JdkOrigin::folder)
                .orElse(new JdkOrigin(path -> readAll(Optional.ofNullable(module.getResourceAsStream(path)), path)));
    }

    static Origin folder(Path root) {
        return new JdkOrigin(path -> Files.readAllBytes(root.resolve(path))) {
            @Override
            boolean isLive() {
                return true;
            }

            @Override
            Object version(String path) {
                return versionOf(root.resolve(path));
            }
        };
    }

    /** Follows the bundle's file as builds replace it, and closes each bundle that it leaves. */
    static Origin following(AssetBundle first) {
        AtomicReference<AssetBundle> current = new AtomicReference<>(first);
        return new JdkOrigin(path -> requireNonNull(current.get()).bytes(path)) {
            @Override
            boolean isLive() {
                return first.mayBeReplaced();
            }

            @Override
            synchronized Object version(String path) {
                requireNonNull(current.get())
                        .newest()
                        .ifPresent(newer -> current.getAndSet(newer).close());
                return requireNonNull(current.get()).versionOf(path);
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
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        copy(stream.orElseThrow(() -> new FileNotFoundException(path)), all);
        return all.toByteArray();
    }

    /** Closes the input. Android has {@code transferTo} and {@code readAllBytes} only from API 33 on. */
    static void copy(InputStream from, OutputStream to) throws IOException {
        try (InputStream in = from) {
            byte[] buffer = new byte[1 << 16];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                to.write(buffer, 0, count);
            }
        }
    }
}
