package dev.spriteatlas.format.page.ktx;

import static dev.spriteatlas.options.PackOptions.GPU_FORMATS;

import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.process.Libraries;
import dev.spriteatlas.support.process.Natives;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs {@link KtxMain} with LWJGL's libktx binding for this platform. */
public final class KtxProcess {
    private KtxProcess() {}

    /** The natives are unpacked below the work directory. */
    public static void encode(TextureJob job, Libraries libraries, Path workDirectory)
            throws IOException, BadInputException {
        Natives natives = new Natives("the GPU encoder", GPU_FORMATS.mention(), "lwjgl-ktx", List.of());
        try {
            natives.child(libraries, workDirectory)
                    .run(KtxProcess.class.getPackageName() + ".KtxMain", job.toArguments());
        } catch (FormatException e) {
            throw Findings.failure(natives.unsupported(), GPU_FORMATS.mention(), e.reason());
        }
    }
}
