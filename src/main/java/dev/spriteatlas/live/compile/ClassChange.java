package dev.spriteatlas.live.compile;

import static java.util.Objects.requireNonNullElse;

import dev.spriteatlas.support.names.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** How a class on disk differs from the one that a JVM has loaded, and whether a swap would show that. */
public final class ClassChange {
    private static final int WITHOUT_LINE_NUMBERS = ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES;

    private final ClassFile loaded;
    private final ClassFile fresh;
    private final ClassNode before;
    private final ClassNode after;
    private final List<MethodNode> changedMethods = new ArrayList<>();

    public ClassChange(ClassFile loaded, ClassFile fresh) {
        this.loaded = loaded;
        this.fresh = fresh;
        this.before = loaded.tree(WITHOUT_LINE_NUMBERS);
        this.after = fresh.tree(WITHOUT_LINE_NUMBERS);
        Map<String, MethodNode> old = new HashMap<>();
        before.methods.forEach(method -> old.put(method.name + method.desc, method));
        for (MethodNode method : after.methods) {
            MethodNode earlier = old.get(method.name + method.desc);
            if (earlier != null && !alone(earlier).hasTheBytesOf(alone(method))) {
                changedMethods.add(method);
            }
        }
    }

    /** In a class of its own, a method's bytes do not depend on the constants of its neighbours. */
    private static ClassFile alone(MethodNode method) {
        ClassNode holder = new ClassNode();
        holder.visit(Opcodes.V17, 0, "Holder", null, "java/lang/Object", null);
        holder.methods.add(method);
        return ClassFile.of(holder);
    }

    /**
     * Why the game must start again, if it must. The JVM may know of more reasons.
     *
     * @param changes those of the classes that the game has loaded
     * @param unloaded those of its other classes
     */
    public static Optional<String> obstacleAmong(
            List<ClassChange> changes, List<ClassChange> unloaded, Ancestry ancestry) {
        return changes.stream()
                .flatMap(change -> change.obstacle(ancestry).stream())
                .findFirst()
                .or(() -> new Renumbering(changes, unloaded).obstacle());
    }

    ClassNode before() {
        return before;
    }

    ClassNode after() {
        return after;
    }

    /** The methods, as they are now, whose code has changed. */
    List<MethodNode> changedCode() {
        return changedMethods;
    }

    boolean changesCodeOrMembers() {
        return !changedMethods.isEmpty()
                || !members(before).keySet().equals(members(after).keySet());
    }

    Optional<String> obstacle(Ancestry ancestry) {
        if (!changedMethods.isEmpty()
                && after.fields.stream().anyMatch(field -> field.name.startsWith("$SwitchMap$"))) {
            return Optional.of(
                    fresh.javaName().replaceFirst("\\$\\d+$", "") + " has other cases in a switch on an enum");
        }
        return firstOnlyIn(after, before)
                .map(member -> "has gained " + member)
                .or(() -> firstOnlyIn(before, after).map(member -> "has lost " + member))
                .or(() -> changedMethods.stream()
                        .flatMap(method -> ifRunOnce(method, ancestry).stream())
                        .findFirst())
                .or(this::constantThatIsRead)
                .map(reason -> fresh.javaName() + " " + reason);
    }

    private static Optional<String> firstOnlyIn(ClassNode one, ClassNode other) {
        Map<String, String> members = members(one);
        members.keySet().removeAll(members(other).keySet());
        return members.values().stream().findFirst();
    }

    /** In words, by what identifies each to the JVM. */
    private static Map<String, String> members(ClassNode tree) {
        Map<String, String> members = new LinkedHashMap<>();
        for (FieldNode field : tree.fields) {
            if (!isStaticConstant(field)) {
                members.put(field.name + ":" + field.desc, "the field " + field.name);
            }
        }
        for (MethodNode method : tree.methods) {
            String words = switch (method.name) {
                case "<init>" -> "a constructor";
                case "<clinit>" -> "a static initialiser";
                default -> method.name.contains("lambda$") ? "a lambda" : "the method " + method.name;
            };
            members.put(method.name + method.desc, words);
        }
        for (String nested : requireNonNullElse(tree.nestMembers, List.<String>of())) {
            members.put(nested, "the class " + Names.lastPart(nested));
        }
        return members;
    }

    private static boolean isStaticConstant(FieldNode field) {
        return ClassFile.isConstant(field) && (field.access & Opcodes.ACC_STATIC) != 0;
    }

    private Optional<String> ifRunOnce(MethodNode method, Ancestry ancestry) {
        return switch (method.name) {
            case "<init>" -> Optional.of("has a changed constructor or field initialiser");
            case "<clinit>" -> Optional.of("has a changed static initialiser");
            default ->
                new SetUpCode(after, ancestry).includes(method)
                        ? Optional.of("has a changed " + method.name + "(), which runs only at the start")
                        : Optional.empty();
        };
    }

    /** Kotlin reads a constant's field where javac copies its value, and a swap leaves fields as they are. */
    private Optional<String> constantThatIsRead() {
        Map<String, Object> values = new HashMap<>();
        before.fields.forEach(field -> values.put(field.name, field.value));
        return after.fields.stream()
                .filter(field ->
                        isStaticConstant(field) && !field.value.equals(values.get(field.name)) && isRead(field))
                .map(field -> "has a new value in the field " + field.name)
                .findFirst();
    }

    private boolean isRead(FieldNode field) {
        for (MethodNode method : after.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof FieldInsnNode access
                        && access.owner.equals(after.name)
                        && access.name.equals(field.name)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** As in {@code game.Hero.walk}. */
    public List<String> changedMethods() {
        return changedMethods.stream()
                .map(method -> fresh.javaName() + "." + method.name)
                .toList();
    }

    /** The class to swap in. A JVM accepts no new field, but the code needs none for a new constant. */
    public ClassFile replacement() {
        if (namesOf(before.fields).equals(namesOf(after.fields))) {
            return fresh;
        }
        ClassNode replacement = fresh.tree(0);
        replacement.fields = loaded.tree(ClassReader.SKIP_CODE).fields;
        return ClassFile.of(replacement);
    }

    private static List<String> namesOf(List<FieldNode> fields) {
        return fields.stream().map(field -> field.name + ":" + field.desc).toList();
    }
}
