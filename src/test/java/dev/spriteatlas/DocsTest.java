package dev.spriteatlas;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.BundleOptions;
import dev.spriteatlas.options.Option;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.Scope;
import dev.spriteatlas.testing.Folders;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.junit.jupiter.api.Test;

class DocsTest {

    @Test
    void everyXmlSnippetIsPartOfAPomThatTheTestsRun() throws IOException {
        List<String> poms = new ArrayList<>();
        for (String folder : List.of("src/it", "src/test/projects", "examples")) {
            for (Path file : Folders.files(Path.of(folder))) {
                poms.add(file.endsWith("pom.xml") ? squeezed(Files.readString(file)) : "");
            }
        }

        assertThat(matches("(?s)```xml\n(.*?)```"))
                .isNotEmpty()
                .allSatisfy(match -> assertThat(poms).anyMatch(pom -> pom.contains(squeezed(match.getValue()))));
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        assertThat(matches("]\\((?!http)([^)#]+)"))
                .isNotEmpty()
                .allSatisfy(link -> assertThat(link.getKey().resolveSibling(link.getValue()))
                        .exists());
    }

    @Test
    void everyLinkToASectionLeadsToAHeading() throws IOException {
        assertThat(matches("]\\((?!http)([^)]*#[^)]+)")).isNotEmpty().allSatisfy(link -> {
            String[] parts = link.getValue().split("#");
            Path page = parts[0].isEmpty() ? link.getKey() : link.getKey().resolveSibling(parts[0]);
            assertThat(Files.readAllLines(page))
                    .filteredOn(line -> line.startsWith("#"))
                    .map(heading -> heading.toLowerCase(Locale.ROOT)
                            .replaceAll("[^\\p{L}\\d -]", "")
                            .strip()
                            .replace(' ', '-'))
                    .contains(parts[1]);
        });
    }

    @Test
    void everyParameterIsDescribed() throws IOException {
        String descriptor = Files.readString(Path.of("target/classes/META-INF/maven/plugin.xml"));
        Set<String> parameters = Pattern.compile("<parameter>\\s*<name>(\\w+)</name>")
                .matcher(descriptor)
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
        parameters.removeAll(Set.of("session", "project", "execution", "detail", "goal", "indentSize", "lineLength"));

        assertThat(Files.readString(Path.of("docs/goals.md")))
                .contains(parameters.stream().map(name -> "`" + name + "`").toList());
    }

    @Test
    void theGoalsFieldsAndTheManualAgreeWithTheOptionTable() throws Exception {
        Xpp3Dom pack = goal("pack");
        Set<String> fields = Stream.of(pack.getChild("parameters").getChildren())
                .map(parameter -> parameter.getChild("name").getValue())
                .collect(Collectors.toSet());
        fields.removeAll(Set.of("session", "project", "execution", "skip", "force"));
        List<String> manual = Files.readAllLines(Path.of("docs/goals.md"));

        for (Option<?> option : PackOptions.TABLE.options()) {
            if (option.scope().isOnlyForFolders()) {
                assertThat(Files.readString(Path.of("docs/sources.md")))
                        .contains("`" + option.name() + (option.takesKeys() ? "." : "="));
                continue;
            }
            assertThat(fields.remove(option.name())).as("the field %s", option).isTrue();
            Xpp3Dom field =
                    requireNonNullElse(pack.getChild("configuration").getChild(option.name()), new Xpp3Dom("none"));
            assertThat(field.getValue())
                    .as("the property of %s", option)
                    .isEqualTo(option.scope() == Scope.EXECUTION ? null : "${atlas." + option.name() + "}");
            String fieldDefault = requireNonNullElse(field.getAttribute("default-value"), option.defaultText())
                    .replace("${project.basedir}/", "")
                    .replace("${project.build.outputDirectory}", "target/classes");
            assertThat(fieldDefault).as("the default of %s", option).isEqualTo(option.defaultText());
            assertThat(PackOptions.TABLE.derives(option) && field.getAttribute("default-value") != null)
                    .as("a fixed default in the place of the derived one of %s", option)
                    .isFalse();

            String name = "`" + option.name() + "`";
            String[] row = manual.stream()
                    .map(line -> line.split("\\|"))
                    .filter(cells -> cells.length > 2 && cells[1].contains(name))
                    .findFirst()
                    .orElseThrow();
            assertThat(row[1].contains(name + " *"))
                    .as("the folder mark of %s", option)
                    .isEqualTo(option.scope().allowsFolders());
            assertThat(row[2]).as("the documented default of %s", option).contains(option.defaultText());
        }
        assertThat(fields).as("fields that are not in the table").isEmpty();
    }

    /** Maven takes a parameter's help from the Javadoc of its field, so that Javadoc has to repeat the table. */
    @Test
    void mavenGivesTheHelpOfTheOptionTable() throws Exception {
        Map.of("pack", PackOptions.TABLE, "assets", AssetOptions.TABLE, "bundle", BundleOptions.TABLE)
                .forEach((goal, table) -> {
                    for (Xpp3Dom parameter : goal(goal).getChild("parameters").getChildren()) {
                        table.named(parameter.getChild("name").getValue())
                                .ifPresent(option -> assertThat(parameter
                                                .getChild("description")
                                                .getValue())
                                        .isEqualToIgnoringWhitespace(option.help()));
                    }
                });
    }

    private static Xpp3Dom goal(String name) {
        try (Reader descriptor = Files.newBufferedReader(Path.of("target/classes/META-INF/maven/plugin.xml"))) {
            return Stream.of(Xpp3DomBuilder.build(descriptor).getChild("mojos").getChildren())
                    .filter(mojo -> mojo.getChild("goal").getValue().equals(name))
                    .findFirst()
                    .orElseThrow();
        } catch (IOException | XmlPullParserException e) {
            throw new AssertionError(e);
        }
    }

    /** The first group of each match, with the page that it is on. */
    private static List<Map.Entry<Path, String>> matches(String pattern) throws IOException {
        List<Path> pages =
                new ArrayList<>(List.of(Path.of("README.md"), Path.of("CONTRIBUTING.md"), Path.of("CHANGELOG.md")));
        Folders.files(Path.of("docs")).stream()
                .filter(file -> file.toString().endsWith(".md"))
                .forEach(pages::add);
        List<Map.Entry<Path, String>> matches = new ArrayList<>();
        for (Path page : pages) {
            Pattern.compile(pattern)
                    .matcher(Files.readString(page))
                    .results()
                    .forEach(match -> matches.add(Map.entry(page, match.group(1))));
        }
        return matches;
    }

    private static String squeezed(String xml) {
        return xml.replaceAll("\\s", "");
    }
}
