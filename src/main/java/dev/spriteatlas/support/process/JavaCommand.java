package dev.spriteatlas.support.process;

import dev.spriteatlas.support.diagnostics.FileErrors;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Builds the command line of a child JVM. */
public final class JavaCommand {
    /** Windows allows 32,767 characters for the whole command, and Linux 131,072 for one argument. */
    private static final int LONGEST_INLINE_CLASS_PATH = 8000;

    private JavaCommand() {}

    /** That of the JDK that runs the build. */
    public static Path ownJava() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    /** A long class path is written to an argument file in the work directory. */
    public static List<String> of(
            Path java,
            List<String> options,
            List<Path> classPath,
            String mainClass,
            List<String> arguments,
            Path workDirectory)
            throws IOException {
        List<String> command = new ArrayList<>();
        command.add(java.toString());
        command.addAll(options);
        String joined = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        if (joined.length() <= LONGEST_INLINE_CLASS_PATH) {
            command.addAll(List.of("-cp", joined));
        } else {
            command.add("@" + writeArgumentFile(joined, workDirectory));
        }
        command.add(mainClass);
        command.addAll(arguments);
        return command;
    }

    /** The launcher reads it in the system's charset, and takes a backslash between quotes for an escape. */
    private static Path writeArgumentFile(String classPath, Path folder) throws IOException {
        String quoted = '"' + classPath.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        Charset charset = Charset.forName(
                System.getProperty("native.encoding", Charset.defaultCharset().name()));
        return FileErrors.write(
                Files.createDirectories(folder).resolve("class-path.args"), ("-cp " + quoted + "\n").getBytes(charset));
    }
}
