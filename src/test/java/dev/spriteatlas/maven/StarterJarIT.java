package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Fixture;
import dev.spriteatlas.testing.Folders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Libraries that a user adds to a starter, with all that keeps a library from working in another jar. */
@Tag("slow")
class StarterJarIT {
    private static final String SERVICE = "META-INF/services/lib.Service";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @EnumSource(Starter.class)
    void addedLibrariesAreWholeInTheJar(Starter starter) throws Exception {
        starter.writeTo(folder);
        Fixture game = new Fixture(folder.toFile());
        for (String name : List.of("one", "two")) {
            publish(name);
            game.replace(
                    "pom.xml",
                    "</dependencies>",
                    "<dependency>" + coordinates(name) + "<scope>runtime</scope></dependency></dependencies>");
        }
        assertThat(Child.run(Child.maven(folder, "package"))).doesNotContain("[WARNING]");

        try (JarFile jar =
                new JarFile(game.path("target/game.jar").toFile(), true, ZipFile.OPEN_READ, Runtime.version())) {
            assertThat(text(jar, "one.txt") + text(jar, "two.txt")).isEqualTo("for Java 9for Java 9");
            assertThat(text(jar, SERVICE).lines()).containsExactlyInAnyOrder("lib.one", "lib.two");
            assertThat(text(jar, "META-INF/LICENSE")).contains("licence of one", "licence of two");
            assertThat(jar.stream().map(JarEntry::getName))
                    .as(Names.of(starter))
                    .noneMatch(name -> name.matches(".*(module-info\\.class|\\.SF|\\.RSA|INDEX\\.LIST)"));
        }
    }

    private static String text(JarFile jar, String name) throws IOException {
        assertThat(jar.getEntry(name)).as(name).isNotNull();
        return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), UTF_8);
    }

    private static String coordinates(String name) {
        return "<groupId>it.starter</groupId><artifactId>" + name + "</artifactId><version>1</version>";
    }

    /** Into the repository of the integration tests. */
    private static void publish(String name) throws IOException {
        Map<String, String> files = new HashMap<>();
        files.put("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMulti-Release: true\n");
        files.put(name + ".txt", "for Java 8");
        files.put("META-INF/versions/9/" + name + ".txt", "for Java 9");
        files.put(SERVICE, "lib." + name);
        for (String shared :
                List.of("LICENSE", "LICENSE.txt", "NOTICE", "NOTICE.txt", "INDEX.LIST", "KEY.SF", "KEY.RSA")) {
            files.put("META-INF/" + shared, "licence of " + name);
        }
        files.put("module-info.class", name);
        files.put("META-INF/versions/9/module-info.class", name);
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(jar)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
        }
        Path home = Path.of(System.getProperty("it.repository"), "it/starter", name, "1");
        Folders.write(home.resolve(name + "-1.jar"), jar.toByteArray());
        String pom = "<project><modelVersion>4.0.0</modelVersion>" + coordinates(name) + "</project>";
        Folders.write(home.resolve(name + "-1.pom"), pom.getBytes(UTF_8));
    }
}
