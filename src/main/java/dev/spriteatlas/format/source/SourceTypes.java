package dev.spriteatlas.format.source;

import static dev.spriteatlas.options.PackOptions.ALSO_READ;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.format.source.aseprite.AsepriteType;
import dev.spriteatlas.format.source.imageio.BmpType;
import dev.spriteatlas.format.source.imageio.GifType;
import dev.spriteatlas.format.source.imageio.JpegType;
import dev.spriteatlas.format.source.imageio.PsdType;
import dev.spriteatlas.format.source.imageio.TgaType;
import dev.spriteatlas.format.source.png.PngType;
import dev.spriteatlas.format.source.svg.SvgType;
import dev.spriteatlas.format.source.webp.WebpType;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.util.List;
import java.util.Optional;

/** The registry of the file types that hold sprites. A file's content decides its type. */
public final class SourceTypes {
    /** Enough to tell them all apart. */
    public static final int SNIFFED_BYTES = 136;

    /** An Aseprite file starts with its size, which can look like a shorter signature, so it comes early. TGA has none. */
    private static final List<SourceType> ALL = List.of(
            new PngType(),
            new AsepriteType(),
            new JpegType(),
            new GifType(),
            new BmpType(),
            new WebpType(),
            new PsdType(),
            new SvgType(),
            new TgaType());

    private SourceTypes() {}

    public static Optional<SourceType> byExtension(String path) {
        String extension = Names.extension(path);
        for (SourceType type : ALL) {
            if (type.extensions().contains(extension)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    public static Optional<SourceType> byContent(byte[] bytes) {
        String start = start(bytes);
        for (SourceType type : ALL) {
            if (type.recognises(start)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    /** As {@link SourceType#open}, for a file of any type. */
    public static Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException {
        if (bytes.length == 0) {
            throw new FormatException("it is empty; expected an image");
        }
        Optional<SourceType> type = byContent(bytes);
        if (type.isEmpty()) {
            List<String> names = ALL.stream().map(SourceType::name).toList();
            throw new FormatException(
                    OtherFiles.describe(start(bytes)) + "; expected one of " + String.join(", ", names));
        }
        if (!type.get().isReadWith(options)) {
            throw FormatException.of("it starts like " + type.get().name() + ", which ", ALSO_READ, " leaves out");
        }
        return type.get().open(bytes, options, decoding);
    }

    private static String start(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, SNIFFED_BYTES), ISO_8859_1);
    }
}
