package dev.spriteatlas.live.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.support.process.JavaCommand;
import dev.spriteatlas.testing.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** After each save, the classes must be those of a build from nothing. */
class CodeBuildTest {
    @TempDir
    private Path folder;

    private CodeBuild build;

    @AfterEach
    void stopCompiler() {
        build.close();
    }

    private void start(SourceModule... modules) throws Exception {
        build = new CodeBuild(List.of(modules), Instant.EPOCH, folder.resolve("work"));
        build.run();
    }

    private SourceModule module(String name, Optional<Path> processorOutput, String... arguments) {
        List<Path> classPath = List.of(folder.resolve(name + "/classes"), folder.resolve("core/classes"));
        return new SourceModule(
                List.of(folder.resolve(name + "/src")),
                new PathFilter(List.of(), List.of("**/Draft.java")),
                UTF_8,
                new ClassFolder(classPath.get(0)),
                classPath,
                new Javac(JavaCommand.ownJava(), List.of(arguments)),
                processorOutput,
                folder.resolve(name + "/target"),
                folder.resolve(name + "/createdFiles.lst"));
    }

    private SourceModule module(String name) {
        return module(name, Optional.empty(), "-g", "-encoding", "UTF-8", "-J-Xmx200m");
    }

    private void save(String module, String name, String text) throws IOException {
        Folders.write(folder.resolve(module + "/src/p/" + name + ".java"), ("package p; " + text).getBytes(UTF_8));
    }

