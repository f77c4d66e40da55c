package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.spriteatlas.support.process.Libraries;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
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
    private volatile Libraries libraries;

    private RareLibraries(ClassRealm realm, Libraries libraries) {
        super(realm.getParentClassLoader());
        this.realm = realm;
        this.libraries = libraries;
    }

    /** A daemon or an IDE keeps the realm from build to build, so each goal gives its own way to resolve. */
    static synchronized void serve(ClassRealm realm, Libraries libraries) {
        if (realm.getParentClassLoader() instanceof RareLibraries serving) {
            serving.libraries = libraries;
        } else {
            realm.setParentClassLoader(new RareLibraries(realm, libraries));
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            List<String> coordinates = coordinatesFor(name);
            if (!coordinates.isEmpty()) {
                addToRealm(coordinates);
            }
        } catch (IOException e) {
            throw new Libraries.Unavailable(e);
        }
        Class<?> found = realm.loadClassFromSelf(name);
        if (found == null) {
            throw new ClassNotFoundException(name);
        }
        return found;
    }

    /** Each line of the table has a package, and a jar that its classes need. */
    private static List<String> coordinatesFor(String className) throws IOException {
        try (InputStream table = requireNonNull(RareLibraries.class.getResourceAsStream("rare-libraries.txt"))) {
            return new String(table.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.split(" ", 2))
                    .filter(row -> className.startsWith(row[0]))
                    .map(row -> row[1])
                    .toList();
        }
    }

    private synchronized void addToRealm(List<String> coordinates) throws IOException {
        for (Path jar : libraries.resolve(coordinates)) {
            // A realm passes over a jar that it has already.
            realm.addURL(jar.toUri().toURL());
        }
    }
}
