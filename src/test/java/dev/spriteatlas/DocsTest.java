package dev.spriteatlas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.testing.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
    void everyOptionForFoldersAloneIsDescribed() throws IOException {
        assertThat(Files.readString(Path.of("docs/sources.md")))
                .contains(PackOptions.TABLE.options().stream()
                        .filter(option -> option.scope().isOnlyForFolders())
                        .map(option -> "`" + option.name() + (option.takesKeys() ? "." : "="))
                        .toList());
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
