package dev.spriteatlas.live.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Notices that lambdas, anonymous classes or local classes have traded names. The compiler numbers them in the order of
 * the source, so after a change of order the living ones would run one another's code.
 */
final class Renumbering {
    private final List<ClassChange> loaded;
    /** The names of changed classes and lambdas. */
    private final Set<String> changed = new HashSet<>();
    /** Those of them of which the game may hold an object. */
    private final Set<String> living = new HashSet<>();

    Renumbering(List<ClassChange> loaded, List<ClassChange> unloaded) {
        this.loaded = loaded;
        loaded.forEach(change -> living.addAll(changedNames(change)));
        changed.addAll(living);
        unloaded.forEach(change -> changed.addAll(changedNames(change)));
    }

    private static List<String> changedNames(ClassChange change) {
        List<String> names = new ArrayList<>();
        if (change.changesCodeOrMembers()) {
            names.add(change.after().name);
        }
        change.changedCode().forEach(method -> names.add(nameOf(change.after().name, method.name, method.desc)));
        return names;
    }

    Optional<String> obstacle() {
        return loaded.stream()
                .flatMap(change -> betweenMethods(change).stream())
                .findFirst()
                .or(() -> loaded.stream().flatMap(this::withinAMethod).findFirst());
    }

    private static Optional<String> betweenMethods(ClassChange change) {
        ClassNode before = change.before();
        ClassNode after = change.after();
        if (after.outerClass != null
                && !(Objects.equals(before.outerMethod, after.outerMethod)
                        && Objects.equals(before.outerMethodDesc, after.outerMethodDesc))) {
            return Optional.of(dotted(after.outerClass) + " has its anonymous or local classes in a new order");
        }
        return creatorsOfLambdas(before).equals(creatorsOfLambdas(after))
                ? Optional.empty()
                : Optional.of(dotted(after.name) + " has its lambdas in a new order");
    }

    private static Map<String, Set<String>> creatorsOfLambdas(ClassNode owner) {
        Map<String, Set<String>> creators = new HashMap<>();
        for (MethodNode method : owner.methods) {
            for (String created : createdBy(owner, method)) {
                if (created.startsWith(owner.name + ".")) {
                    creators.computeIfAbsent(created, lambda -> new HashSet<>()).add(method.name + method.desc);
                }
            }
        }
        return creators;
    }

    /** A new order cannot be told from edits to a method and to two of the things that it creates. */
    private Stream<String> withinAMethod(ClassChange change) {
        return change.changedCode().stream()
                .filter(method -> {
                    Set<String> suspects = changedAmongCreated(change, method);
                    return suspects.size() > 1 && !Collections.disjoint(suspects, living);
                })
                .map(method -> dotted(change.after().name) + "." + method.name
                        + " may have its lambdas or anonymous classes in a new order");
    }

    /** One that has come or gone counts too, since it shifts the numbers of the others. */
    private Set<String> changedAmongCreated(ClassChange change, MethodNode method) {
        Set<String> now = createdBy(change.after(), method);
        Set<String> earlier = new HashSet<>();
        change.before().methods.stream()
                .filter(old -> old.name.equals(method.name) && old.desc.equals(method.desc))
                .forEach(old -> earlier.addAll(createdBy(change.before(), old)));
        Set<String> suspects = new HashSet<>(now);
        suspects.addAll(earlier);
        suspects.removeIf(name -> now.contains(name) && earlier.contains(name) && !changed.contains(name));
        return suspects;
    }

    /** The names of the lambdas, anonymous classes and local classes that a method creates. */
    private static Set<String> createdBy(ClassNode owner, MethodNode method) {
        Set<String> created = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof TypeInsnNode type
                    && type.getOpcode() == Opcodes.NEW
                    && isAnonymousOrLocal(type.desc, owner)) {
                created.add(type.desc);
            } else if (instruction instanceof InvokeDynamicInsnNode call) {
                for (Object argument : call.bsmArgs) {
                    if (argument instanceof Handle target && target.getName().contains("lambda$")) {
                        created.add(nameOf(target.getOwner(), target.getName(), target.getDesc()));
                    }
                }
            }
        }
        return created;
    }

    private static boolean isAnonymousOrLocal(String type, ClassNode user) {
        return user.innerClasses.stream().anyMatch(inner -> inner.name.equals(type) && inner.outerName == null);
    }

    private static String nameOf(String owner, String method, String descriptor) {
        return owner + "." + method + descriptor;
    }

    private static String dotted(String className) {
        return className.replace('/', '.');
    }
}
