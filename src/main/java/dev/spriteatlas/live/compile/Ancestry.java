package dev.spriteatlas.live.compile;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Finds what a class extends and implements, among the game's classes and in its libraries. It loads no class. */
public final class Ancestry implements AutoCloseable {
    private final Map<String, ClassFile> ofGame;
    private final URLClassLoader libraries;
    private final Map<String, Optional<ClassNode>> found = new HashMap<>();

    public Ancestry(Map<String, ClassFile> ofGame, List<Path> classPath) throws IOException {
        this.ofGame = ofGame;
        List<URL> urls = new ArrayList<>();
        for (Path entry : classPath) {
            urls.add(entry.toUri().toURL());
        }
        this.libraries = new URLClassLoader(urls.toArray(URL[]::new), null);
    }

    /** The names of all its superclasses and interfaces, however far above it. */
    Set<String> namesAbove(ClassNode type) {
        Set<String> names = new LinkedHashSet<>();
        addNamesAbove(type, names);
        return names;
    }

    private void addNamesAbove(ClassNode type, Set<String> names) {
        List<String> parents = new ArrayList<>(type.interfaces);
        if (type.superName != null) {
            parents.add(type.superName);
        }
        for (String parent : parents) {
            if (names.add(parent)) {
                find(parent).ifPresent(above -> addNamesAbove(above, names));
            }
        }
    }

    /** Empty for a class that is missing or cannot be read. */
    Optional<ClassNode> find(String name) {
        return found.computeIfAbsent(
                name,
                unread -> Optional.ofNullable(ofGame.get(name))
                        .or(() -> inLibraries(name))
                        .map(file -> file.tree(ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES)));
    }

    private Optional<ClassFile> inLibraries(String name) {
        // Unlike getResource, this leaves out the JDK, whose large classes would only slow a swap down.
        if (libraries.findResource(name + ".class") == null) {
            return Optional.empty();
        }
        try (InputStream in = libraries.getResourceAsStream(name + ".class")) {
            return in == null ? Optional.empty() : ClassFile.parse(in.readAllBytes());
        } catch (IOException replacedMeanwhile) {
            return Optional.empty();
        }
    }

    @Override
    public void close() throws IOException {
        libraries.close();
    }
}
