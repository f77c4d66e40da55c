package dev.spriteatlas.live.compile;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * What other sources can see of a class.
 *
 * @param outline the class without code, constants and private members
 * @param constants each one's modifiers, type and value, by name
 */
record ClassApi(ClassFile outline, Map<String, String> constants) {
    private static final int HIDDEN = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;

    /** Empty for a local or anonymous class, which no other source can name. */
    static Optional<ClassApi> of(@Nullable ClassFile compiled) {
        if (compiled == null) {
            return Optional.empty();
        }
        ClassNode tree = compiled.tree(ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        if (tree.outerClass != null) {
            return Optional.empty();
        }
        tree.fields.removeIf(field -> (field.access & HIDDEN) != 0);
        Map<String, String> constants = new HashMap<>();
        for (FieldNode field : tree.fields) {
            if (ClassFile.isConstant(field)) {
                constants.put(field.name, field.access + " " + field.desc + " " + field.value);
            }
        }
        tree.fields.removeIf(ClassFile::isConstant);
        tree.methods.removeIf(method -> (method.access & HIDDEN) != 0 || method.name.equals("<clinit>"));
        tree.innerClasses.removeIf(inner -> !inner.name.equals(tree.name));
        tree.nestMembers = null;
        return Optional.of(new ClassApi(ClassFile.of(tree), constants));
    }

    String simpleName() {
        String name = outline.name();
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('$')) + 1);
    }
}
