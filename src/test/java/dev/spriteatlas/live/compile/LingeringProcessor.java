package dev.spriteatlas.live.compile;

import dev.spriteatlas.support.process.JavaCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.element.TypeElement;

/** Waits for a process that shares the compiler's output, and that makes the file {@code -Astarted} names. */
@SupportedAnnotationTypes("*")
@SupportedOptions({"classes", "started"})
public final class LingeringProcessor extends AbstractProcessor {
    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        ProcessBuilder child = new ProcessBuilder(
                JavaCommand.ownJava().toString(),
                "-cp",
                processingEnv.getOptions().get("classes"),
                LingeringProcessor.class.getName(),
                processingEnv.getOptions().get("started"));
        try {
            child.inheritIO().start().waitFor();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return false;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Files.createFile(Path.of(arguments[0]));
        TimeUnit.MINUTES.sleep(1);
    }
}
