package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkinsTest extends InAssets {
    @ParameterizedTest
    @CsvSource({"ui.json, true", "ui.gdxjson, true", "ui, false"})
    void aSkinNamesARegionWithItsIndexAndAnEffectWithout(String skin, boolean atlasIsAnAsset) throws Exception {
        if (atlasIsAnAsset) {
            add("ui.atlas", "tiles.png\nsize:12,8\nbutton\nbounds:0,0,4,4\nindex:1\nbutton\nbounds:4,0,4,4\nindex:2\n");
        } else {
            project.addAll("button_1.png", "button_2.png").set("formats=libgdx").bake();
        }
        add(skin, "{ ButtonStyle: { right: { up: button_1, down: button_2 },\n wrong: { up: button } } }");
        add("script.js", "// Not a skin.\nuse({ ButtonStyle: { a: { up: b } } })");
        add("right.p", "e\n- Delay -\n- Image Paths -\nbutton.png\n");
        add("wrong.p", "e\n- Delay -\n- Image Paths -\nbutton_1.png\n");
        // Our own export has each frame under its full name too.
        assertThat(warnings().stream().map(warning -> warning.replaceAll("src/main/assets/|: .*", "")))
                .containsExactlyElementsOf(atlasIsAnAsset ? List.of(skin + ":2", "wrong.p:4") : List.of(skin + ":2"));
    }
}
