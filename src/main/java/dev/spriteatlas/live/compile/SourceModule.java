package dev.spriteatlas.live.compile;

import dev.spriteatlas.store.input.FileTree;
import dev.spriteatlas.support.files.PathFilter;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a module's Java sources are compiled.
 *
 * @param filter for paths below a root
 * @param classPath with the module's own classes
 * @param processorOutput where annotation processors write sources; empty if the module runs none
 * @param buildDirectory holds nothing that a person wrote
 * @param classList where the build lists the classes that it will delete before it compiles again
 */
public record SourceModule(
        List<Path> roots,
        PathFilter filter,
        Charset encoding,
        ClassFolder output,
        List<Path> classPath,
        Javac javac,
        Optional<Path> processorOutput,
        Path buildDirectory,
        Path classList) {

    /** A module descriptor is left out, since the game runs on the class path. */
    FileTree sources() throws IOException {
        return FileTree.of(
                roots,
                file -> file.toString().endsWith(".java")
                        && !file.endsWith("module-info.java")
                        && filter.matches(nameOf(file)));
    }

    /** Those of the processors' last run, as far as they can be told from other sources. */
    Set<Path> processorSources() throws IOException {
        return FileTree.of(
                        processorOutput.filter(folder -> folder.startsWith(buildDirectory)).stream()
                                .toList(),
                        file -> file.toString().endsWith(".java")
                                && roots.stream().noneMatch(file::startsWith))
                .paths();
    }

    /** Or a class would stay in the jar after its source is gone. */
    void listNewClasses(List<Path> files) throws IOException {
        if (!files.isEmpty() && Files.exists(classList)) {
            List<String> lines = new ArrayList<>(Files.readAllLines(classList));
            files.forEach(file -> lines.add(output.root().relativize(file).toString()));
            Files.write(classList, lines);
        }
    }

    /** As {@link ClassFile#source} has it. */
    String nameOf(Path source) {
        Path root = Stream.concat(processorOutput.stream(), roots.stream())
                .filter(source::startsWith)
                .max(Comparator.comparingInt(Path::getNameCount))
                .orElseThrow();
        return PathNames.relative(root, source);
    }
}
