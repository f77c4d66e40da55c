package dev.spriteatlas.format.page.ktx;

import dev.spriteatlas.graphics.atlas.GpuContainer;
import dev.spriteatlas.graphics.atlas.GpuFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One page of raw RGBA bytes to encode, with the file to write for each format. It passes to the child JVM as arguments. */
public record TextureJob(
        Path page,
        int width,
        int height,
        GpuContainer container,
        int levels,
        boolean premultiplied,
        int threads,
        boolean draft,
        Map<GpuFormat, Path> outputs) {

    List<String> toArguments() {
        List<String> arguments = new ArrayList<>(List.of(
                page.toString(),
                String.valueOf(width),
                String.valueOf(height),
                container.name(),
                String.valueOf(levels),
                String.valueOf(premultiplied),
                String.valueOf(threads),
                String.valueOf(draft)));
        outputs.forEach((format, file) -> arguments.addAll(List.of(format.name(), file.toString())));
        return arguments;
    }

    static TextureJob fromArguments(String[] arguments) {
        Map<GpuFormat, Path> outputs = new EnumMap<>(GpuFormat.class);
        for (int i = 8; i < arguments.length; i += 2) {
            outputs.put(GpuFormat.valueOf(arguments[i]), Path.of(arguments[i + 1]));
        }
        return new TextureJob(
                Path.of(arguments[0]),
                Integer.parseInt(arguments[1]),
                Integer.parseInt(arguments[2]),
                GpuContainer.valueOf(arguments[3]),
                Integer.parseInt(arguments[4]),
                Boolean.parseBoolean(arguments[5]),
                Integer.parseInt(arguments[6]),
                Boolean.parseBoolean(arguments[7]),
                outputs);
    }
}
