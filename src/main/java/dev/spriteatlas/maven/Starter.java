package dev.spriteatlas.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.options.Values;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Message;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.support.process.ChildJvm;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A game that {@code init} writes. Each is an example with the files of {@code starter-base}, which the build copies into the plugin's jar. */
enum Starter {
    JAVA2D,
    JAVAFX,
    FXGL,
    LIBGDX;

    private static final ProblemKind IN_THE_WAY = ProblemKind.of(
            "file is in the way", "files are in the way", "init replaces no file, so run it in an empty folder.");

    private static final ProblemKind UNKNOWN =
            ProblemKind.of("starter is unknown", "starters are unknown", "Correct the command line.");

    static Starter named(String typed) throws BadInputException {
        try {
            return typed.isBlank() ? JAVA2D : Values.choice(Starter.class, typed);
        } catch (FormatException e) {
            throw Findings.failure(UNKNOWN, Message.of("-Datlas.starter"), e.reason());
        }
    }

    /** Writes all its files, or none. */
    void writeTo(Path folder) throws IOException, BadInputException {
        Map<String, byte[]> files = files();
        Findings.Builder findings = new Findings.Builder();
        for (String name : files.keySet()) {
            for (Path path = folder.resolve(name); !path.equals(folder); path = PathNames.parent(path)) {
                if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)
                        && (path.equals(folder.resolve(name)) || !Files.isDirectory(path))) {
                    findings.problem(IN_THE_WAY, PathNames.relative(folder, path));
                }
            }
        }
        findings.throwIfAny();
        // A fresh repository may have one already.
        if (!Files.exists(folder.resolve(".gitignore"), LinkOption.NOFOLLOW_LINKS)) {
            files.put(".gitignore", "target/\n".getBytes(UTF_8));
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = folder.resolve(file.getKey());
            Files.createDirectories(PathNames.parent(target));
            Files.write(target, file.getValue(), StandardOpenOption.CREATE_NEW);
        }
    }

    private Map<String, byte[]> files() throws IOException {
        Path plugin = ChildJvm.pluginLocation();
        if (Files.isDirectory(plugin)) {
            return filesIn(plugin);
        }
        try (FileSystem jar = FileSystems.newFileSystem(plugin)) {
            return filesIn(jar.getPath("/"));
        }
    }

    private Map<String, byte[]> filesIn(Path classes) throws IOException {
        Path starters = classes.resolve("dev/spriteatlas/maven/starters");
        Map<String, byte[]> files = new TreeMap<>();
        for (String example : examples()) {
            Path root = starters.resolve(example);
            try (Stream<Path> all = Files.walk(root)) {
                for (Path file : all.filter(Files::isRegularFile).toList()) {
                    files.put(PathNames.relative(root, file), Files.readAllBytes(file));
                }
            }
        }
        files.computeIfPresent("pom.xml", (name, pom) -> withoutParent(pom));
        return files;
    }

    /** libGDX plays OGG files itself. */
    private List<String> examples() {
        String own = Names.of(this) + "-game";
        return this == LIBGDX ? List.of("starter-base", own) : List.of("starter-base", "starter-sound", own);
    }

    /** The parent only points at the shared files, which a written game has in the usual folders. */
    private static byte[] withoutParent(byte[] pom) {
        return new String(pom, UTF_8)
                .replaceFirst("(?s) *<parent>.*?</parent>\\R", "")
                .getBytes(UTF_8);
    }
}
