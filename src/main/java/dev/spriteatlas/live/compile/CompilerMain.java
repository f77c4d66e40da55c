package dev.spriteatlas.live.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The compiler's process. It answers each request with javac's words and a verdict, and ends with its input. */
public final class CompilerMain {
    static final String SUCCEEDED = "\0succeeded";
    static final String FAILED = "\0failed";

    private final JavaCompiler javac = requireNonNull(ToolProvider.getSystemJavaCompiler(), "this JVM has no compiler");
    /** Each keeps its jars open. It also keeps the options that it was first given. */
    private final Map<List<String>, StandardJavaFileManager> filesByOptions = new HashMap<>();

    private CompilerMain() {}

    public static void main(String[] arguments) throws IOException {
        CompilerMain compiler = new CompilerMain();
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        PrintWriter out = new PrintWriter(System.out, false, UTF_8);
        try {
            while (!out.checkError()) {
                boolean succeeded = compiler.compile(CompileRequest.readFrom(in), out);
                out.print("\n" + (succeeded ? SUCCEEDED : FAILED) + "\n");
            }
        } catch (EOFException buildHasEnded) {
            // A processor may have left threads running.
            System.exit(0);
        }
    }

    private boolean compile(CompileRequest request, PrintWriter out) {
        try {
            StandardJavaFileManager files = filesByOptions.computeIfAbsent(
                    request.options(), options -> javac.getStandardFileManager(null, null, null));
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, request.classPath());
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(request.classes()));
            files.setLocationFromPaths(StandardLocation.SOURCE_OUTPUT, List.of(request.generated()));

            return javac.getTask(
                            out,
                            new WithoutHiddenClasses(files, request.hidden()),
                            null,
                            request.options(),
                            null,
                            files.getJavaFileObjectsFromPaths(request.sources()))
                    .call();
        } catch (IOException | RuntimeException e) {
            out.println(requireNonNullElse(e.getCause(), e));
            return false;
        }
    }

    private static final class WithoutHiddenClasses extends ForwardingJavaFileManager<StandardJavaFileManager> {
        private final Set<Path> hidden;

        WithoutHiddenClasses(StandardJavaFileManager files, Set<Path> hidden) {
            super(files);
            this.hidden = hidden;
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
                throws IOException {
            List<JavaFileObject> listed = new ArrayList<>();
            for (JavaFileObject file : super.list(location, packageName, kinds, recurse)) {
                if (location != StandardLocation.CLASS_PATH || !hidden.contains(fileManager.asPath(file))) {
                    listed.add(file);
                }
            }
            return listed;
        }
    }
}
