package dev.spriteatlas.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.AsepriteWriter;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class TextEncodingTest extends InProject {
    private static final String XML =
            "<TextureAtlas imagePath='s.png'>\n<SubTexture name='caf\u00E9' x='0' y='0' width='2' height='2'/></TextureAtlas>";

    @Test
    void settingsAreRefusedAtTheirFirstWrongLine() throws Exception {
        project.addAll("a.png")
                .add("atlas.properties", ("# padding\r\n".repeat(2000) + "# caf\u00E9").getBytes(ISO_8859_1));
        assertThat(project.failure()).contains("atlas.properties:2001", "is not UTF-8");
        project.add("atlas.properties", "trim=false".getBytes(UTF_16LE));
        assertThat(project.failure()).contains("atlas.properties:1", "is not UTF-8");
        project.add("atlas.properties", ("#" + "\u20AC".repeat(9000)).getBytes(UTF_8));
        assertThat(project.warnings()).isEmpty();
    }

    @Test
    void aTemplateInLatin1IsRefused() throws Exception {
        Folders.write(project.base.resolve("a.txt.mustache"), "\ncaf\u00E9\n".getBytes(ISO_8859_1));
        assertThat(project.addAll("a.png").set("templates=a.txt.mustache").failure())
                .contains("a.txt.mustache:2", "is not UTF-8");
    }

    @Test
    void aSheetsJsonInLatin1IsBlamed() throws Exception {
        String json = "{\"frames\":{\n\"caf\u00E9\":{\"frame\":{\"x\":0,\"y\":0,\"w\":2,\"h\":2}}}}";
        project.add("s.png", Art.opaqueNoise(4, 4, 1)).add("s.json", json.getBytes(ISO_8859_1));
        assertThat(project.failure()).contains("s.json:2", "is not UTF-8").doesNotContain("s.png");
    }

    @Test
    void xmlIsInTheEncodingThatItDeclares() throws Exception {
        project.add("s.png", Art.opaqueNoise(4, 4, 1)).add("s.xml", XML.getBytes(ISO_8859_1));
        assertThat(project.failure()).contains("s.xml:2", "is not UTF-8");
        project.add("s.xml", ("<?xml version='1.0' encoding='latin1'?>" + XML).getBytes(ISO_8859_1));
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("s/caf\u00E9");
        project.add("s.xml", ("<?xml version='1.0' encoding='utf-16'?>" + XML).getBytes(UTF_8));
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("s/caf\u00E9");
    }

    @Test
    void aTagThatIsNoUtf8IsRefused() throws Exception {
        byte[] file = AsepriteWriter.animation(Art.noise(2, 2, 1), Art.noise(2, 2, 2))
                .tag("cafe", 0, 1, 0, 0)
                .toBytes();
        project.add(
                "a.ase",
                new String(file, ISO_8859_1).replace("cafe", "caf\u00E9").getBytes(ISO_8859_1));
        assertThat(project.failure()).contains("a.ase", "is not valid UTF-8");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileNameThatIsNoUtf8IsRefusedButTheReplacementCharacterIsNot() throws Exception {
        project.addAll("a.png");
        Path real = Files.move(
                project.sprite("a.png"), Path.of(URI.create(project.sprites().toUri() + "a+%EF%BF%BD.png")));
        assertThat(project.baked().atlas.regions()).containsOnlyKeys("a+\uFFFD");
        Files.move(real, Path.of(URI.create(project.sprites().toUri() + "caf%E9.png")));
        assertThat(project.failure()).contains("is not valid UTF-8");
    }
}