    private void assertCompiles(int sources) throws Exception {
        assertThat(build.run().summary()).startsWith("Compiled " + sources + " source file");
        Path clean = Files.createTempDirectory(folder, "clean");
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-g", "-encoding", "UTF-8", "-d", clean.toString()));
        Map<String, String> classes = new TreeMap<>();
        for (String module : List.of("core", "game")) {
            module(module).sources().paths().forEach(source -> arguments.add(source.toString()));
            classes.putAll(Folders.hashes(Files.createDirectories(folder.resolve(module + "/classes"))));
        }
        ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new));
        assertThat(classes).isEqualTo(Folders.hashes(clean));
        assertThat(build.run()).isEqualTo(Outcome.NOTHING_TO_DO);
    }

    @Test
    void aSaveReachesTheSourcesThatItMustAndNoOthers() throws Exception {
        save("core", "Base", "class Base { static final int GRÖSSE = 1; static void say(long x) {} }");
        save("core", "Derived", "class Derived { static final int TWICE = 2 * Base.GRÖSSE; }");
        save("core", "Draft", "not Java");
        save("game", "User", "class User { int a() { Base.say(1); return Derived.TWICE; } }");
        save("game", "Other", "class Other { Object a() { return new Object() {}; } } class Second {}");
        start(module("core"), module("game"));

        save("core", "Base", "class Base { static final int GRÖSSE = 5; static void say(long x) {} }");
        assertCompiles(3);
        save(
                "core",
                "Base",
                "class Base { static final int GRÖSSE = 5; static void say(long x) { x++; } private int a; }");
        assertCompiles(1);
        save("core", "Base", "class Base { static final int GRÖSSE = 5; static void say(int x) {} }");
        assertCompiles(4);
        save("game", "Other", "class Other { Object a() { return null; } }");
        assertCompiles(2);
        Files.delete(folder.resolve("game/src/p/Other.java"));
        assertCompiles(1);
        Folders.delete(folder.resolve("core/classes"));
        save("game", "User", "class User { int a() { return Derived.TWICE; } }");
        assertCompiles(3);
    }

    @RepeatedTest(10)
    void closingEndsTheWarmUpAndLeavesNothingOfIt(RepetitionInfo turn) throws Exception {
        save("core", "A", "class A {}");
        Path work = Files.createDirectories(folder.resolve("work"));
        List<ProcessHandle> earlier = ProcessHandle.current().children().toList();
        build = new CodeBuild(List.of(module("core")), Instant.now(), work);
        build.warmUp();
        // Before, while and after the compiler's process starts.
        Thread.sleep(2L * (turn.getCurrentRepetition() - 1));

        build.close();

        assertThat(ProcessHandle.current().children()).isSubsetOf(earlier);
        assertThat(work).isDirectoryNotContaining("glob:**/scratch*");
    }

    @Test
    @Timeout(60)
    void closingEndsWhatAProcessorStarted() throws Exception {
        save("core", "A", "class A {}");
        Path work = Files.createDirectories(folder.resolve("work"));
        Path started = folder.resolve("started");
        Path classes = Path.of(LingeringProcessor.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        SourceModule module = module(
                "core",
                Optional.of(folder.resolve("core/target/generated")),
                "-processor",
                LingeringProcessor.class.getName(),
                "-processorpath",
                classes.toString(),
                "-Aclasses=" + classes,
                "-Astarted=" + started);
        build = new CodeBuild(List.of(module), Instant.now(), work);
        build.warmUp();
        while (!Files.exists(started)) {
            Thread.sleep(20);
        }

        build.close();

        // The warm-up deletes its folder once the last process that shares the compiler's output has ended.
        assertThat(work).isDirectoryNotContaining("glob:**/scratch*");
    }

    @Test
    void constantsThatDefineOneAnotherSettle() throws Exception {
        save("core", "A", "class A { static final int X = 1; }");
        save("core", "B", "class B { static final int Y = A.X + 1; }");
        start(module("core"));

        save("core", "A", "class A { static final int X = B.Y + 1; }");

        assertCompiles(2);
    }

    @Test
    void aDeletedClassThatIsStillUsedIsAnErrorAndNothingChanges() throws Exception {
        save("core", "Base", "class Base {}");
        save("game", "User", "class User {\n\tBase base;\n}");
        start(module("core"), module("game"));

        Files.delete(folder.resolve("core/src/p/Base.java"));

        assertThatThrownBy(build::run).hasMessageContaining("User.java:2: error: cannot find symbol\n Base base;\n ^");
        assertThat(folder.resolve("core/classes/p/Base.class")).exists();
        save("game", "User", "class User {}");
        assertCompiles(1);
    }

    @Test
    void theModulesReleaseHolds() throws Exception {
        save("core", "A", "class A {}");
        start(module("core", Optional.empty(), "--release", "11"));

        save("core", "A", "class A { Object a = java.util.HexFormat.of(); }");

        assertThatThrownBy(build::run).hasMessageContaining("cannot find symbol");
    }

    @Test
    void aProcessorSeesAllSourcesAndItsOldOutputGoes() throws Exception {
        Path processor = folder.resolve("processor");
        Folders.write(processor.resolve("Counter.java"), """
                import javax.annotation.processing.*;
                import javax.lang.model.element.TypeElement;
                @SupportedAnnotationTypes("java.lang.Deprecated")
                public class Counter extends AbstractProcessor {
                    public boolean process(java.util.Set<? extends TypeElement> types, RoundEnvironment round) {
                        int count = round.getElementsAnnotatedWith(Deprecated.class).size();
                        if (count > 0) {
                            try (java.io.Writer out = processingEnv.getFiler().createSourceFile("p.Count" + count).openWriter()) {
                                out.write("package p; class Count" + count + " {}");
                            } catch (java.io.IOException e) {
                                throw new IllegalStateException(e);
                            }
                        }
                        return false;
                    }
                }
                """.getBytes(UTF_8));
        ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, processor.resolve("Counter.java").toString());
        save("core", "A", "@Deprecated class A {}");
        save("core", "B", "class B {}");
        Path generated = folder.resolve("core/target/generated");
        start(module("core", Optional.of(generated), "-processor", "Counter", "-processorpath", processor.toString()));

        save("core", "B", "@Deprecated class B { Count2 count; }");
        build.run();

        assertThat(Folders.hashes(folder.resolve("core/classes")))
                .containsOnlyKeys("p/A.class", "p/B.class", "p/Count2.class");
        assertThat(Folders.hashes(generated)).containsOnlyKeys("p/Count2.java");
    }

    @Test
    void aProcessorsFolderAmongThePeoplesSourcesLosesNothing() throws Exception {
        Path own =
                Folders.write(folder.resolve("core/generated/p/Mine.java"), "package p; class Mine {}".getBytes(UTF_8));
        save("core", "A", "class A {}");

        start(module("core", Optional.of(folder.resolve("core/generated"))));

        assertThat(folder.resolve("core/classes/p/A.class")).exists();
        assertThat(own).exists();
    }
}
