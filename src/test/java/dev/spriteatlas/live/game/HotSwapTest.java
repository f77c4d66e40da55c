package dev.spriteatlas.live.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.live.compile.ClassFolder;
import dev.spriteatlas.support.process.JavaCommand;
import dev.spriteatlas.testing.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against a real JVM with the agent. */
class HotSwapTest {
    private static final String GAME = """
            class Spinner {
                public static void main(String[] arguments) throws Exception { play(); loop(); }
                static Object play() { return new Object() { int act() { return 1; } }; }
                static Object quit() { return new Object() { int act() { return 2; } }; }
                static void loop() throws Exception { for (int i = 0; i < 6000; i++) frame(); }
                static void frame() throws Exception { Thread.sleep(10); }
            }
            class Unused {}
            """;

    @TempDir
    private Path folder;

    private GameProcess process;
    private HotSwap swap;

    @BeforeEach
    void startGame() throws Exception {
        ClassFolder classes = Sources.compile(folder.resolve("first"), GAME);
        process = new GameProcess(
                new Game(JavaCommand.ownJava(), "Spinner", List.of(classes.root()), List.of(), List.of(), folder),
                folder);
        swap = new HotSwap(process.mailbox(), classes.classes(), List.of(classes.root()));
        while (!process.mailbox()
                .ask(GameAgent.LOADED, classes.classes().values())
                .orElseThrow()
                .contains("Spinner$1")) {
            Thread.onSpinWait();
        }
    }

    @AfterEach
    void endGame() {
        process.close();
    }

    private Optional<String> apply(String source) throws IOException {
        return swap.apply(List.copyOf(
                Sources.compile(folder.resolve("second"), source).classes().values()));
    }

    @Test
    void onlyAChangedMethodThatNeverReturnsHasNoEffect() throws Exception {
        assertThat(apply(GAME.replace("6000", "6001").replace("sleep(10)", "sleep(11)")))
                .isEmpty();

        Thread.sleep(1100);

        assertThat(swap.takeMethodsWithoutEffect()).containsExactly("Spinner.loop");
    }

    @Test
    void aClassThatIsNotLoadedMayChangeInAnyWay() throws Exception {
        assertThat(apply(GAME.replace("Unused {}", "Unused { int a = 1; }"))).isEmpty();
    }

    @Test
    void theJvmsObjectionIsPassedOn() throws Exception {
        assertThat(apply(GAME.replace("class Spinner", "class Spinner implements Cloneable")))
                .hasValueSatisfying(
                        reason -> assertThat(reason).contains("its JVM refuses the swap", "superclass or interfaces"));
    }

    @Test
    void methodsWithAnonymousClassesCannotTradePlaces() throws Exception {
        List<String> lines = new ArrayList<>(GAME.lines().toList());
        Collections.swap(lines, 2, 3);

        assertThat(apply(String.join("\n", lines)))
                .contains("Spinner has its anonymous or local classes in a new order");
    }
}
