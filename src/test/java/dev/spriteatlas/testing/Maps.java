package dev.spriteatlas.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.github.luben.zstd.ZstdOutputStream;
import dev.spriteatlas.graphics.image.Image;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Writes Tiled maps for tests. */
public final class Maps {
    public static final int ACROSS = 0x80000000;
    public static final int DOWN = 0x40000000;
    public static final int DIAGONAL = 0x20000000;

    /** Three columns and two rows of 4x4, in tiles.png. */
    public static final String TILESET =
            "name='t' tilewidth='4' tileheight='4' tilecount='6' columns='3'><image source='tiles.png' width='12' height='8'/>";

    private Maps() {}

    /** A map of 3x2 cells of 4x4. */
    public static String tmx(String content) {
        return tmx("orientation='orthogonal' width='3' height='2' tilewidth='4' tileheight='4'", content);
    }

    public static String tmx(String attributes, String content) {
        return "<?xml version='1.0' encoding='UTF-8'?>\n<map version='1.8' " + attributes + ">\n" + content
                + "\n</map>\n";
    }

    public static String csv(int... gids) {
        return IntStream.of(gids).mapToObj(Integer::toUnsignedString).collect(Collectors.joining(","));
    }

    /** A layer of 3x2 tiles. */
    public static String layer(String name, int... gids) {
        return "<layer name='" + name + "' width='3' height='2'><data encoding='csv'>\n" + csv(gids)
                + "\n</data></layer>";
    }

    public static String base64(String compression, int... gids) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(Integer.BYTES * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(gids);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zstd" -> new ZstdOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(plain.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** What Tiled itself draws, without smoothing. The test is skipped where Tiled is not installed. */
    public static Image rasterised(Path map, Path png, String... options) throws Exception {
        Path program = Path.of("/usr/bin/tmxrasterizer");
        assumeTrue(Files.isExecutable(program), "Skipped: Debian's package tiled is not installed");
        List<String> command = new ArrayList<>(List.of(program.toString(), "--no-smoothing"));
        command.addAll(List.of(options));
        command.addAll(List.of(map.toString(), png.toString()));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("QT_QPA_PLATFORM", "offscreen");
        Child.run(builder);
        return Art.read(png);
    }
}
