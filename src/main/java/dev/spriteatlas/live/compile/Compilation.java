package dev.spriteatlas.live.compile;

import dev.spriteatlas.store.input.FileTree;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.files.Renames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles the sources of one module that a save reaches. Its classes wait aside until they are published. */
final class Compilation {
    /** Constants that are defined by one another would never settle. */
    private static final int MOST_PARTIAL_ROUNDS = 4;

    private final SourceModule module;
    private final Set<Path> sources;
    private final List<Compilation> upstream;
    private final ClassFolder staged;
    private final Path generated;
    /** The module's published classes whose sources were compiled or are gone. */
    private final Set<String> superseded = new HashSet<>();

    private final Set<Path> compiled = new HashSet<>();
    private final Impact impact = new Impact();

    Compilation(SourceModule module, Set<Path> sources, List<Compilation> earlier, Path scratch) throws IOException {
        this.module = module;
        this.sources = sources;
        this.upstream = earlier.stream()
                .filter(other ->
                        module.classPath().contains(other.module.output().root()))
                .toList();
        // The compiler would remember that a folder was missing.
        Files.createDirectories(module.output().root());
        this.staged = new ClassFolder(Files.createDirectories(scratch.resolve("classes")));
        this.generated = Files.createDirectories(scratch.resolve("generated"));
    }

    void run(Set<Path> saved, Set<Path> removed, CompilerProcess compiler) throws IOException, BadInputException {
        Map<String, ClassFile> published = classes();
        discardClassesOf(removed);
        impact.add(Impact.of(published, classes()));
        upstream.forEach(other -> impact.add(other.impact));

        Set<Path> next = impact.reachedAmong(sources, module.encoding());
        next.addAll(saved);
        next.addAll(sourcesWithoutClasses());
        for (int round = 0; !next.isEmpty(); round++) {
            // A processor may make one file from many, and then has to see them all.
            boolean whole =
                    round == MOST_PARTIAL_ROUNDS || module.processorOutput().isPresent();
            Set<Path> rest = new TreeSet<>(sources);
            Set<Path> batch = whole ? sources : next;
            rest.removeAll(batch);
            Impact ofBatch = compile(batch, compiler);
            impact.add(ofBatch);
            next = ofBatch.reachedAmong(ofBatch.reachesAll() && !rest.isEmpty() ? sources : rest, module.encoding());
        }
    }

    /** As after {@code mvn clean}. */
    private List<Path> sourcesWithoutClasses() {
        Set<String> withClasses =
                classes().values().stream().map(ClassFile::source).collect(Collectors.toSet());
        return sources.stream()
                .filter(source -> !source.endsWith("package-info.java") && !withClasses.contains(module.nameOf(source)))
                .toList();
    }

    private Impact compile(Set<Path> batch, CompilerProcess compiler) throws IOException, BadInputException {
        Map<String, ClassFile> before = classes();
        discardClassesOf(batch);
        discardClassesOf(module.processorSources());
        compiler.compile(request(batch));
        compiled.addAll(batch);
        staged.refresh();
        return Impact.of(before, classes());
    }

    CompileRequest request(Set<Path> batch) {
        List<Path> classPath = new ArrayList<>();
        Set<Path> hidden = new HashSet<>();
        for (Compilation each :
                Stream.concat(Stream.of(this), upstream.stream()).toList()) {
            classPath.add(each.staged.root());
            each.superseded.forEach(name -> hidden.add(each.module.output().fileOf(name)));
        }
        classPath.addAll(module.classPath());
        return new CompileRequest(module.javac().options(), classPath, hidden, batch, staged.root(), generated);
    }

    /** Those that the module would have if it were published now. */
    private Map<String, ClassFile> classes() {
        Map<String, ClassFile> classes = new HashMap<>(module.output().classes());
        classes.keySet().removeAll(superseded);
        classes.putAll(staged.classes());
        return classes;
    }

    private void discardClassesOf(Set<Path> someSources) throws IOException {
        Set<String> names = someSources.stream().map(module::nameOf).collect(Collectors.toSet());
        for (ClassFile discarded : classes().values()) {
            if (names.contains(discarded.source())) {
                superseded.add(discarded.name());
                staged.delete(discarded.name());
            }
        }
    }

    int sourceCount() {
        return compiled.size();
    }

    void publish(FileTime modified) throws IOException {
        ClassFolder output = module.output();
        module.listNewClasses(staged.classes().keySet().stream()
                .filter(name -> !output.classes().containsKey(name))
                .map(output::fileOf)
                .toList());
        for (ClassFile fresh : staged.classes().values()) {
            if (!fresh.hasTheBytesOf(output.classes().get(fresh.name()))) {
                output.write(fresh, modified);
            }
        }
        for (String name : superseded) {
            if (!staged.classes().containsKey(name)) {
                output.delete(name);
            }
        }
        if (!compiled.isEmpty() && module.processorOutput().isPresent()) {
            for (Path old : module.processorSources()) {
                Files.deleteIfExists(old);
            }
            copyAllButClasses(generated, module.processorOutput().get());
            copyAllButClasses(staged.root(), output.root());
        }
    }

    private static void copyAllButClasses(Path from, Path to) throws IOException {
        for (Path file : FileTree.of(List.of(from), path -> !path.toString().endsWith(".class"))
                .paths()) {
            Renames.write(to.resolve(from.relativize(file)), Files.readAllBytes(file));
        }
    }
}
