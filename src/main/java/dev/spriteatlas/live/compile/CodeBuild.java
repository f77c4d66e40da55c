package dev.spriteatlas.live.compile;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.store.input.FileTree;
import dev.spriteatlas.store.input.Stamp;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.ScratchFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps the classes of a game's modules current with their sources. Either all modules compile, or none changes. */
public final class CodeBuild implements AutoCloseable {
    private static final int WARM_UP_SOURCES = 8;
    private static final int WARM_UP_ROUNDS = 5;
    /** The coarsest clock of a file system. */
    private static final Duration BACKDATING = Duration.ofSeconds(2);

    /** A process that has detached itself from the compiler can keep the compiler's output open for ever. */
    private static final Duration PATIENCE_AT_THE_END = Duration.ofSeconds(5);

    private final List<SourceModule> modules;
    private final Path workDirectory;
    private final Map<Javac.Jvm, CompilerProcess> compilers = new ConcurrentHashMap<>();
    private final Thread rehearser = new Thread(this::rehearse, "atlas-warm-up");
    private List<FileTree> lastCompiled = new ArrayList<>();
    private @Nullable Failure failure;
    private volatile boolean warm;

    private record Failure(List<FileTree> inputs, BadInputException report) {}

    /**
     * @param modules each after those that it uses
     * @param compiledAt when the build began that left their classes
     */
    public CodeBuild(List<SourceModule> modules, Instant compiledAt, Path workDirectory) throws IOException {
        this.modules = modules;
        this.workDirectory = workDirectory;
        for (SourceModule module : modules) {
            Map<Path, Stamp> compiled = new HashMap<>(module.sources().files());
            // That build has written the generated ones itself.
            compiled.entrySet()
                    .removeIf(source -> !source.getKey().startsWith(module.buildDirectory())
                            && Instant.EPOCH
                                    .plusNanos(source.getValue().modified())
                                    .isAfter(compiledAt));
            lastCompiled.add(new FileTree(compiled));
        }
    }

    public List<Path> sourceFolders() {
        return modules.stream().flatMap(module -> module.roots().stream()).toList();
    }

    /** Compiles a few sources into nowhere, in the background, so that the first save is as quick as the others. */
    public void warmUp() {
        rehearser.setDaemon(true);
        rehearser.start();
    }

    private void rehearse() {
        try (ScratchFolder scratch = ScratchFolder.in(workDirectory)) {
            for (int turn = 0; turn < Math.max(WARM_UP_ROUNDS, modules.size()) && !warm && !modules.isEmpty(); turn++) {
                SourceModule module = modules.get(turn % modules.size());
                Set<Path> some =
                        module.sources().paths().stream().limit(WARM_UP_SOURCES).collect(Collectors.toSet());
                Compilation rehearsal =
                        new Compilation(module, some, List.of(), scratch.path().resolve("turn" + turn));
                if (!some.isEmpty()) {
                    compilerOf(module).compile(rehearsal.request(some));
                }
            }
        } catch (IOException | BadInputException e) {
            // The first save meets the same trouble, and reports it.
        }
    }

    private CompilerProcess compilerOf(SourceModule module) {
        return compilers.computeIfAbsent(module.javac().jvm(), jvm -> new CompilerProcess(jvm, workDirectory));
    }

    /** Compiles what has been saved. A failure has the compiler's words. */
    public Outcome run() throws IOException, BadInputException {
        long started = System.nanoTime();
        List<FileTree> sources = new ArrayList<>();
        for (SourceModule module : modules) {
            sources.add(module.sources());
        }
        if (sources.equals(lastCompiled)) {
            return Outcome.NOTHING_TO_DO;
        }
        List<FileTree> inputs = new ArrayList<>(sources);
        for (SourceModule module : modules) {
            module.output().refresh();
            inputs.add(module.output().versions());
        }
        if (failure != null && failure.inputs().equals(inputs)) {
            throw failure.report();
        }
        try {
            int count = compile(sources);
            lastCompiled = sources;
            return Outcome.done("Compiled " + Words.count(count, "source file") + " in " + Words.timeSince(started));
        } catch (BadInputException e) {
            failure = new Failure(inputs, e);
            throw e;
        }
    }

    private int compile(List<FileTree> sources) throws IOException, BadInputException {
        warm = true;
        try (ScratchFolder scratch = ScratchFolder.in(workDirectory)) {
            List<Compilation> compilations = new ArrayList<>();
            Instant firstSave = Instant.now();
            for (int i = 0; i < modules.size(); i++) {
                FileTree now = sources.get(i);
                Set<Path> saved = now.savedSince(lastCompiled.get(i));
                Compilation compilation = new Compilation(
                        modules.get(i),
                        now.paths(),
                        compilations,
                        scratch.path().resolve("module" + i));
                compilation.run(saved, now.removedSince(lastCompiled.get(i)), compilerOf(modules.get(i)));
                compilations.add(compilation);
                for (Path source : saved) {
                    Instant modified = Instant.EPOCH.plusNanos(
                            requireNonNull(now.files().get(source)).modified());
                    firstSave = modified.isBefore(firstSave) ? modified : firstSave;
                }
            }
            // Classes that look older than their sources make the next Maven build compile them itself, and weave them.
            FileTime stale = FileTime.from(firstSave.minus(BACKDATING));
            for (Compilation compilation : compilations) {
                compilation.publish(stale);
            }
            return compilations.stream().mapToInt(Compilation::sourceCount).sum();
        }
    }

    @Override
    public void close() {
        warm = true;
        // Maven closes the class loader next, so wait for the warm-up. It may still be about to start a compiler.
        Instant deadline = Instant.now().plus(PATIENCE_AT_THE_END);
        try {
            do {
                compilers.values().forEach(CompilerProcess::close);
                rehearser.join(10);
            } while (rehearser.isAlive() && Instant.now().isBefore(deadline));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
