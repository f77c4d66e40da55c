package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.testing.Art;
import java.util.List;
import org.junit.jupiter.api.Test;

class AssetSettingsTest extends InAssets {
    @Test
    void eachAssetFolderHasItsOwnSettings() throws Exception {
        settings.put("directories", "src/main/assets\nsrc/main/more");
        for (String name : List.of("assets/a", "more/b")) {
            add("../" + name + ".png", Art.png(Art.solid(4, 4, Art.RED)));
            add(
                    "../" + name + ".tsx",
                    "<tileset tilewidth='4' tileheight='4'><image source='" + Names.lastPart(name)
                            + ".png'/></tileset>");
        }
        add("atlas.properties", "edit=recolor ff0000 00ff00");
        bake();
        assertThat(List.of(output("a.png").get(0, 0), output("b.png").get(0, 0)))
                .containsExactly(Art.GREEN, Art.RED);
        add("../more/atlas.properties", "edit=recolor ff0000 0000ff\na.png/colorKey=ff0000");
        assertThat(warnings()).anyMatch(warning -> warning.contains("\"a.png\" matches no asset"));
        assertThat(List.of(output("a.png").get(0, 0), output("b.png").get(0, 0)))
                .containsExactly(Art.GREEN, Art.BLUE);
    }
}
