package dev.spriteatlas.pack.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.api.Exporter;
import dev.spriteatlas.runtime.AssetBundle;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PluggedExporterTest extends InProject {
    private int jars;

    private void plug(String body) throws IOException {
        plug("mine", body);
    }

    /** Compiles an exporter with these members into a folder of its own, and offers it as a service. */
    private void plug(String id, String body) throws IOException {
        Path jar = elsewhere.resolve("jar" + jars++);
        Path source = Folders.write(
                jar.resolve("Mine.java"),
                ("import dev.spriteatlas.api.*; public class Mine implements Exporter {"
                                + " public String id() { return \"" + id + "\"; }"
                                + " public void export(AtlasView atlas, ExportFiles files) { " + body + " } }")
                        .getBytes(UTF_8));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", "target/classes", source.toString()))
                .isZero();
        Folders.write(jar.resolve("META-INF/services/" + Exporter.class.getName()), "Mine".getBytes(UTF_8));
        project.exporterJars =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader());
    }

    @BeforeEach
    void bakeOnce() throws Exception {
        plug("files.write(\"data/list.txt\", atlas.sprites().get(0).name());");
        project.addAll("a.png").set("formats=mine").bake();
    }

    @Test
    void itsFilesAreListedAndBundledAndGoWhenItChanges() throws Exception {
        assertThat(project.output("atlas.manifest")).contains("export\tdata/list.txt\tformat=mine");
        assertThat(project.bake().rebuilt()).isFalse();
        project.bundle(Map.of());
        try (AssetBundle bundle = AssetBundle.open(project.base.resolve("target/game.bundle"))) {
            assertThat(bundle.bytes("data/list.txt")).asString(UTF_8).isEqualTo("a");
        }

        plug("files.write(atlas.name() + \".txt\", \"new\"); files.warn(\"Mind this.\");");

        assertThat(project.warnings()).containsExactly("Mind this.");
        assertThat(project.outputs()).containsOnlyKeys("atlas.manifest", "atlas.png", "atlas.txt");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            throw new IllegalStateException("no luck");            | threw java.lang.IllegalStateException: no luck at Mine.export
            throw new Error("to do");                              | threw java.lang.Error: to do
            atlas.sprites().clear();                               | threw java.lang.UnsupportedOperationException
            files.write("../a.txt", "");                           | names the file "../a.txt"
            files.write("/tmp/a.txt", "");                         | names the file "/tmp/a.txt"
            files.write("Atlas.PNG", "");                          | which is a page or manifest of this atlas
            files.write("atlas.manifest/a", "");                   | which is a page or manifest of this atlas
            files.write("a.txt", ""); files.write("a.txt", "");    | which is also written by the exporter mine
            files.write("other.manifest", "");                     | is also written by the execution other
            """)
    void aMisbehavingOneIsNamedAndTheLastOutputsStay(String body, String words) throws Exception {
        project.execution("other").set("name=other").bake();
        Map<String, String> before = project.outputs();
        project.addAll("b.png");

        plug(body);

        assertThat(project.failure()).contains("the exporter mine (Mine)   ", words);
        assertThat(project.outputs()).isEqualTo(before);
    }

    @Test
    void itsFilesOutsideTheBuildDirectoryAreStillItsOwnAfterAClean() throws Exception {
        project.set("outputDirectory=assets").bake();
        Folders.delete(project.base.resolve("target"));

        assertThat(project.addAll("b.png").bake().rebuilt()).isTrue();
    }

    @Test
    void assetsTakesItsIdAlsoIfThatIsNearAnEngines() throws Exception {
        Folders.write(project.base.resolve("src/main/assets/a.txt"), "a".getBytes(UTF_8));
        plug("phaser-list", "");
        project.set("formats=phaser-list").bake();

        assertThat(project.assets(Map.of("formats", "phaser-list")).warnings()).isEmpty();
    }

    @Test
    void oneNameForAllVariantsIsAClash() {
        assertThat(project.set("scales=1,2").failure())
                .contains("data/list.txt, which is also written by the exporter mine");
    }

    @Test
    void itsDemandsHoldAndAnUnknownIdListsIt() {
        assertThat(project.set("algorithm=tight rotate").failure())
                .contains("the mine format cannot draw rotated sprites");
        assertThat(project.set("formats=mien").failure())
                .contains("expected one of libgdx, pixi, phaser, starling, css, mine, typescript");
    }
}
