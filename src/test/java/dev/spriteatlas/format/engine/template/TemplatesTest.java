package dev.spriteatlas.format.engine.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonParser;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.support.names.Escaping;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.TestProject;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplatesTest extends InProject {
    private static final String HOSTILE = "1,2 \"q\" 'a' <b>&\\\u00E9";

    private TestProject template(String name, String text) throws IOException {
        Folders.write(project.base.resolve(name), text.getBytes(UTF_8));
        return project.set(PackOptions.TEMPLATES, name);
    }

    @Test
    void itSeesTheManifestsFieldsAndAChangedOneBakesAgain() throws Exception {
        project.add("walk_0.png", Art.placed(Art.solid(2, 3, Art.RED), 1, 2, 8, 8))
                .addAll("walk_1.png")
                .set("trim pivot=0.5,0.125");
        template("a.txt.mustache", """
                {{#pages}}{{name}} {{w}}x{{h}}{{/pages}}\r
                {{#sprites}}
                {{name}} {{page}} {{w}} {{h}} {{left}} {{top}} {{fullW}} {{pivot}} {{pivot.y}}{{split.left}}{{split.left}}{{#split}}never{{/split}}{{rotate}}
                {{/sprites}}
                {{#animations}}{{name}} {{direction}} {{repeat}}:{{#frames}} {{name}}={{ms}}{{^-last}},{{/-last}}{{/frames}}{{/animations}}
                """).bake();

        assertThat(project.output("atlas.txt")).isEqualTo("""
                atlas.png 16x8
                walk_0 0 2 3 1 2 8 4,1 1
                walk_1 0 4 4 0 0 4 2,0.5 0.5
                walk forward 0: walk_0=100, walk_1=100
                """);
        assertThat(template("a.txt.mustache", "{{name}}").bake().summary()).contains("a.txt.mustache changed");
        assertThat(project.output("atlas.txt")).isEqualTo("atlas");
    }

    private String written(String extension, String text) throws Exception {
        assumeTrue(File.separatorChar == '/', "Skipped: Windows has no such file names");
        project.addAll(HOSTILE + ".png").set("pivot=-0.125,1");
        template("a." + extension + ".mustache", "{{#sprites}}" + text + "{{/sprites}}")
                .bake();
        return project.output("atlas." + extension);
    }

    @Test
    void aNameStaysTextInJson() throws Exception {
        assertThat(JsonParser.parseString(written("json", "\"{{name}}\"")).getAsString())
                .isEqualTo(HOSTILE);
    }

    @Test
    void aNameStaysTextInXml() throws Exception {
        Xpp3Dom element = Xpp3DomBuilder.build(new StringReader(written("xml", "<a b='{{name}}'>{{name}}</a>")));

        assertThat(List.of(element.getAttribute("b"), element.getValue())).containsOnly(HOSTILE);
    }

    @Test
    void numbersAndTripleBracesAreNotEscaped() throws Exception {
        assertThat(written("css", "{{pivot}} {{pivot.x}} {{{name}}} .{{name}}"))
                .startsWith("-0.5,4 -0.5 " + HOSTILE + " .\\31 \\2c 2\\20 \\22 q");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.lua.mustache      | {{#sprites}}~{{width}}{{/sprites}}    | a.lua.mustache:2   there is no field "width" here
            a.lua.mustache      | ~~{{#sprits}}{{/sprits}}              | a.lua.mustache:3   there is no field "sprits" here
            a.lua.mustache      | {{name.length}}                       | a.lua.mustache:1   there is no field
            a.lua.mustache      | ~{{#sprites}}                         | a.lua.mustache:2   Section missing close tag
            a.lua.mustache      | {{>other}}                            | includes another template
            a.lua.mustache      | {{}}                                  | a.lua.mustache
            a.lua.mustache      | {{name}}~{{scale}                     | a.lua.mustache:2   a tag is not closed
            a.lua.mustache      | {{sprites}}                           | it prints a list
            a.mustache          | x                                     | its name does not say what it writes
            a.png.mustache      | x                                     | a.png.mustache   writes target/classes/atlas.png, which is a page
            """)
    void aBadOneIsNamedAndTheLastOutputsStay(String name, String text, String words) throws Exception {
        project.addAll("a.png").bake();
        Map<String, String> before = project.outputs();

        assertThat(template(name, text.replace('~', '\n')).failure()).contains(words);
        assertThat(project.outputs()).isEqualTo(before);
    }

    @Test
    void aMissingOneIsAnError() throws Exception {
        assertThat(project.addAll("a.png").set("templates=gone.lua.mustache").failure())
                .contains("gone.lua.mustache   is in <templates>, but there is no such file");
    }

    @Test
    void aFolderOrAHugeFileIsNoTemplateAndNoPatternLeavesItOut() throws Exception {
        project.addAll("a.png");
        Files.createDirectories(project.base.resolve("folder.lua.mustache"));

        assertThat(project.set("templates=folder.lua.mustache").failure())
                .contains("is a folder", "<templates>")
                .doesNotContain("<excludes>");
        assertThat(template("huge.lua.mustache", "x".repeat(2 << 20)).failure())
                .contains("it has 2 MiB; the limit is 1 MiB", "<templates>")
                .doesNotContain("<excludes>");
    }

    @ParameterizedTest
    @CsvSource({"'', {{, }}", "{{=<% %>=}}, <%, %>"})
    void sectionsMayBeNestedUpToTheLimit(String start, String open, String close) throws Exception {
        project.addAll("a.png");
        IntFunction<String> nested =
                depth -> start + (open + "#name" + close).repeat(depth) + "x" + (open + "/name" + close).repeat(depth);

        template("a.txt.mustache", nested.apply(64)).bake();
        assertThat(project.output("atlas.txt")).isEqualTo("x");
        assertThat(template("a.txt.mustache", nested.apply(5000)).failure())
                .contains("a.txt.mustache:1", "nested 65 deep; the limit is 64");
    }

    @Test
    void aNameMakesNoTrigraphInC() {
        assertThat(Escaping.forExtension("c").apply("what???! why?")).isEqualTo("what?\\?\\?! why?");
        assertThat(Escaping.forExtension("java").apply("what??!")).isEqualTo("what??!");
    }
}
