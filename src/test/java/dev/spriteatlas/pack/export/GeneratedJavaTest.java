package dev.spriteatlas.pack.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.format.java.JavaConstants;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class GeneratedJavaTest extends InProject {

    @Test
    void constantsAreNestedByFolder() throws Exception {
        assertThat(compile(List.of("tree", "hero", "hero/walkLeft", "ui/big-buttons/ok_2", "9lives", "caf\u00E9")))
                .containsOnly(
                        Map.entry("TREE", "tree"),
                        Map.entry("HERO", "hero"),
                        Map.entry("Hero.WALK_LEFT", "hero/walkLeft"),
                        Map.entry("Ui.BigButtons.OK_2", "ui/big-buttons/ok_2"),
                        Map.entry("_9LIVES", "9lives"),
                        Map.entry("CAFE", "caf\u00E9"));
    }

    @Test
    void anyNameGivesValidJava8AndKeepsItsValue() throws Exception {
        List<String> names = List.of(
                "class",
                "class/int",
                "1",
                "1/1",
                "a",
                "a/a/a/a",
                "A/b",
                "a b",
                "a-b",
                "a_b",
                "say \"hi\"",
                "back\\u000a\\\u00E9",
                "*/",
                "$S$",
                "_",
                "__",
                "+",
                "-",
                "x//y",
                "\u65E5\u672C/\uD83D\uDE00",
                "string/x",
                "java/lang/x",
                "object/x",
                "sprites/sprites/x",
                "ui/x",
                "UI/x",
                "u-i/x",
                "\u0301",
                "i\u0130\u0131");

        assertThat(compile(names).values()).containsExactlyInAnyOrderElementsOf(names);
    }

    @Test
    void aConstantNeverComesToMeanAnotherSprite() throws Exception {
        Map<String, String> two = compile(List.of("a-b", "a_b"));

        assertThat(two).doesNotContainKey("A_B");
        assertThat(compile(List.of("a b", "a-b", "a_b"))).containsAllEntriesOf(two);
    }

    @Test
    void aLargeGameCompilesAndAnOverfullFolderIsAClearError() throws Exception {
        assertThat(compile(IntStream.range(0, 57_820)
                        .mapToObj(i -> "set" + i / 20_900 + "/sprite" + i)
                        .toList()))
                .hasSize(57_820);

        Findings.Builder findings = new Findings.Builder();
        JavaConstants.source(
                "Sprites",
                IntStream.range(0, 22_000).mapToObj(i -> "flat/s" + i).toList(),
                findings);
        assertThatThrownBy(findings::throwIfAny).hasMessageContainingAll("flat/", "22000", "21000");
    }

    @Test
    void javaIsRewrittenOnlyWhenItChangesAndARenamedClassGoes() throws Exception {
        project.addAll("a.png").set("javaClass=game.Art").bake();
        Path source = Files.setLastModifiedTime(
                project.base.resolve("target/generated-sources/atlas/game/Art.java"), FileTime.fromMillis(5000));

        project.add("a.png", Art.noise(9, 9, 1)).bake();
        assertThat(Files.getLastModifiedTime(source).toMillis()).isEqualTo(5000);

        project.set("javaClass=game.Other").bake();
        assertThat(Folders.hashes(source.getParent())).containsOnlyKeys("Other.java");
    }

    @Test
    void theReaderNeedsOnlyJavaBaseAtJava11AndWorksInAModule() throws Exception {
        project.addAll("a.png").set("runtimePackage=game.atlas name=gfx/ui").bake();
        Path sources = project.base.resolve("target/generated-sources/atlas");
        Files.writeString(sources.resolve("module-info.java"), "module game { exports game.atlas; }");
        javac(sources, project.classes(), 11);

        ModuleLayer boot = ModuleLayer.boot();
        ModuleLayer layer = boot.defineModulesWithOneLoader(
                boot.configuration()
                        .resolve(
                                java.lang.module.ModuleFinder.of(project.classes()),
                                java.lang.module.ModuleFinder.of(),
                                Set.of("game")),
                null);
        Class<?> reader = layer.findLoader("game").loadClass("game.atlas.SpriteAtlas");
        Object atlas =
                reader.getMethod("fromModule", Module.class, String.class).invoke(null, reader.getModule(), "gfx/ui");
        project.addAll("b.png").bake();

        assertThat(reader.getMethod("regions").invoke(atlas)).hasToString("{a=a}");
        assertThat((Optional<?>) reader.getMethod("reload").invoke(atlas)).isPresent();
    }

    private Map<String, String> compile(List<String> names) throws Exception {
        Findings.Builder findings = new Findings.Builder();
        Folders.delete(elsewhere);
        Folders.write(
                elsewhere.resolve("Sprites.java"),
                JavaConstants.source("game.Sprites", names, findings).getBytes(UTF_8));
        findings.throwIfAny();
        javac(elsewhere, elsewhere, 8);
        assertThat(Folders.files(elsewhere))
                .map(file -> file.toString().toLowerCase(Locale.ROOT))
                .doesNotHaveDuplicates();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {elsewhere.toUri().toURL()})) {
            Map<String, String> constants = new HashMap<>();
            collect(loader.loadClass("game.Sprites"), "", constants);
            return constants;
        }
    }

    private static void collect(Class<?> type, String prefix, Map<String, String> constants)
            throws IllegalAccessException {
        for (Field field : type.getFields()) {
            constants.put(prefix + field.getName(), (String) field.get(null));
        }
        for (Class<?> nested : type.getClasses()) {
            collect(nested, prefix + nested.getSimpleName() + ".", constants);
        }
    }

    private static void javac(Path sources, Path classes, int release) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "--release",
                String.valueOf(release),
                "-encoding",
                "US-ASCII",
                "-proc:none",
                "-Xlint:all,-options",
                "-Werror",
                "-d",
                classes.toString()));
        Folders.files(sources).forEach(file -> arguments.add(file.toString()));
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, said, said, arguments.toArray(String[]::new));
        assertThat(said.toString(UTF_8)).isEmpty();
        assertThat(status).isZero();
    }
}
