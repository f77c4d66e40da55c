package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Maps;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class WorldsTest extends InAssets {
    private static final String MAP = Maps.tmx(EMBEDDED + Maps.layer("a", 1, 2, 3, 4, 5, 6));
    private static final String PATTERN = """
            {"patterns": [
              {"regexp": "m(-?\\\\d+)_(\\\\d+)\\\\.tmx", "multiplierX": 12, "multiplierY": -8, "offsetX": 100, "mapWidth": 10}]}""";

    private String baked() throws Exception {
        assertThat(warnings()).isEmpty();
        return project.output("all.world").replaceAll("\\s|\"", "");
    }

    @Test
    void aWorldNamesItsMapsAsTheyAreBakedAndAMissingOneIsAnError() throws Exception {
        add("a.tmx", MAP);
        add("all.world", "{\"maps\": [\n{\"fileName\": \"a.tmx\", \"x\": 5},\n{\"fileName\": \"b.tmx\"}]}");
        assertThat(failure()).contains("all.world:3", "the map \"b.tmx\" is missing");
        add("b.tmx", MAP);
        bake();
        assertThat(project.classes().resolve("all.world")).hasSameBinaryContentAs(asset("all.world"));
        settings.put("formats", "phaser");
        assertThat(baked()).isEqualTo("{maps:[{fileName:a.tmj,x:5},{fileName:b.tmj}]}");
        Files.delete(asset("a.tmx"));
        assertThat(failure()).contains("all.world:2");
    }

    @Test
    void aPatternStaysOnlyIfItMatchesEachBakedMapOnce() throws Exception {
        add("all.world", PATTERN);
        assertThat(warnings()).singleElement().asString().contains("all.world:2", "matches no map");
        add("m-2_3.tmx", MAP);
        String listed = "{patterns:[],maps:[{fileName:m-2_3.tmx,x:76,y:-24,width:10,height:8}]}";
        assertThat(baked()).as("the pattern would match the .baked file too").isEqualTo(listed);
        settings.remove("runtimePackage");
        bake();
        assertThat(project.classes().resolve("all.world")).hasSameBinaryContentAs(asset("all.world"));
        settings.put("formats", "phaser");
        assertThat(baked()).isEqualTo(listed.replace("tmx", "tmj"));
    }

    @Test
    void aDamagedWorldIsAnErrorButThatOfAnotherProgramIsCopied() throws Exception {
        add("all.world", "<world/>");
        assertThat(baked()).isEqualTo("<world/>");
        add("all.world", "{\"maps\": [\n{\"fileName\": ");
        assertThat(failure()).contains("all.world:2", "not valid JSON");
    }
}
