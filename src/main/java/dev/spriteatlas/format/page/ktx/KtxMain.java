package dev.spriteatlas.format.page.ktx;

import dev.spriteatlas.graphics.atlas.GpuFormat;
import dev.spriteatlas.graphics.image.Image;
import dev.spriteatlas.graphics.image.Mipmaps;
import dev.spriteatlas.support.process.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The child JVM: encodes one {@link TextureJob}. */
public final class KtxMain {
    private KtxMain() {}

    public static void main(String[] arguments) throws IOException {
        ChildJvm.haltWithParent();
        TextureJob job = TextureJob.fromArguments(arguments);
        List<Image> levels =
                new ArrayList<>(List.of(Image.ofBytes(job.width(), job.height(), Files.readAllBytes(job.page()))));
        while (levels.size() < job.levels()) {
            levels.add(Mipmaps.halve(levels.get(levels.size() - 1), job.premultiplied()));
        }
        try (KtxEncoder encoder = new KtxEncoder(levels, job.premultiplied(), job.threads(), job.draft())) {
            for (Map.Entry<GpuFormat, Path> output : job.outputs().entrySet()) {
                Files.write(output.getValue(), encoder.encode(output.getKey(), job.container()));
            }
        }
    }
}
