package dev.spriteatlas.support.names;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.support.diagnostics.Limits;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Names sorted into their folders, with the identifier that generated code gives to each name and folder. */
public final class ConstantTree {
    /** The full names in this folder, by their last part. */
    private final Map<String, String> names = new TreeMap<>(Names.ORDER);

    private final Map<String, ConstantTree> folders = new TreeMap<>(Names.ORDER);

    /** A folder within a tree. {@code name} is its own part of the path. */
    public record Folder(String name, String identifier, ConstantTree tree) {}

    private ConstantTree() {}

    public static ConstantTree of(Collection<String> names) {
        ConstantTree root = new ConstantTree();
        for (String name : names) {
            ConstantTree folder = root;
            String[] parts = name.split("/", 2 * Limits.NESTING);
            for (int i = 0; i < parts.length - 1; i++) {
                folder = folder.folders.computeIfAbsent(parts[i], unused -> new ConstantTree());
            }
            folder.names.put(parts[parts.length - 1], name);
        }
        return root;
    }

    /** The full names in this folder by their identifiers, as in {@code WALK_0} for {@code hero/walk_0}. */
    public Map<String, String> constants() {
        Map<String, String> constants = new LinkedHashMap<>();
        identifiers(names.keySet(), JavaNames::constant, List.of())
                .forEach((part, identifier) -> constants.put(identifier, requireNonNull(names.get(part))));
        return constants;
    }

    /** No folder gets one of the {@code taken} identifiers. */
    public List<Folder> folders(List<String> taken) {
        return identifiers(folders.keySet(), JavaNames::type, taken).entrySet().stream()
                .map(each -> new Folder(each.getKey(), each.getValue(), requireNonNull(folders.get(each.getKey()))))
                .toList();
    }

    /** How many folders lie below this one, at any depth. */
    public int descendants() {
        return folders.size()
                + folders.values().stream().mapToInt(ConstantTree::descendants).sum();
    }

    /**
     * Where identifiers collide, each gets a suffix, so that none can pass from one name to another. Case does not tell
     * them apart, since it does not tell class files apart on every system.
     */
    private static Map<String, String> identifiers(Set<String> names, UnaryOperator<String> rule, List<String> taken) {
        Map<String, String> identifiers = new LinkedHashMap<>();
        Map<String, Integer> uses = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            String identifier = rule.apply(name);
            identifiers.put(name, identifier);
            uses.merge(identifier, 1, Integer::sum);
        }
        identifiers.replaceAll((name, plain) -> {
            String identifier = uses.getOrDefault(plain, 0) > 1 ? JavaNames.withSuffix(plain, name) : plain;
            while (taken.contains(identifier)) {
                identifier = JavaNames.withSuffix(identifier, name);
            }
            return identifier;
        });
        return identifiers;
    }
}
