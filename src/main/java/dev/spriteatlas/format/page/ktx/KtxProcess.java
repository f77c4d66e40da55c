package dev.spriteatlas.format.page.ktx;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.process.ChildJvm;
import dev.spriteatlas.support.process.Libraries;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs {@link KtxMain} with LWJGL's libktx binding for this platform. */
public final class KtxProcess {
    private KtxProcess() {}

    /** The natives are unpacked below the work directory. */
    public static void encode(TextureJob job, Libraries libraries, Path workDirectory)
            throws IOException, BadInputException {
        String natives = Natives.classifier(System.getProperty("os.name"), System.getProperty("os.arch"));
        String version = ChildJvm.version("lwjgl");
        List<String> coordinates = new ArrayList<>();
        for (String artifact : List.of("org.lwjgl:lwjgl", "org.lwjgl:lwjgl-ktx")) {
            coordinates.add(artifact + ":" + version);
            coordinates.add(artifact + ":jar:" + natives + ":" + version);
        }
        List<String> options = List.of("-Dorg.lwjgl.system.SharedLibraryExtractPath=" + workDirectory.resolve("lwjgl"));
        new ChildJvm("the GPU encoder", libraries.resolve(coordinates), options, workDirectory)
                .run(KtxProcess.class.getPackageName() + ".KtxMain", job.toArguments());
    }
}
