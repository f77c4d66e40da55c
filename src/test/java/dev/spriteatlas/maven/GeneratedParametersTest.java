package dev.spriteatlas.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Topic;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Fails if what follows from the option table is stale. With {@code -Dregenerate} it rewrites the files. */
class GeneratedParametersTest {
    private static final ParameterText PACK = new ParameterText(PackOptions.TABLE);
    private static final ParameterText ASSETS = new ParameterText(AssetOptions.TABLE);
    private static final ParameterText BUNDLE = new ParameterText(BundleOptions.TABLE);

    @Test
    void theFieldsFollowFromTheTable() throws IOException {
        checkClass("PackParameters", PACK);
        checkClass("AssetsParameters", ASSETS);
        checkClass("BundleParameters", BUNDLE);
    }

    @Test
    void theGradlePluginsSettingsFollowFromTheTable() throws IOException {
        Path folder = Path.of("src/gradle/src/main/java/dev/spriteatlas/gradle");
        check(folder.resolve("PackSettings.java"), new GradleText(PackOptions.TABLE).javaClass("PackSettings"));
        check(folder.resolve("AssetsSettings.java"), new GradleText(AssetOptions.TABLE).javaClass("AssetsSettings"));
    }

    @Test
    void theVitePluginsTypesFollowFromTheTable() throws IOException {
        check(Path.of("src/launcher/npm/settings.d.ts"), ViteText.declarations());
    }

    @Test
    void theManualFollowsFromTheTable() throws IOException {
        Path file = Path.of("docs/goals.md");
        String page = Files.readString(file);
        for (Topic topic : Topic.values()) {
            page = withTable(page, "pack " + Names.of(topic), PACK.markdown(topic));
        }
        page = withTable(page, "assets", ASSETS.markdown(Topic.FILES));
        check(file, withTable(page, "bundle", BUNDLE.markdown(Topic.FILES)));
    }

    private static String withTable(String page, String name, String table) {
        String mark = "<!-- Generated from the option table: " + name + " -->";
        assertThat(page).contains(mark);
        int start = page.indexOf(mark) + mark.length();
        return page.substring(0, start) + "\n\n" + table + "\n" + page.substring(page.indexOf("<!-- End", start));
    }

    private static void checkClass(String name, ParameterText text) throws IOException {
        check(Path.of("src/main/java/dev/spriteatlas/maven", name + ".java"), text.javaClass(name));
    }

    private static void check(Path file, String expected) throws IOException {
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(file, expected);
        }
        assertThat(Files.readString(file))
                .as("%s is stale. Run: mvn test -Dtest=GeneratedParametersTest -Dregenerate", file)
                .isEqualToNormalizingNewlines(expected);
    }
}
