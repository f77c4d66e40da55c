package dev.spriteatlas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.testing.Child;
import dev.spriteatlas.testing.Cli;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The command line's jar redistributes libraries, so it must carry their licences. */
class LicencesIT {
    private static final URI INDEX = URI.create("META-INF/licenses/THIRD-PARTY.txt");
    private static final String ENCODERS = "dev/spriteatlas/cli/encoders/";

    @Test
    void everyLibraryInTheJarHasALicenceText() throws IOException {
        try (ZipFile jar = new ZipFile(Cli.JAR.toFile())) {
            Map<String, List<String>> filesByLibrary = text(jar, INDEX)
                    .lines()
                    .filter(line -> line.startsWith(" "))
                    .map(line -> List.of(line.strip().split(" +")))
                    .collect(Collectors.toMap(row -> row.get(0), row -> row.subList(1, row.size())));

            assertThat(filesByLibrary.keySet())
                    .as("the libraries in src/licenses/THIRD-PARTY.txt")
                    .containsExactlyInAnyOrderElementsOf(librariesIn(jar));
            assertThat(filesByLibrary)
                    .allSatisfy((library, files) -> assertThat(files)
                            .as(library)
                            .map(file -> text(jar, INDEX.resolve(file)))
                            .anyMatch(text -> text.contains("AS IS")));
        }
    }

    /** Gives artifact ids. A class or nested jar that no dependency accounts for is given by its own name. */
    private static Set<String> librariesIn(ZipFile jar) throws IOException {
        Map<String, String> libraryByEntry = new HashMap<>();
        for (Path dependency : Child.classPath()) {
            if (dependency.toString().endsWith(".jar")) {
                // A Maven repository keeps a jar in the folder artifactId/version.
                String library =
                        dependency.getParent().getParent().getFileName().toString();
                libraryByEntry.put(ENCODERS + dependency.getFileName(), library);
                try (ZipFile classes = new ZipFile(dependency.toFile())) {
                    classes.stream().forEach(entry -> libraryByEntry.putIfAbsent(entry.getName(), library));
                }
            }
        }
        return jar.stream()
                .map(ZipEntry::getName)
                .filter(name ->
                        name.endsWith(".jar") || (name.endsWith(".class") && !name.startsWith("dev/spriteatlas/")))
                .map(name -> libraryByEntry.getOrDefault(name, name))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String text(ZipFile jar, URI file) throws IOException {
        ZipEntry entry = jar.getEntry(file.toString());
        assertThat(entry).as(file.toString()).isNotNull();
        return new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
    }
}
