package dev.spriteatlas.live.compile;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Which sources must be compiled again because classes have changed. A class file keeps no trace of the constants that
 * were copied into it, so sources are searched for their names.
 */
final class Impact {
    private final Set<String> names = new HashSet<>();
    private boolean reachesAll;

    /** Takes classes by name. */
    static Impact of(Map<String, ClassFile> before, Map<String, ClassFile> after) {
        Impact impact = new Impact();
        Set<String> classes = new HashSet<>(before.keySet());
        classes.addAll(after.keySet());
        for (String name : classes) {
            ClassFile old = before.get(name);
            if (old == null || !old.hasTheBytesOf(after.get(name))) {
                impact.compare(ClassApi.of(old), ClassApi.of(after.get(name)));
            }
        }
        return impact;
    }

    private void compare(Optional<ClassApi> before, Optional<ClassApi> after) {
        if (before.isEmpty()) {
            // A new class may hide one that an import with a star gave.
            after.ifPresent(added -> names.add(added.simpleName()));
        } else if (after.isEmpty()
                || !before.get().outline().hasTheBytesOf(after.get().outline())) {
            reachesAll = true;
        } else {
            addDifferences(before.get().constants(), after.get().constants());
            addDifferences(after.get().constants(), before.get().constants());
        }
    }

    private void addDifferences(Map<String, String> constants, Map<String, String> others) {
        constants.forEach((name, value) -> {
            if (!value.equals(others.get(name))) {
                names.add(name);
            }
        });
    }

    void add(Impact other) {
        names.addAll(other.names);
        reachesAll |= other.reachesAll;
    }

    boolean reachesAll() {
        return reachesAll;
    }

    Set<Path> reachedAmong(Set<Path> sources, Charset encoding) throws IOException {
        Set<Path> reached = new TreeSet<>();
        for (Path source : sources) {
            if (reachesAll || (!names.isEmpty() && mentionsAName(new String(Files.readAllBytes(source), encoding)))) {
                reached.add(source);
            }
        }
        return reached;
    }

    private boolean mentionsAName(String text) {
        int wordStart = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || !isPartOfAName(text.charAt(i))) {
                if (i > wordStart && names.contains(text.substring(wordStart, i))) {
                    return true;
                }
                wordStart = i + 1;
            }
        }
        return false;
    }

    private static boolean isPartOfAName(char c) {
        return Character.isJavaIdentifierPart(c) || Character.isSurrogate(c);
    }
}
