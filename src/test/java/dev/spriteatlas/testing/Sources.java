package dev.spriteatlas.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spriteatlas.live.compile.ClassFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** Compiles small Java sources for tests, in this JVM. */
public final class Sources {
    private Sources() {}

    /** Takes whole sources of the default package, none with a public class. */
    public static ClassFolder compile(Path folder, String... sources) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-g", "-d", folder.toString()));
        for (int i = 0; i < sources.length; i++) {
            arguments.add(Folders.write(folder.resolve("Source" + i + ".java"), sources[i].getBytes(UTF_8))
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        ClassFolder classes = new ClassFolder(folder);
        classes.refresh();
        return classes;
    }
}
