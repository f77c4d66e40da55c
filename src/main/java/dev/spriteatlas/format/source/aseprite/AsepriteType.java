package dev.spriteatlas.format.source.aseprite;

import dev.spriteatlas.format.source.artwork.Artwork;
import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.format.source.artwork.SourceType;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.util.Set;

/** The files of the Aseprite editor. */
public final class AsepriteType implements SourceType {
    private static final Set<String> EXTENSIONS = Set.of("ase", "aseprite");
    private static final int FIRST_FRAME_MAGIC = 132;

    @Override
    public String name() {
        return "Aseprite";
    }

    @Override
    public Set<String> extensions() {
        return EXTENSIONS;
    }

    /** The magic number has only two bytes, so the header's reserved zeros or the first frame must agree. */
    @Override
    public boolean recognises(String start) {
        return start.startsWith("\u00E0\u00A5", 4)
                && (start.length() < FIRST_FRAME_MAGIC + 4
                        || start.startsWith("\0\0\0\0", 20)
                        || start.startsWith("\u00FA\u00F1", FIRST_FRAME_MAGIC));
    }

    @Override
    public Artwork open(byte[] bytes, Options options, Decoding decoding) throws FormatException {
        return new AsepriteArtwork(AsepriteFile.parse(bytes, decoding.memory()), options);
    }
}
