package dev.spriteatlas.live.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassChangeTest {
    @TempDir
    private Path folder;

    private ClassChange change(String before, String after) throws IOException {
        return new ClassChange(compiled("before", before), compiled("after", after));
    }

    private static Optional<String> obstacleTo(ClassChange change) throws IOException {
        try (Ancestry ancestry = new Ancestry(Map.of(), List.of())) {
            return change.obstacle(ancestry);
        }
    }

    private ClassFile compiled(String name, String members) throws IOException {
        return Sources.compile(folder.resolve(name), "class A { " + members + " }")
                .classes()
                .get("A");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int a;                          | int a, b;                                  | has gained the field b
            int a;                          | long a;                                    | has gained the field a
            void a() {}                     | int b;                                     | has gained the field b
            void a() {} void b() {}         | void a() {}                                | has lost the method b
            void a() {}                     | void a() { Runnable r = () -> {}; }        | has gained a lambda
            void a() {}                     | void a() { new Object() {}; }              | has gained the class A$1
            int a = 1;                      | int a = 2;                                 | has a changed constructor or field initialiser
            static final int X = 1; int a = X; | static final int X = 2; int a = X;      | has a changed constructor or field initialiser
            int a; A() { set(); } private void set() { a = 1; } | int a; A() { set(); } private void set() { a = 2; } | has a changed set(), which runs only at the start
            static int a = 1;               | static int a = 2;                          | has a changed static initialiser
            """)
    void whatASwapCannotShowIsNamed(String before, String after, String reason) throws IOException {
        assertThat(obstacleTo(change(before, after))).contains("A " + reason);
    }

    @Test
    void aConstructorThatOnlyMovedIsUnchanged() throws IOException {
        ClassChange change = change(
                "String a() { return \"x\"; } String s; A() { s = \"y\"; }",
                "String a() { return \"z\".trim(); }\n\n String s; A() {\n s = \"y\"; }");

        assertThat(obstacleTo(change)).isEmpty();
        assertThat(change.changedMethods()).containsExactly("A.a");
    }

    @Test
    void aNewConstantIsSwappedInWithoutItsField() throws IOException {
        ClassChange change = change("int a() { return 1; }", "static final int X = 7; int a() { return X; }");

        assertThat(obstacleTo(change)).isEmpty();
        assertThat(change.replacement().tree(0).fields).isEmpty();
        assertThat(new ClassChange(compiled("plain", "int a() { return 7; }"), change.replacement()).changedMethods())
                .isEmpty();
    }

    @Test
    void aClassOfAFutureJavaIsReadAndAPartOfOneIsNot() throws IOException {
        byte[] bytes = compiled("future", "int a;").bytes();
        bytes[7] = 120;

        assertThat(ClassFile.parse(bytes)).map(ClassFile::name).contains("A");
        for (int length = 0; length < bytes.length - 1; length++) {
            assertThat(ClassFile.parse(Arrays.copyOf(bytes, length))).isEmpty();
        }
    }

    @Test
    void aMethodThatIsAlsoCalledLaterIsSwapped() throws IOException {
        String members = "int a; A() { set(); } void again() { set(); } private void set() { a = 1; }";

        assertThat(obstacleTo(change(members, members.replace("= 1", "= 2")))).isEmpty();
    }
}
