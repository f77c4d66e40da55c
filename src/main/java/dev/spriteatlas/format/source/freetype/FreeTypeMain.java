package dev.spriteatlas.format.source.freetype;

import dev.spriteatlas.options.FontStyle;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Wording;
import dev.spriteatlas.support.process.ChildJvm;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;

/** The child JVM of a {@link FreeTypeJob}. Its arguments are the job's folder, the style, the weight and the sizes. */
public final class FreeTypeMain {
    private FreeTypeMain() {}

    public static void main(String[] arguments) throws IOException {
        ChildJvm.haltWithParent();
        Configuration.HARFBUZZ_LIBRARY_NAME.set("freetype");
        Path folder = Path.of(URI.create(arguments[0]));
        byte[] bytes = Files.readAllBytes(folder.resolve(FreeTypeJob.FONT));
        // FreeType reads it for as long as this JVM lives.
        ByteBuffer font = MemoryUtil.memAlloc(bytes.length).put(bytes).flip();
        try {
            int weight = Integer.parseInt(arguments[2]);
            Rasteriser rasteriser = new Rasteriser(font, FontStyle.valueOf(arguments[1]), weight);
            List<Integer> characters = FreeTypeJob.readCharacters(folder).stream()
                    .filter(rasteriser::has)
                    .toList();
            FreeTypeJob.writeCharacters(folder, characters);
            for (String size : List.of(arguments).subList(3, arguments.length)) {
                try (DataOutputStream out = create(folder.resolve(size))) {
                    rasteriser.write(Integer.parseInt(size), characters, out);
                }
            }
            try (DataOutputStream out = create(folder.resolve(FreeTypeJob.KERNING))) {
                PairKerning kerning = new PairKerning(rasteriser.unpacked(), weight, characters);
                out.writeUTF(Stream.concat(rasteriser.warning().stream(), kerning.warning().stream())
                        .collect(Collectors.joining("\n")));
                kerning.write(out);
            }
        } catch (FormatException e) {
            Files.writeString(folder.resolve(FreeTypeJob.FAILURE), e.reason().in(Wording.BARE));
        }
    }

    private static DataOutputStream create(Path file) throws IOException {
        return new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }
}
