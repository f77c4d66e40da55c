package dev.spriteatlas.live.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.process.ChildJvm;
import dev.spriteatlas.support.process.JavaCommand;
import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiler that stays warm between saves. It has a process of its own, since a toolchain's compiler cannot run in
 * Maven's JVM, and so that no annotation processor can end the build.
 */
final class CompilerProcess implements AutoCloseable {
    /** The quick JIT is warm after a few saves, and leaves the cores to the game. */
    private static final List<String> JVM_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private final Javac.Jvm jvm;
    private final Path workDirectory;
    private volatile @Nullable Process process;
    private volatile boolean closed;

    CompilerProcess(Javac.Jvm jvm, Path workDirectory) {
        this.jvm = jvm;
        this.workDirectory = workDirectory;
    }

    /** @throws BadInputException with the compiler's words */
    synchronized void compile(CompileRequest request) throws IOException, BadInputException {
        Process compiler = running();
        request.writeTo(new DataOutputStream(compiler.getOutputStream()));
        BufferedReader answer = compiler.inputReader(UTF_8);
        StringBuilder said = new StringBuilder();
        for (String line = answer.readLine(); line != null; line = answer.readLine()) {
            if (line.equals(CompilerMain.SUCCEEDED)) {
                return;
            }
            if (line.equals(CompilerMain.FAILED)) {
                throw BadInputException.quoting(
                        "The compiler says:\n" + said.toString().strip());
            }
            // The caret below a quoted line counts a tab as one column.
            said.append(line.replace('\t', ' ')).append('\n');
        }
        process = null;
        compiler.destroyForcibly();
        throw new IOException(
                "The compiler's process has ended. " + said.toString().strip());
    }

    private Process running() throws IOException {
        Process compiler = process;
        if (closed) {
            throw new IOException("The compiler was stopped.");
        }
        if (compiler == null || !compiler.isAlive()) {
            List<String> options = new ArrayList<>(JVM_OPTIONS);
            options.addAll(jvm.options());
            List<Path> classPath = List.of(ChildJvm.pluginLocation());
            compiler = new ProcessBuilder(JavaCommand.of(
                            jvm.java(), options, classPath, CompilerMain.class.getName(), List.of(), workDirectory))
                    .redirectErrorStream(true)
                    .start();
            process = compiler;
        }
        return compiler;
    }

    /** Does not wait for a compilation in hand. */
    @Override
    public void close() {
        closed = true;
        Process compiler = process;
        if (compiler != null) {
            // What an annotation processor started would keep the compiler's output open.
            List<ProcessHandle> descendants = compiler.descendants().toList();
            compiler.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            compiler.onExit().join();
        }
    }
}
