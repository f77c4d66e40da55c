package dev.spriteatlas.format.page.webp;

import dev.spriteatlas.support.process.Libraries;
import dev.spriteatlas.support.process.Natives;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One page of raw RGBA bytes to encode. It passes to the child JVM as arguments.
 *
 * @param quality from 1 to 100, or {@link #LOSSLESS}
 */
public record WebpJob(Path page, int width, int height, int quality, WebpJob.Effort effort, Path output) {
    public static final int LOSSLESS = 0;

    /** How much time is spent on bytes. */
    public enum Effort {
        DRAFT,
        QUICK,
        THOROUGH
    }

    /** The natives are unpacked below the work directory. */
    public void runInChild(Libraries libraries, Path workDirectory) throws IOException {
        List<String> arguments = Stream.of(page, width, height, quality, effort, output)
                .map(String::valueOf)
                .toList();
        Natives.webp("the WebP encoder", libraries, workDirectory)
                .run(WebpJob.class.getPackageName() + ".WebpMain", arguments);
    }

    static WebpJob fromArguments(String[] arguments) {
        return new WebpJob(
                Path.of(arguments[0]),
                Integer.parseInt(arguments[1]),
                Integer.parseInt(arguments[2]),
                Integer.parseInt(arguments[3]),
                Effort.valueOf(arguments[4]),
                Path.of(arguments[5]));
    }
}
