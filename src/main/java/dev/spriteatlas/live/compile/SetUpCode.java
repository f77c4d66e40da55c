package dev.spriteatlas.live.compile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells which methods of a class run only at the start, so that a swap would not show a change in them. */
final class SetUpCode {
    private static final Set<String> FXGL_HOOKS =
            Set.of("initSettings", "onPreInit", "initInput", "initGameVars", "initGame", "initPhysics", "initUI");

    private final ClassNode type;
    private final Set<String> ancestorNames;
    private final List<ClassNode> ancestors;

    private record Method(ClassNode owner, MethodNode code) {}

    SetUpCode(ClassNode type, Ancestry ancestry) {
        this.type = type;
        this.ancestorNames = ancestry.namesAbove(type);
        this.ancestors = ancestorNames.stream()
                .flatMap(name -> ancestry.find(name).stream())
                .toList();
    }

    boolean includes(MethodNode method) {
        return includes(new Method(type, method), new HashSet<>());
    }

    /** A method whose callers are known runs only at the start if all of them do. */
    private boolean includes(Method method, Set<Method> visited) {
        if (method.code().name.startsWith("<") || isCalledOnceByAFramework(method.code()) || !visited.add(method)) {
            return true;
        }
        List<Method> callers = callersOf(method);
        return !callers.isEmpty() && callers.stream().allMatch(caller -> includes(caller, visited));
    }

    private boolean isCalledOnceByAFramework(MethodNode method) {
        return switch (signatureOf(method)) {
            case "create()V" -> ancestorNames.stream().anyMatch(name -> name.startsWith("com/badlogic/gdx/"));
            case "init()V" -> ancestorNames.contains("javafx/application/Application");
            case "start(Ljavafx/stage/Stage;)V" -> true;
            default -> isOneOfFxgl(method);
        };
    }

    /** The hooks of a game, such as {@code initGame}, and the methods that make its entities. */
    private boolean isOneOfFxgl(MethodNode method) {
        return (ancestorNames.contains("com/almasb/fxgl/app/GameApplication") && FXGL_HOOKS.contains(method.name))
                || (method.visibleAnnotations != null
                        && method.visibleAnnotations.stream()
                                .anyMatch(annotation -> annotation.desc.equals("Lcom/almasb/fxgl/entity/Spawns;")));
    }

    /** Empty for a method that any class may be calling. */
    private List<Method> callersOf(Method method) {
        List<ClassNode> classes = new ArrayList<>();
        if ((method.code().access & Opcodes.ACC_PRIVATE) != 0) {
            classes.add(method.owner());
        } else if (isInheritedHook(method.code())) {
            classes.add(type);
            classes.addAll(ancestors);
        }
        String signature = signatureOf(method.code());
        List<String> owners = classes.stream().map(each -> each.name).toList();
        List<Method> callers = new ArrayList<>();
        for (ClassNode each : classes) {
            for (MethodNode other : each.methods) {
                // Neither recursion nor a call of the overridden method says when the method runs.
                if (!signatureOf(other).equals(signature) && calls(other, owners, signature)) {
                    callers.add(new Method(each, other));
                }
            }
        }
        return callers;
    }

    /** Such as a protected {@code load()} that the {@code create()} of a base class calls. */
    private boolean isInheritedHook(MethodNode method) {
        return (method.access & Opcodes.ACC_PUBLIC) == 0
                && ancestors.stream()
                        .flatMap(ancestor -> ancestor.methods.stream())
                        .anyMatch(inherited -> (inherited.access & Opcodes.ACC_PRIVATE) == 0
                                && signatureOf(inherited).equals(signatureOf(method)));
    }

    private static boolean calls(MethodNode caller, List<String> owners, String signature) {
        for (AbstractInsnNode instruction : caller.instructions) {
            if (instruction instanceof MethodInsnNode call
                    && owners.contains(call.owner)
                    && signature.equals(call.name + call.desc)) {
                return true;
            }
        }
        return false;
    }

    private static String signatureOf(MethodNode method) {
        return method.name + method.desc;
    }
}
