package dev.spriteatlas.format.java;

import static dev.spriteatlas.options.PackOptions.JAVA_CLASS;
import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.names.Escaping;
import dev.spriteatlas.support.names.JavaNames;
import dev.spriteatlas.support.names.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes a class with a String constant for each sprite and animation, and a nested class for each folder. */
public final class JavaConstants {
    /** A class file has 65,535 constant pool entries. A constant takes three, and so does each nested class below. */
    private static final int MAX_MEMBERS = 21_000;

    /** File systems allow 255 bytes, and the class file's name holds those of all enclosing classes. */
    private static final int MAX_BINARY_NAME = 255 - ".class".length();

    /** Keeps an identifier and its text far below the 65,535 bytes of a class file's strings. */
    private static final int MAX_NAME = 4096;

    private final ProblemKind tooMuch;
    private final Findings.Builder findings;

    private static final class Folder {
        final Map<String, String> constants = new TreeMap<>(Names.ORDER);
        final Map<String, Folder> folders = new TreeMap<>(Names.ORDER);

        int descendants() {
            return folders.size()
                    + folders.values().stream().mapToInt(Folder::descendants).sum();
        }
    }

    private JavaConstants(Option<?> option, Findings.Builder findings) {
        this.tooMuch = ProblemKind.of(
                "folder does not fit in a Java class",
                "folders do not fit in Java classes",
                "Spread the files over more folders, shorten the names, or do without ",
                option,
                ".");
        this.findings = findings;
    }

    private static Folder tree(Collection<String> names) {
        Folder root = new Folder();
        for (String name : names) {
            Folder folder = root;
            String[] parts = name.split("/", 2 * Limits.NESTING);
            for (int i = 0; i < parts.length - 1; i++) {
                folder = folder.folders.computeIfAbsent(parts[i], unused -> new Folder());
            }
            folder.constants.put(name.substring(name.length() - parts[parts.length - 1].length()), name);
        }
        return root;
    }

    /** What a game writes for each name, as in {@code Sprites.Hero.WALK}. */
    public static Map<String, String> expressions(String qualifiedName, Collection<String> names) {
        Map<String, String> expressions = new HashMap<>();
        addExpressions(tree(names), List.of(qualifiedName.substring(qualifiedName.lastIndexOf('.') + 1)), expressions);
        return expressions;
    }

    private static void addExpressions(Folder folder, List<String> nesting, Map<String, String> expressions) {
        identifiers(folder.constants.keySet(), JavaNames::constant, List.of())
                .forEach((name, identifier) -> expressions.put(
                        requireNonNull(folder.constants.get(name)), String.join(".", nesting) + "." + identifier));
        identifiers(folder.folders.keySet(), JavaNames::type, nesting)
                .forEach((name, identifier) -> addExpressions(
                        requireNonNull(folder.folders.get(name)), within(nesting, identifier), expressions));
    }

    private static List<String> within(List<String> nesting, String inner) {
        return Stream.concat(nesting.stream(), Stream.of(inner)).toList();
    }

    public static String source(String qualifiedName, Collection<String> names, Findings.Builder findings) {
        return source(
                qualifiedName, names, JAVA_CLASS, "The names of an atlas's sprites, animations and fonts.", findings);
    }

    /** The option is the one that asks for the class. */
    public static String source(
            String qualifiedName,
            Collection<String> names,
            Option<?> option,
            String javadoc,
            Findings.Builder findings) {
        int dot = qualifiedName.lastIndexOf('.');
        TypeSpec type = new JavaConstants(option, findings)
                .type(tree(names), "", List.of(qualifiedName.substring(dot + 1)))
                .addJavadoc("$L\n", javadoc)
                .build();
        return ascii(JavaFile.builder(qualifiedName.substring(0, Math.max(0, dot)), type)
                .addFileComment("Generated by atlas-maven-plugin. Do not edit.")
                .indent("    ")
                .build()
                .toString());
    }

    /** The last of {@code nesting} is the name of this class. */
    private TypeSpec.Builder type(Folder folder, String path, List<String> nesting) {
        TypeSpec.Builder type = TypeSpec.classBuilder(nesting.get(nesting.size() - 1))
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        if (!fits(folder, path.isEmpty() ? "(top folder)" : path, nesting)) {
            return type;
        }
        identifiers(folder.constants.keySet(), JavaNames::constant, List.of())
                .forEach((name, identifier) -> type.addField(
                        FieldSpec.builder(String.class, identifier, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                                .initializer("\"$L\"", quotable(requireNonNull(folder.constants.get(name))))
                                .build()));
        identifiers(folder.folders.keySet(), JavaNames::type, nesting).forEach((name, identifier) -> {
            List<String> inner = within(nesting, identifier);
            type.addType(type(requireNonNull(folder.folders.get(name)), path + name + "/", inner)
                    .addModifiers(Modifier.STATIC)
                    .build());
        });
        return type;
    }

    /** JavaPoet would break the line at a separator such as U+2028, even inside a string. */
    private static String quotable(String name) {
        return ascii(Escaping.C_LIKE.apply(name));
    }

    private boolean fits(Folder folder, String shownAs, List<String> nesting) {
        int members = folder.constants.size() + folder.descendants();
        int binaryName = String.join("$", nesting).length();
        if (members > MAX_MEMBERS) {
            findings.problem(tooMuch, shownAs, "has " + members + " names and folders; the limit is " + MAX_MEMBERS);
        } else if (binaryName > MAX_BINARY_NAME) {
            findings.problem(
                    tooMuch,
                    shownAs,
                    "needs a class file name of " + binaryName + " characters; the limit is " + MAX_BINARY_NAME);
        } else if (folder.constants.values().stream().anyMatch(name -> name.length() > MAX_NAME)) {
            findings.problem(tooMuch, shownAs, "has a name of more than " + MAX_NAME + " characters");
        } else {
            return true;
        }
        return false;
    }

    /**
     * Where identifiers collide, each gets a suffix, so that none can pass from one name to another. Case does not tell
     * them apart, since it does not tell class files apart on every system. A class cannot be named as one around it.
     */
    private static Map<String, String> identifiers(
            Set<String> names, UnaryOperator<String> rule, List<String> enclosing) {
        Map<String, String> identifiers = new LinkedHashMap<>();
        Map<String, Integer> uses = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            String identifier = rule.apply(name);
            identifiers.put(name, identifier);
            uses.merge(identifier, 1, Integer::sum);
        }
        identifiers.replaceAll((name, plain) -> {
            String identifier = uses.getOrDefault(plain, 0) > 1 ? JavaNames.withSuffix(plain, name) : plain;
            while (enclosing.contains(identifier)) {
                identifier = JavaNames.withSuffix(identifier, name);
            }
            return identifier;
        });
        return identifiers;
    }

    /** So that the file compiles in any source encoding. */
    private static String ascii(String source) {
        StringBuilder escaped = new StringBuilder(source.length());
        for (int i = 0; i < source.length(); i++) {
            char c = source.charAt(i);
            if (c < 128 && (c >= ' ' || c == '\n')) {
                escaped.append(c);
            } else {
                escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
            }
        }
        return escaped.toString();
    }
}
