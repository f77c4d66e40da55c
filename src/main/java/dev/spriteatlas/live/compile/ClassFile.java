package dev.spriteatlas.live.compile;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** The bytes of a compiled class. */
public final class ClassFile {
    private static final int VERSION_OFFSET = 4;

    private final byte[] bytes;
    private final String name;
    private final String source;

    private ClassFile(byte[] bytes) {
        this.bytes = bytes;
        ClassNode header = tree(ClassReader.SKIP_CODE);
        this.name = header.name;
        int packageEnd = name.lastIndexOf('/') + 1;
        String outermost = name.substring(packageEnd).split("\\$", -1)[0];
        this.source = name.substring(0, packageEnd) + requireNonNullElse(header.sourceFile, outermost + ".java");
    }

    /** Empty for a file that another compiler is still writing. */
    static Optional<ClassFile> parse(byte[] bytes) {
        try {
            return Optional.of(new ClassFile(bytes));
        } catch (IndexOutOfBoundsException | IllegalArgumentException | NegativeArraySizeException cutShort) {
            return Optional.empty();
        }
    }

    /** With slashes, as in {@code game/Hero$1}. */
    public String name() {
        return name;
    }

    public String javaName() {
        return name.replace('/', '.');
    }

    /** The path of its source below a source root, if folders follow packages. */
    String source() {
        return source;
    }

    public byte[] bytes() {
        return bytes;
    }

    public boolean hasTheBytesOf(@Nullable ClassFile other) {
        return other != null && Arrays.equals(bytes, other.bytes);
    }

    /** Eclipse writes a class also for a source with errors, with methods that throw. */
    public boolean isStubForErrors() {
        return new String(bytes, StandardCharsets.ISO_8859_1).contains("Unresolved compilation problem");
    }

    /** Takes {@link ClassReader}'s flags. */
    ClassNode tree(int flags) {
        // ASM refuses any version newer than itself, though what is compared here does not depend on the version.
        ByteBuffer readable = ByteBuffer.wrap(bytes.clone());
        int version = readable.getInt(VERSION_OFFSET);
        readable.putInt(VERSION_OFFSET, Opcodes.V17);
        ClassNode tree = new ClassNode();
        new ClassReader(readable.array()).accept(tree, flags);
        tree.version = version;
        return tree;
    }

    static ClassFile of(ClassNode tree) {
        ClassWriter writer = new ClassWriter(0);
        tree.accept(writer);
        return new ClassFile(writer.toByteArray());
    }

    /** Whether javac copies the field's value into the code that names it. */
    static boolean isConstant(FieldNode field) {
        return field.value != null;
    }
}
