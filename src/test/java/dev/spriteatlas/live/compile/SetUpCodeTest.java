package dev.spriteatlas.live.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The edited class {@code A} extends the game's {@code Base}, which extends {@code Library} from a jar. */
class SetUpCodeTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            extends com.badlogic.gdx.Game {}                   | public void create() { EDIT }                  | create
            implements com.badlogic.gdx.ApplicationListener {} | public void create() { EDIT }                  | create
            extends com.badlogic.gdx.ApplicationAdapter {}     | public void create() { load(); } private void load() { EDIT } | load
            extends javafx.application.Application {}          | public void init() { EDIT }                    | init
            extends javafx.application.Application {}          | public void start(javafx.stage.Stage s) { EDIT } | start
            extends com.almasb.fxgl.app.GameApplication {}     | protected void initGame() { EDIT }             | initGame
            {}                                                 | @com.almasb.fxgl.entity.Spawns("a") public void coin() { EDIT } | coin
            extends com.badlogic.gdx.Game { public void create() { load(); } protected void load() {} } | protected void load() { super.load(); EDIT } | load
            { Library() { begin(); } private void begin() { load(); } abstract void load(); }           | void load() { EDIT }                         | load
            """)
    void inheritedSetUpCodeNeedsARestart(String library, String members, String method) throws IOException {
        assertThat(obstacleToEdit(library, members))
                .contains("A has a changed " + method + "(), which runs only at the start");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                    | public void create() { EDIT }
            extends com.badlogic.gdx.Game {}                      | public void init() { EDIT }
            extends com.almasb.fxgl.app.GameApplication {}        | protected void onUpdate(double seconds) { EDIT }
            extends com.badlogic.gdx.Game {}                      | public void render() { EDIT }
            { Library() { step(); } public void step() {} }       | public void step() { EDIT }
            { Library() { step(); } public void frame() { step(); } protected void step() {} } | protected void step() { EDIT }
            """)
    void codeThatMayRunLaterIsSwapped(String library, String members) throws IOException {
        assertThat(obstacleToEdit(library, members)).isEmpty();
    }

    private Optional<String> obstacleToEdit(String library, String members) throws IOException {
        String source = "abstract class Library " + library
                + " abstract class Base extends Library {} abstract class A extends Base { int a; " + members + " }";
        Map<String, ClassFile> before = compiled("before", source.replace("EDIT", "a = 1;"));
        Map<String, ClassFile> after = compiled("after", source.replace("EDIT", "a = 2;"));
        Path jar = folder.resolve("a library.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("Library.class"));
            out.write(after.get("Library").bytes());
        }
        List<Path> classPath = new ArrayList<>(List.of(jar));
        classPath.addAll(Child.classPath());
        try (Ancestry ancestry = new Ancestry(Map.of("Base", after.get("Base")), classPath)) {
            return new ClassChange(before.get("A"), after.get("A")).obstacle(ancestry);
        }
    }

    private Map<String, ClassFile> compiled(String name, String source) throws IOException {
        return Sources.compile(folder.resolve(name), source).classes();
    }
}
