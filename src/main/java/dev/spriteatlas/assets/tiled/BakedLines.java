package dev.spriteatlas.assets.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.format.manifest.Manifest;
import dev.spriteatlas.format.tiled.TileRuns;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The lines of a baked map, which end in their hash as a manifest's do. */
final class BakedLines {
    private static final int PLACES = 6;

    private final List<Object> parts = new ArrayList<>();
    private StringBuilder text = new StringBuilder();

    /** Starts a line. */
    BakedLines line(String kind, Object value) {
        text.append(text.isEmpty() && parts.isEmpty() ? "" : "\n")
                .append(kind)
                .append('\t')
                .append(Manifest.escaped(value.toString()));
        return this;
    }

    /** Millions of tiles are turned into text only while they are written. */
    BakedLines tiles(TileRuns tiles) {
        parts.add(line("tiles", "").text);
        parts.add(tiles);
        text = new StringBuilder();
        return this;
    }

    /** An empty text is left out. */
    BakedLines field(String key, String value) {
        if (!value.isEmpty()) {
            text.append('\t').append(key).append('=').append(Manifest.escaped(value));
        }
        return this;
    }

    BakedLines field(String key, double... numbers) {
        return field(key, DoubleStream.of(numbers).mapToObj(BakedLines::decimal).collect(Collectors.joining(",")));
    }

    BakedLines flag(String key, boolean isSet) {
        return field(key, isSet ? "true" : "");
    }

    /** Not by {@code Double.toString}, which differs between JDKs. */
    private static String decimal(double number) {
        return new BigDecimal(Math.max(-1e15, Math.min(1e15, number)))
                .setScale(PLACES, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    void writeTo(OutputStream out) throws IOException {
        int hash = Manifest.fnv1a(new byte[0]);
        for (Object part : Stream.concat(parts.stream(), Stream.of(text + "\n")).toList()) {
            byte[] bytes = part instanceof TileRuns tiles
                    ? tiles.toBase64()
                    : part.toString().getBytes(UTF_8);
            hash = Manifest.fnv1a(hash, bytes);
            out.write(bytes);
        }
        out.write(("hash\t" + HexFormat.of().toHexDigits(hash) + "\n").getBytes(UTF_8));
    }
}
