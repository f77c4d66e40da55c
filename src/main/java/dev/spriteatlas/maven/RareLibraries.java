package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.spriteatlas.support.process.Libraries;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.codehaus.plexus.classworlds.realm.ClassRealm;

/**
 * Resolves the decoder of a rare format, such as SVG, when the plugin first asks for one of the decoder's classes.
 * A realm is Maven's class loader for a plugin. It asks its parent last, so this loader becomes that parent.
 */
final class RareLibraries extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final ClassRealm realm;
    private final Map<String, List<String>> jarsByPackage;
    private volatile Libraries libraries;

    private RareLibraries(ClassRealm realm, Libraries libraries) throws IOException {
        super(realm.getParentClassLoader());
        this.realm = realm;
        this.libraries = libraries;
        try (InputStream in = requireNonNull(RareLibraries.class.getResourceAsStream("rare-libraries.txt"))) {
            jarsByPackage = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(row -> row.split(" ", 2))
                    .collect(groupingBy(row -> row[0], mapping(row -> row[1], toList())));
        }
    }

    /** A daemon or an IDE keeps the realm from build to build, so each goal gives its own way to resolve. */
    static synchronized void serve(ClassRealm realm, Libraries libraries) throws IOException {
        if (realm.getParentClassLoader() instanceof RareLibraries serving) {
            serving.libraries = libraries;
        } else {
            realm.setParentClassLoader(new RareLibraries(realm, libraries));
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String prefix = jarsByPackage.keySet().stream()
                .filter(name::startsWith)
                .findFirst()
                .orElseThrow(() -> new ClassNotFoundException(name));
        addToRealm(prefix);
        return Optional.<Class<?>>ofNullable(realm.loadClassFromSelf(name))
                .orElseThrow(() -> new ClassNotFoundException(name));
    }

    private synchronized void addToRealm(String prefix) {
        try {
            for (Path jar : libraries.resolve(requireNonNull(jarsByPackage.get(prefix)))) {
                // A realm passes over a jar that it has already.
                realm.addURL(jar.toUri().toURL());
            }
        } catch (IOException e) {
            throw new Libraries.Unavailable(e);
        }
    }
}
