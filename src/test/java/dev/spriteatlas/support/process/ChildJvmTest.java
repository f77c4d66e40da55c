package dev.spriteatlas.support.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ChildJvmTest {
    /** Holds a lock for as long as it lives. */
    static final class Worker {
        public static void main(String[] arguments) throws Exception {
            ChildJvm.haltWithParent();
            lockFile(Path.of("")).lock();
            System.out.println("working");
            Thread.sleep(120_000);
        }
    }

    static final class Build {
        public static void main(String[] arguments) throws Exception {
            Process worker = start(Worker.class, Path.of("").toAbsolutePath());
            System.out.println(worker.inputReader(UTF_8).readLine());
            worker.waitFor();
        }
    }

    /** Starts a child as it starts on a machine whose JVMs are all told to log. */
    static final class LoggingBuild {
        public static void main(String[] arguments) throws Exception {
            Process worker = start(Worker.class, Path.of("").toAbsolutePath());
            System.err.println("answer: " + worker.inputReader(UTF_8).readLine());
            worker.destroyForcibly().waitFor();
        }
    }

    @Test
    @Timeout(60)
    void theLogOfAChildsJvmStaysOutOfItsAnswers(@TempDir Path folder) throws Exception {
        ProcessBuilder build = new ProcessBuilder(JavaCommand.ownJava().toString(), LoggingBuild.class.getName())
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        build.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        build.environment().put("JAVA_TOOL_OPTIONS", "-verbose:class");
        Process process = build.start();

        assertThat(process.errorReader(UTF_8).lines().toList()).contains("answer: working");
        assertThat(process.waitFor()).isZero();
    }

    @Test
    @Timeout(60)
    void aChildEndsWhenItsParentIsKilled(@TempDir Path folder) throws Exception {
        Process build = start(Build.class, folder);
        assertThat(build.inputReader(UTF_8).readLine()).isEqualTo("working");
        try (FileChannel file = lockFile(folder)) {
            assertThat(file.tryLock()).isNull();

            build.destroyForcibly();

            assertThat(file.lock().isValid()).isTrue();
        }
    }

    private static FileChannel lockFile(Path folder) throws IOException {
        return FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private static Process start(Class<?> main, Path folder) throws Exception {
        Path classes =
                Path.of(main.getProtectionDomain().getCodeSource().getLocation().toURI());
        return new ChildJvm("the child", List.of(classes), List.of(), folder).start(main.getName());
    }
}
