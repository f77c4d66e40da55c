package dev.spriteatlas.live.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenumberingTest {
    private static final String PLAY = "new Object() { int act() { return 10; } }";
    private static final String QUIT = "new Object() { int act() { return 20; } }";
    private static final String BIND_PLAY = "put(1, " + PLAY + ");";
    private static final String BIND_QUIT = "put(2, " + QUIT + ");";
    private static final String MAY_BE_REORDERED = " may have its lambdas or anonymous classes in a new order";

    @TempDir
    private Path folder;

    private Map<String, ClassFile> compiled(String members) throws IOException {
        String helpers =
                "void put(int key, Object action) {} void on(int key, java.util.function.IntSupplier action) {}";
        return Sources.compile(Files.createTempDirectory(folder, "classes"), "class A { " + helpers + members + " }")
                .classes();
    }

    private Optional<String> obstacle(String before, String after, String... notLoaded) throws IOException {
        Map<String, ClassFile> fresh = compiled(after);
        List<ClassChange> loaded = new ArrayList<>();
        List<ClassChange> unloaded = new ArrayList<>();
        compiled(before).forEach((name, old) -> {
            if (fresh.containsKey(name)) {
                (List.of(notLoaded).contains(name) ? unloaded : loaded).add(new ClassChange(old, fresh.get(name)));
            }
        });
        return new Renumbering(loaded, unloaded).obstacle();
    }

    private Optional<String> afterTrading(String around, String first, String second, String... notLoaded)
            throws IOException {
        return obstacle(around.formatted(first + second), around.formatted(second + first), notLoaded);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Object play() { return %s; }              | Object quit() { return %s; }
            Object make(int a) { return %s; }         | Object make(long a) { return %s; }
            void play() { on(1, () -> %s.act()); }    | void quit() { on(2, () -> %s.act()); }
            """)
    void methodsWithAnonymousClassesThatTradePlacesNeedARestart(String play, String quit) throws IOException {
        assertThat(afterTrading("%s", play.formatted(PLAY), quit.formatted(QUIT), "A$2"))
                .hasValueSatisfying(
                        reason -> assertThat(reason).startsWith("A has its").endsWith("in a new order"));
    }

    @Test
    void methodsWithLocalClassesOfOneNameThatTradePlacesNeedARestart() throws IOException {
        String method = "Object %s() { class Action { int act() { return %d; } } return new Action(); }";

        assertThat(afterTrading("%s", method.formatted("play", 10), method.formatted("quit", 20)))
                .contains("A has its anonymous or local classes in a new order");
    }

    @Test
    void overloadsWithLambdasThatTradePlacesNeedARestart() throws IOException {
        assertThat(afterTrading(
                        "%s", "void bind(int a) { on(1, () -> 10); }", "void bind(long a) { on(2, () -> 20); }"))
                .contains("A has its lambdas in a new order");
    }

    @Test
    void lambdasThatTradePlacesInAMethodNeedARestart() throws IOException {
        assertThat(afterTrading("void bind() { %s }", "on(1, () -> 10);", "on(2, () -> 20);"))
                .contains("A.bind" + MAY_BE_REORDERED);
    }

    @Test
    void classesThatTradePlacesInALambdaNeedARestart() throws IOException {
        assertThat(afterTrading("void bind() { on(0, () -> { %s return 0; }); }", BIND_PLAY, BIND_QUIT))
                .contains("A.lambda$bind$0" + MAY_BE_REORDERED);
    }

    @Test
    void oneLoadedClassOfTheTwoIsEnough() throws IOException {
        assertThat(afterTrading("void bind() { %s }", BIND_PLAY, BIND_QUIT, "A$2"))
                .contains("A.bind" + MAY_BE_REORDERED);
        assertThat(afterTrading("void bind() { %s }", BIND_PLAY, BIND_QUIT, "A$1", "A$2"))
                .isEmpty();
    }

    /** A class for Java 8 does not list its nested classes as members, so nothing else notices. */
    @Test
    void aClassThatComesOrGoesBeforeAnotherNeedsARestart() throws IOException {
        String one = "void bind() { " + BIND_QUIT + " }";
        String two = "void bind() { " + BIND_PLAY + BIND_QUIT + " }";

        assertThat(obstacle(one, two)).contains("A.bind" + MAY_BE_REORDERED);
        assertThat(obstacle(two, one)).contains("A.bind" + MAY_BE_REORDERED);
    }

    @Test
    void editsThatKeepTheOrderAreSwapped() throws IOException {
        String members = "void bind() { " + BIND_PLAY + BIND_QUIT + " on(3, () -> 30); on(4, () -> 40); }";

        assertThat(obstacle(members, members.replace("0;", "1;").replace("0)", "1)")))
                .isEmpty();
        assertThat(obstacle(members, members.replace("put(1", "put(5").replace("10", "11")))
                .isEmpty();
        assertThat(afterTrading("%s", members, "int other() { return 1; }")).isEmpty();
    }
}
